"""Clicks, drags and keys in a level, judged by the orders that they record and the state that they leave."""

import pytest
from keeper.made_level import BLUE, CLAIMED, EARTH, RED

from keeper.view.stage import (
    SCRIPT, WALL, click, drag, dungeon, panel, pixel, play, set_options, slot, tab, with_imp, with_orc,
)  # fmt: skip

TREASURE = 16
ORC_BODY = pixel(14, 10, height=2)


def test_a_drag_tags_a_rectangle_and_the_first_slab_decides(oldhaunt, tmp_path):
    script = drag(0, pixel(17, 9, WALL), pixel(18, 11, WALL)) + drag(4, pixel(18, 11, WALL), pixel(18, 13, WALL))
    state, orders = play(oldhaunt, with_imp(tmp_path), script, 300)
    assert orders == ["dig 17 9 18 11", "undig 18 11 18 13"]
    assert state["slabs"][10][18] != EARTH and state["slabs"][11][18] != CLAIMED


def test_a_click_on_a_walls_face_takes_the_wall_and_not_the_floor_before_it(oldhaunt, tmp_path):
    x, y = pixel(15, 7.5, height=2)
    assert play(oldhaunt, dungeon(tmp_path), click(0, (x, y)), 3)[1] == ["dig 15 7"]


def test_the_right_button_calls_off_a_drag(oldhaunt, tmp_path):
    script = drag(0, pixel(17, 9, WALL), pixel(18, 11, WALL), ticks=3) + "1 key mouse-right\n"
    assert play(oldhaunt, dungeon(tmp_path), script, 6)[1] == []


def test_a_room_is_built_and_sold_by_dragging(oldhaunt, tmp_path):
    script = click(0, slot(0)) + drag(2, pixel(15, 10), pixel(13, 8)) + click(5, slot(15)) + click(7, pixel(13, 8))
    state, orders = play(oldhaunt, dungeon(tmp_path), script, 10)
    assert orders == ["build TREASURE 15 10 13 8", "sell 13 8"]
    assert state["slabs"][9][14] == TREASURE and state["slabs"][8][13] == CLAIMED
    assert state["players"]["PLAYER0"]["MONEY"] == 5000 - 9 * 50 + 25


def test_a_room_that_is_not_known_cannot_be_chosen(oldhaunt, tmp_path):
    assert play(oldhaunt, dungeon(tmp_path), click(0, slot(1)) + click(2, pixel(14, 9)), 5)[1] == []


def test_the_hand_picks_up_drops_and_slaps_while_paused(oldhaunt, tmp_path):
    script = "0 key p\n" + click(1, ORC_BODY, "right") + click(3, ORC_BODY) + click(5, pixel(16, 8), "right")
    state, orders = play(oldhaunt, with_orc(tmp_path), script, 8)
    assert [order.split()[:3] for order in orders] == [
        ["pause"],
        ["slap", "14", "10"],
        ["grab", "14", "10"],
        ["drop", "16", "8"],
    ]
    orc = state["creatures"][0]
    assert (orc["x"], orc["y"], state["turn"], state["paused"]) == (16, 8, 0, True) and orc["health"] < 700


def test_the_creature_tab_picks_one_up(oldhaunt, tmp_path):
    orders = play(oldhaunt, with_orc(tmp_path), click(0, tab(4)) + click(1, panel(45, 231)), 4)[1]
    assert [order.split()[0] for order in orders] == ["grab"]


def test_holding_the_button_charges_a_spell(oldhaunt, tmp_path):
    script = "0 key p\n0 key 3\n" + click(1, slot(3)) + drag(3, ORC_BODY, ORC_BODY, ticks=13)
    state, orders = play(oldhaunt, with_orc(tmp_path), script, 18)
    assert orders[1].startswith("cast POWER_SPEED 14 10 3 ")
    assert state["players"]["PLAYER0"]["MONEY"] == 5000 - 400


def test_a_door_is_placed_and_locked(oldhaunt, tmp_path):
    level = dungeon(tmp_path)
    level.fill(CLAIMED, 15, 6, 15, 7, RED)
    script = (
        "0 key 4\n"
        + click(1, slot(8))
        + click(3, pixel(15, 7))
        + click(5, pixel(15, 9), "right")
        + click(7, pixel(15, 7, 3))
    )
    orders = play(oldhaunt, level, script, 10, rules=SCRIPT + "DOOR_AVAILABLE(PLAYER0,WOOD,1,1)")[1]
    assert orders == ["place WOOD 15 7", "lock 15 7"]


def test_the_information_tab_switches_tendencies(oldhaunt, tmp_path):
    script = click(0, tab(0)) + click(1, panel(50, 205)) + click(3, panel(90, 205)) + click(5, panel(50, 205))
    assert play(oldhaunt, dungeon(tmp_path), script, 8)[1] == ["imprison 1", "flee 1", "imprison 0"]


def test_possession_is_steered_by_keys_and_mouse_and_replays(oldhaunt, tmp_path):
    level = with_orc(tmp_path)
    script = "0 press shift\n" + click(0, ORC_BODY) + "2 release shift\n"
    script += f"3 move {ORC_BODY[0] + 200} 200\n4 press w\n20 release w\n21 key mouse-left\n30 key mouse-right\n"
    state, orders = play(oldhaunt, level, script, 40)
    assert [order.split()[0] for order in orders] == [
        "cast",
        "steer",
        "steer",
        "steer",
        "attack",
        "attack",
        "unpossess",
    ]
    assert orders[2].startswith("steer 100 0 ")
    replayed = oldhaunt.play(level.write(SCRIPT), "--ticks", 40, "--input", tmp_path / "recording.txt")
    assert replayed["hash"] == state["hash"]


@pytest.mark.parametrize("keys, moves", [("modern", True), ("classic", False)])
def test_only_the_modern_keys_scroll_with_letters(oldhaunt, tmp_path, keys, moves):
    set_options(oldhaunt, keys=keys)
    camera = play(oldhaunt, dungeon(tmp_path), "0 press d\n0 press down\n10 release d\n10 release down\n", 12)[0][
        "camera"
    ]
    assert camera["y"] > 10 and (camera["x"] > 14) == moves


def test_wheel_middle_drag_and_go_to_keys_move_the_camera(oldhaunt, tmp_path):
    script = "0 move 400 200\n0 wheel 2\n1 press mouse-middle\n2 move 480 200\n3 release mouse-middle\n4 key h\n"
    assert play(oldhaunt, dungeon(tmp_path), script, 6)[0]["camera"] == {
        "x": 10,
        "y": 10,
        "degrees": 34,
        "subtiles": 22,
    }


def test_both_maps_send_the_camera(oldhaunt, tmp_path):
    assert play(oldhaunt, dungeon(tmp_path), click(0, panel(69 + 30, 69)), 3)[0]["camera"]["x"] == 24
    camera = play(oldhaunt, dungeon(tmp_path), "0 key m\n" + click(1, (320, 240)), 4)[0]["camera"]
    assert (camera["x"], camera["y"]) == (42, 42)


def test_the_menu_waits_and_restarts_the_level(oldhaunt, tmp_path):
    state, orders = play(
        oldhaunt, dungeon(tmp_path), "10 key escape\n" + click(15, (404, 255)) + click(20, (404, 237)), 25
    )
    assert orders == ["pause", "resume", "restart"] and state["turn"] == 5


def test_a_resurrect_box_asks_whom(oldhaunt, tmp_path):
    level = with_orc(tmp_path)
    level.thing(1, 87, RED, 15, 9)
    script = click(30, pixel(15, 9, height=1.5)) + click(33, (404, 237))
    state, orders = play(
        oldhaunt,
        level,
        script,
        40,
        rules=SCRIPT + "IF(PLAYER0,GAME_TURN > 2) / KILL_CREATURE(PLAYER0,ORC,ANYWHERE,1) / ENDIF",
    )
    assert orders == ["pause", "resume", "resurrect 15 9 ORC 1"]
    assert state["players"]["PLAYER0"]["ORC"] == 1


def test_the_map_makers_keys_need_dev(oldhaunt, tmp_path):
    script = "0 key f6\n1 key f7\n2 move 404 240\n2 key ]\n3 key f10\n"
    assert play(oldhaunt, dungeon(tmp_path), script, 6)[1] == []
    state = play(oldhaunt, dungeon(tmp_path), script, 6, "--dev")[0]
    assert all(map(all, state["seen"][1:-1])) and state["players"]["PLAYER0"]["MONEY"] == 15000
    assert [(c["kind"], c["x"], c["y"]) for c in state["creatures"]] == [("BUG", 14, 10)]


def test_a_malformed_view_verb_is_refused_with_its_line(oldhaunt, tmp_path):
    (tmp_path / "bad.txt").write_text("0 pause\n3 camera 4\n")
    result = oldhaunt.run(
        "play", dungeon(tmp_path).write(SCRIPT), "--headless", "--input", tmp_path / "bad.txt", status=1
    )
    assert "line 2" in result.stderr and "camera X Y" in result.stderr


def test_a_transfer_box_asks_whom_and_keys_answer(oldhaunt, tmp_path):
    level = with_orc(tmp_path)
    level.thing(1, 88, RED, 15, 9)
    script = click(3, pixel(15, 9, height=1.5)) + "6 move 5 5\n6 key down\n7 key down\n8 key up\n9 key enter\n"
    state, orders = play(oldhaunt, level, script, 12)
    assert [order.split()[:3] for order in orders] == [["pause"], ["resume"], ["transfer", "15", "9"]]
    assert state["players"]["PLAYER0"]["ORC"] == 0


def test_the_assistant_is_called_and_dismissed(oldhaunt, tmp_path):
    def choose(tick, row):
        return click(tick, panel(5, 115)) + f"{tick + 2} key down\n" * row + f"{tick + 3} key enter\n"

    alone = play(oldhaunt, with_imp(tmp_path), "", 600)[0]
    helped, orders = play(oldhaunt, with_imp(tmp_path), choose(0, 4) + choose(590, 1), 600)
    assert [order for order in orders if order.startswith("assist")] == ["assist 8", "assist -1"]
    assert alone["players"]["PLAYER0"]["TREASURE"] == 0 < helped["players"]["PLAYER0"]["TREASURE"]


def test_an_alliance_is_offered_and_withdrawn(oldhaunt, tmp_path):
    level = dungeon(tmp_path)
    level.heart(BLUE, 40, 40)
    script = click(0, tab(0)) + click(2, panel(70, 309)) + click(5, panel(70, 309))
    assert play(oldhaunt, level, script, 8)[1] == ["ally PLAYER1 1", "ally PLAYER1 0"]


@pytest.mark.parametrize("keys, degrees", [("e", 90), ("eee", 270), ("q", 270), ("eq", 0)])
def test_the_front_view_turns_a_quarter_for_each_tap(oldhaunt, tmp_path, keys, degrees):
    set_options(oldhaunt, view="front")
    script = "".join(f"{2 + 2 * i} key {key}\n" for i, key in enumerate(keys))
    assert play(oldhaunt, dungeon(tmp_path), script, 20)[0]["camera"]["degrees"] == degrees


def test_a_room_begun_behind_a_wall_starts_on_the_floor_there(oldhaunt, tmp_path):
    script = click(0, slot(0)) + drag(3, pixel(13, 12.3), pixel(15, 11))
    assert play(oldhaunt, with_imp(tmp_path), script, 8)[1] == ["build TREASURE 13 12 15 11"]
