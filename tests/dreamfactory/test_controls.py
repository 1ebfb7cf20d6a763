"""What the player has besides the game: the menu bar, the brightness keys, and ways to start."""

import pytest
from dreamfactory.files import movie_file
from dreamfactory.game import announce

MENU = announce("menustate") + "code menuselect (item); message (item); endcode\n"
CLICKS = 'code mousedown (where); message ("click"); endcode\ncode keydown (key); message (key); endcode\n'


def with_ctrl(tick, *keys):
    return ";".join([f"{tick} press ctrl", *(f"{tick} key {key}" for key in keys), f"{tick + 2} release ctrl"])


def test_ctrl_keys_go_to_the_menu_even_while_it_is_hidden(game):
    events = with_ctrl(5, "q", "4", "z") + ";20 key escape;30 click 10 10"
    run = game.run("", MENU + CLICKS, events=events, shots=[40])
    asked = "menustate Boot Script"
    assert run["messages"] == [asked, "Quit", asked, "Volume 4", asked, asked, "click"]
    assert run.shots[40].colours(0, 0, 512, 30) == {(0, 0, 0)}


def test_the_menu_bar_shows_and_takes_clicks(game, tmp_path):
    events = "5 click 90 10;20 click 90 65;30 click 150 10;35 key escape;40 click 20 10;45 click 300 200;50 click 300 200"
    run = game.run("menuvisible (true)", MENU + CLICKS, events=events, shots=[10, 25])
    assert run["messages"] == ["menustate Boot Script", "Close Puppet", "click"]
    assert len(run.shots[25].colours(0, 0, 512, 19)) > 9 and run.shots[25].colours(0, 19, 512, 384) == {(0, 0, 0)}
    assert len(run.shots[10].colours(62, 57, 226, 76)) > 9
    game.play(tmp_path / "game", "--save", tmp_path / "open.sav", events=events, ticks=10)
    assert game.play(tmp_path / "game", "--load", tmp_path / "open.sav", events=events)["messages"] == run["messages"]


def test_the_original_gamma_keys_work_with_ctrl(game):
    def level(steps):
        return round(255 * (64 / 255) ** (0.65 / 1.05**steps))

    presses = [("f1",), ("f2", "f3"), ("f4", "f5", "f8"), ("f6", "f7", "f7"), ("f9",)]
    events = ";".join(with_ctrl(10 + 10 * index, *keys) for index, keys in enumerate(presses))
    movie = movie_file({"frames": [{"colour": 9, "hold": 99}, {}], "colours": {9: (64, 64, 64)}})
    run = game.run('playmovie ("a.mov")', files={"a.mov": movie}, events=events, shots=[15, 25, 35, 45, 55])
    expected = [(1, 1, 1), (1, 0, 0), (0, 1, -1), (0, 0, 1), (0, 0, 0)]
    assert [shot.rgb(9, 9) for shot in run.shots.values()] == [tuple(map(level, steps)) for steps in expected]


FRONT_END = 'playmovie ("menu.mov"); everything (); message ("booted")'
MENU_MOVIE = {"menu.mov": movie_file({"frames": [{"regions": [{"rect": (0, 0, 9, 9), "action": 1}]}]})}


@pytest.mark.parametrize(
    "scene, place, colour",
    [("other", ("other", "a", "n"), 20), ("OTHER.SET/b/s", ("other", "b", "s"), 26), ("b/e", ("room", "b", "e"), 15)],
)
def test_a_scene_is_entered_past_the_front_end(game, scene, place, colour):
    folder = game.write(FRONT_END, post=announce("openset", "closeset"), files=MENU_MOVIE)
    run = game.play(folder, "--scene", scene, ticks=2, shots=[0])
    assert (run["set"], run["scene"], run["view"], run["movie"], run.log) == (*place, None, "")
    assert [message.split()[0] for message in run["messages"]] == ["openset", "booted", "closeset", "openset"]
    assert run.shots[0].at(9, 9) == colour


@pytest.mark.parametrize(
    "boot, scene, cause",
    [
        (FRONT_END, "cellar", 'room.set has no scene "cellar"; it has a, b'),
        (FRONT_END, "other/b/up", 'b has no view "up"; it has n, e, s, w'),
        ("", "cellar", "no file cellar.set"),
        ('notedialog ("Mind")', "room", "cannot answer the game: Mind"),
        ("while true; forceupdate (); endwhile", "room", "without waiting"),
    ],
)
def test_a_scene_that_cannot_be_entered_is_an_error(game, boot, scene, cause):
    assert cause in game.play(game.write(boot, files=MENU_MOVIE), "--scene", scene, status=1).log


def test_the_boot_file_stands_for_its_game(game, oldhaunt):
    folder = game.write("everything ()")
    assert game.play(folder / "BOOTFILE", ticks=9) == game.play(folder, ticks=9)
    assert len(oldhaunt.json("detect", folder)["games"]) == len(oldhaunt.json("detect", folder / "BOOTFILE")["games"]) == 1


@pytest.mark.parametrize("keys, chosen", [("enter down down space", "8"), ("up enter", "9"), ("up down enter", "7")])
def test_the_arrows_pick_a_reply(game, keys, chosen):
    source = 'openpuppetfile ("host.pup"); clut ("puppet"); for n = 7 to 9; puppetbevel ("A", n); endfor; show (puppetevent (-1))'
    events = ";".join(f"{5 + index * 5} key {key}" for index, key in enumerate(keys.split()))
    before_the_last = len(keys.split()) * 5 - 1
    run = game.run(source, events=events, shots=[before_the_last], ticks=40)
    assert run["messages"] == [chosen] and run.shots[before_the_last].at(1, 276 + 24 * (int(chosen) - 7)) == 251


def test_a_quick_save_is_loaded_again(game):
    handlers = "code keydown (key); global count; count = count + 1; endcode"
    events = "5 key a;10 key f5;15 key a;16 key a;20 key f9"
    assert game.run("", handlers, events=events, ticks=30, errors=True)["globals"] == {"count": 1}


def test_a_changed_setting_is_recorded(game, oldhaunt, tmp_path):
    oldhaunt.home.mkdir()
    (oldhaunt.home / "settings.txt").write_text("dreamfactory.pace = brisk\n")
    game.run("", options=["--record", tmp_path / "record.txt"], ticks=5)
    assert "0 pace brisk" in (tmp_path / "record.txt").read_text()
