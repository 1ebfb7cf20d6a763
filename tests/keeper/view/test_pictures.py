"""What a level looks like, judged from pixels."""

import io

import pytest
from keeper.made_level import CLAIMED, HEROES, LAVA, PATH, RED, THIEF, WATER
from PIL import Image

from keeper.view.stage import (
    SCRIPT, WALL, around, brightness, click, difference, dungeon, panel, pictures, pixel, set_options, slot, tab, with_orc,
)  # fmt: skip

DUNGEON = (168, 40, 640, 480)


def test_the_fog_leaks_no_shape_creature_or_light(oldhaunt, tmp_path):
    level = dungeon(tmp_path)
    [plain] = pictures(oldhaunt, level, "", [10])
    level.fill(PATH, 18, 8, 19, 10)
    level.fill(LAVA, 18, 11, 19, 13)
    level.fill(CLAIMED, 13, 14, 15, 15, HEROES)
    level.creatures(THIEF, HEROES, 18, 9)
    level.thing(1, 2, HEROES, 14, 14)
    [hiding] = pictures(oldhaunt, level, "", [10])
    assert difference(plain, hiding) == 0
    [revealed] = pictures(oldhaunt, level, "0 dev-reveal\n0 key f2\n", [10], "--dev")
    assert difference(around(plain, pixel(18, 12)), around(revealed, pixel(18, 12))) > 30


def test_the_pointer_lights_the_floor_and_tags_glow(oldhaunt, tmp_path):
    x, y = pixel(15, 10)
    dark, lit = pictures(oldhaunt, dungeon(tmp_path), f"3 move {x} {y}\n3 dig 15 14\n", [2, 5])
    assert brightness(around(lit, (x - 36, y + 14))) > 1.25 * brightness(around(dark, (x - 36, y + 14)))
    tagged = pixel(15, 14, WALL)
    assert brightness(around(lit, tagged)) > 2 * brightness(around(dark, tagged))


def test_a_room_on_a_map_of_bare_slabs_is_furnished_like_a_built_one(oldhaunt, tmp_path):
    level = dungeon(tmp_path)
    [built] = pictures(oldhaunt, level, "0 build TREASURE 14 9 16 11\n", [100])
    level.fill(16, 14, 9, 16, 11, RED)
    [placed] = pictures(oldhaunt, level, "", [100])
    assert difference(around(built, pixel(15, 10), 70), around(placed, pixel(15, 10), 70)) < 1


def test_water_moves_and_pause_stills_it(oldhaunt, tmp_path):
    level = dungeon(tmp_path)
    level.fill(WATER, 14, 9, 16, 11)
    shots = [around(shot, pixel(15, 10, 0), 30) for shot in pictures(oldhaunt, level, "12 pause\n", [2, 11, 14, 23])]
    assert difference(shots[0], shots[1]) > 1 and difference(shots[2], shots[3]) == 0


def test_low_walls_show_what_high_ones_hide(oldhaunt, tmp_path):
    high, low = pictures(oldhaunt, dungeon(tmp_path), "0 pause\n3 key z\n", [2, 5])
    hidden = pixel(14, 11.9)
    assert difference(around(high, hidden, 6), around(low, hidden, 6)) > 8
    assert difference(around(high, pixel(14, 10), 6), around(low, pixel(14, 10), 6)) == 0


def test_every_page_of_the_panel_is_its_own(oldhaunt, tmp_path):
    script = "0 pause\n" + "".join(click(2 * i, tab(i)) for i in range(5))
    script += "10 key i\n" + click(11, pixel(14, 10, 2))
    pages = [
        shot.crop((0, 228, 168, 480)) for shot in pictures(oldhaunt, with_orc(tmp_path), script, [1, 3, 5, 7, 9, 13])
    ]
    assert all(difference(one, other) > 0.3 for i, one in enumerate(pages) for other in pages[:i])


def test_a_tutorial_button_flashes_and_a_tooltip_waits(oldhaunt, tmp_path):
    x, y = panel(69, 140)
    rules = SCRIPT + "TUTORIAL_FLASH_BUTTON(6,-1)"
    lit, unlit, later = pictures(oldhaunt, dungeon(tmp_path), f"0 move {x} {y}\n", [2, 7, 19], rules=rules)
    assert brightness(around(lit, slot(0), 18)) > brightness(around(unlit, slot(0), 18)) + 10
    tip = (190, y + 8)
    assert difference(around(lit, tip), around(unlit, tip)) < 10 < difference(around(unlit, tip), around(later, tip))


def test_the_objective_opens_closes_and_comes_back(oldhaunt, tmp_path):
    rules = SCRIPT + 'QUICK_OBJECTIVE(1,"Dig, and be quick about it.",PLAYER0)'
    shots = pictures(
        oldhaunt,
        dungeon(tmp_path),
        "1 pause\n3 key space\n" + click(5, panel(150, 375)) + "6 move 0 -1\n",
        [2, 4, 7],
        rules=rules,
    )
    shown, closed, again = (shot.crop((240, 420, 600, 470)) for shot in shots)
    assert difference(shown, closed) > 5 and difference(shown, again) < 1


def test_possession_has_a_ceiling_and_the_map_and_fog_keys_show_theirs(oldhaunt, tmp_path):
    level = with_orc(tmp_path)
    level.fill(PATH, 17, 10, 17, 10)
    level.fill(PATH, 18, 2, 18, 18)
    script = "0 pause\n2 key f3\n4 key f3\n4 key m\n6 key m\n6 cast POWER_POSSESS 14 10\n"
    plain, fog, parchment, eyes = (s.crop(DUNGEON) for s in pictures(oldhaunt, level, script, [1, 3, 5, 8]))
    assert difference(plain, fog) > 0.3 and brightness(parchment) > 2 * brightness(plain)
    ceiling = eyes.crop((0, 20, 472, 60)).convert("L")
    assert difference(plain, eyes) > 5 and ceiling.histogram()[0] == 0


@pytest.mark.parametrize("size, percent", [("1920x1080", 100), ("3440x1440", 60)])
def test_the_panel_scales_with_the_window(oldhaunt, tmp_path, size, percent):
    [small] = pictures(oldhaunt, dungeon(tmp_path), "", [1])
    set_options(oldhaunt, panel=percent)
    [large] = pictures(oldhaunt, dungeon(tmp_path), "", [1], size=size)
    scale = large.height / 400 * percent / 100
    shrunk = large.crop((0, 0, round(140 * scale), round(400 * scale))).resize((70, 200))
    assert difference(shrunk, small.crop((0, 0, 168, 480)).resize((70, 200))) < 4
    assert brightness(large.crop((large.width - 60, 0, large.width, 60))) > 3


def test_set_texture_dresses_one_keepers_slabs_until_it_is_undone(oldhaunt, tmp_path):
    rules = SCRIPT + " / ".join(
        f"IF(PLAYER0,GAME_TURN > {turn}) / SET_TEXTURE(PLAYER0,{name}) / ENDIF" for turn, name in ((4, "WINTER"), (12, "NONE"))
    )
    before, dressed, after = pictures(oldhaunt, dungeon(tmp_path), "", [2, 10, 18], rules=rules)
    floor, earth = pixel(15, 10), pixel(18, 10, WALL)
    assert difference(around(before, floor), around(dressed, floor)) > 3 + difference(around(before, floor), around(after, floor))
    assert difference(around(before, earth), around(dressed, earth)) < 1


def test_the_objective_has_retails_question_mark_tab(oldhaunt, corpus, tmp_path):
    install = corpus / "keeper/install"
    (picture,) = pictures(oldhaunt, dungeon(tmp_path), "", [3], "--data", install, rules=SCRIPT + "DISPLAY_OBJECTIVE(1,PLAYER0)")
    shown = around(picture, panel(150, 375), 10).resize((1, 1), Image.BOX)

    def miss(sprite):
        stored = Image.open(io.BytesIO(oldhaunt.cat(install / f"data/GUI2-0-1.DAT/{sprite}", "png"))).convert("RGB")
        return difference(shown, around(stored, (stored.width // 2, stored.height // 2), 8).resize((1, 1), Image.BOX))

    assert min((258, 266, 268), key=miss) == 258
