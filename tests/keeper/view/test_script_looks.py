"""What a level script shows and sounds."""

import pytest
from harness.files import wav_samples
from keeper.made_level import HEROES, NOBODY, RED
from keeper.view.stage import SCRIPT, click, dungeon, pictures, pixel, play, tab
from PIL import ImageChops

BARREL, SCRIPTED_BOX, GATE = 1, 133, 49
PANEL_WIDTH = 168


def changed(oldhaunt, level, command, script="", tick=2):
    """The box round what the command changes on the screen."""
    plain, scripted = (pictures(oldhaunt, level, script, [tick], rules=SCRIPT + line)[0] for line in ("REM", command))
    return ImageChops.difference(plain, scripted).getbbox()


@pytest.fixture
def level(tmp_path):
    level = dungeon(tmp_path)
    level.point(1, 15, 10)
    return level


@pytest.mark.parametrize(
    "thing, command",
    [
        ((GATE, HEROES), "HIDE_HERO_GATE(-1,1)"),
        ((BARREL, NOBODY), "SET_OBJECT_CONFIGURATION(BARREL,AnimationID,952)"),
        ((GATE, HEROES), "SET_OBJECT_CONFIGURATION(HERO_GATE,AnimationID,930)"),
        (None, "ADD_OBJECT_TO_LEVEL(BARREL,1,0)"),
        (None, "ADD_OBJECT_TO_LEVEL(SPECBOX_TRANSFR,1,0)"),
        (None, "CREATE_EFFECT(EFFECT_ERUPTION,1)"),
        (None, "SET_TEXTURE(PLAYER0,WINTER)"),
    ],
)
def test_a_command_changes_the_picture_at_its_place(oldhaunt, level, thing, command):
    if thing:
        level.thing(1, *thing, 15, 10, value=1)
    left, top, right, bottom = changed(oldhaunt, level, command)
    x, y = pixel(15, 10)
    assert left <= x <= right and top <= y and y - 20 <= bottom


def test_a_player_takes_another_colour(oldhaunt, level):
    plain, green = (
        pictures(oldhaunt, level, "", [2], rules=SCRIPT + line)[0].crop((PANEL_WIDTH, 0, 640, 480)).resize((1, 1)).getpixel((0, 0))
        for line in ("REM", "SET_PLAYER_COLOR(PLAYER0,GREEN)")
    )
    assert green[1] - green[0] > plain[1] - plain[0]


def test_a_spell_loses_its_button(oldhaunt, level):
    box = changed(oldhaunt, level, "SET_POWER_CONFIGURATION(POWER_SPEED,PanelTabIndex,0)", click(0, tab(2)), 4)
    assert box[2] <= PANEL_WIDTH


def test_a_box_gets_its_own_tooltip(oldhaunt, level):
    level.thing(1, SCRIPTED_BOX, RED, 15, 10, value=7)
    x, y = pixel(15, 10)
    assert changed(oldhaunt, level, "SET_BOX_TOOLTIP_ID(7,1)", f"1 move {x} {y - 6}\n", 40)


def test_the_camera_is_sent_to_a_place(oldhaunt, level):
    level.point(2, 40, 50)
    rules = SCRIPT + "IF(PLAYER0,GAME_TURN > 2) / ZOOM_TO_LOCATION(PLAYER0,2) / ZOOM_TO_LOCATION(PLAYER1,1) / ENDIF"
    camera = play(oldhaunt, level, "", 60, rules=rules)[0]["camera"]
    assert (int(camera["x"]), int(camera["y"])) == (40, 50)


def test_a_message_is_heard_by_its_player_alone(oldhaunt, level, tmp_path):
    def heard(command):
        play(oldhaunt, level, "", 20, "--audio-out", tmp_path / "heard.wav", rules=SCRIPT + command)
        return wav_samples((tmp_path / "heard.wav").read_bytes())[1].tolist()

    quiet = heard("PLAY_MESSAGE(PLAYER1,SOUND,47)")
    assert quiet == heard("REM")
    assert quiet != heard("PLAY_MESSAGE(PLAYER0,SOUND,47)") and quiet != heard("PLAY_MESSAGE(PLAYER0,SPEECH,4)")
