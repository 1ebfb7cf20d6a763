"""What is heard in a level."""

import pytest
from harness.files import wav_samples
from keeper.made_level import CLAIMED, EARTH, HEROES, ORC, PATH, RED, ROCK, THIEF
from keeper.tones import QUIET, loudest, strengths
from keeper.view.stage import SCRIPT, dungeon, play, with_imp, with_orc

DIGGING, SWINGS, HEART = range(63, 69), range(26, 32), (150, 151)
PAWS, ORC_SLAPPED, ORC_HELD, TRAINING_LOOP = range(9, 13), [366 + 15], [366 + 10], [85]


def listen(oldhaunt, data, level, script, ticks, bus, rules=SCRIPT):
    """The left and the right channel of one bus, at an eighth of the rate."""
    oldhaunt.home.mkdir(exist_ok=True)
    others = {"effects", "music", "speech"} - {bus}
    (oldhaunt.home / "settings.txt").write_text("".join(f"volume.{other} = 0\n" for other in others))
    wav = level.folder.parent / "heard.wav"
    play(oldhaunt, level, script, ticks, "--data", data, "--audio-out", wav, rules=rules)
    samples = wav_samples(wav.read_bytes())[1]
    return samples[0::16], samples[1::16]


@pytest.fixture
def install(corpus):
    return corpus / "keeper/install"


@pytest.mark.parametrize("degrees, near, far", [(0, 1, 0), (180, 0, 1)])
def test_digging_is_heard_on_its_side(oldhaunt, install, tmp_path, degrees, near, far):
    script = f"0 camera 12 10 {degrees} 30\n0 dig 17 9 17 11\n"
    channels = listen(oldhaunt, install, with_imp(tmp_path), script, 100, "effects")
    assert loudest(channels[near], DIGGING) > max(2 * loudest(channels[far], DIGGING), 10 * QUIET)


def test_a_fight_is_heard_but_not_from_afar(oldhaunt, install, tmp_path):
    level = with_orc(tmp_path)
    level.creatures(THIEF, HEROES, 15, 10)
    assert loudest(listen(oldhaunt, install, level, "", 80, "effects")[0], SWINGS) > 10 * QUIET
    assert loudest(listen(oldhaunt, install, level, "0 camera 60 60\n", 80, "effects")[0], SWINGS) < QUIET


@pytest.mark.parametrize("kind, sounds, ticks", [(PATH, [76], 40), (CLAIMED, range(128, 131), 70), (EARTH, [41], 270)])
def test_claiming_and_fortifying_are_heard(oldhaunt, install, tmp_path, kind, sounds, ticks):
    level = with_imp(tmp_path)
    level.fill(ROCK, 7, 7, 17, 7)
    level.fill(ROCK, 7, 13, 17, 13)
    level.fill(ROCK, 7, 8, 7, 12)
    level.fill(ROCK, 17, 8, 17, 12)
    level.fill(kind, 15, 10, 15, 10, HEROES)
    left = listen(oldhaunt, install, level, "", ticks, "effects")[0]
    assert loudest(left, sounds) > 10 * QUIET


def test_a_walking_imp_is_heard(oldhaunt, install, tmp_path):
    walking = listen(oldhaunt, install, with_imp(tmp_path), "0 dig 17 8\n", 20, "effects")[0]
    nobody = listen(oldhaunt, install, dungeon(tmp_path), "0 dig 17 8\n", 20, "effects")[0]
    assert loudest(walking[len(walking) // 4 :], PAWS) > 3 * loudest(nobody[len(nobody) // 4 :], PAWS)


@pytest.mark.parametrize("order, said, unsaid", [("slap", ORC_SLAPPED, ORC_HELD), ("grab", ORC_HELD, ORC_SLAPPED)])
def test_a_creature_has_its_own_voice(oldhaunt, install, tmp_path, order, said, unsaid):
    left = listen(oldhaunt, install, with_orc(tmp_path), f"0 {order} 14 10\n", 8, "effects")[0]
    assert loudest(left, said) > max(3 * loudest(left, unsaid), 10 * QUIET)


def test_a_room_sounds_while_it_is_in_use(oldhaunt, install, tmp_path):
    level = dungeon(tmp_path)
    level.fill(24, 14, 9, 16, 11, RED)
    assert loudest(listen(oldhaunt, install, level, "", 60, "effects")[0], TRAINING_LOOP) < 3 * QUIET
    level.creatures(ORC, RED, 13, 10)
    left = listen(oldhaunt, install, level, "0 grab 13 10\n1 drop 15 10\n", 60, "effects")[0]
    assert min(strengths(left, TRAINING_LOOP[0])[40:]) > 10 * QUIET


def test_the_heart_beats_and_nothing_sounds_in_the_fog(oldhaunt, install, tmp_path):
    level = dungeon(tmp_path)
    level.fill(PATH, 58, 58, 62, 62)
    level.heart(HEROES, 60, 60)
    assert loudest(listen(oldhaunt, install, level, "", 30, "effects")[0], HEART) > 10 * QUIET
    assert not any(listen(oldhaunt, install, level, "0 camera 60 60\n", 30, "effects")[0])


def test_the_mentor_says_one_thing_after_another(oldhaunt, install, tmp_path):
    rules = (
        SCRIPT + "IF(PLAYER0,GAME_TURN > 1) / PLAY_MESSAGE(PLAYER0,SPEECH,7) / PLAY_MESSAGE(PLAYER0,SPEECH,37) / ENDIF"
    )
    left = listen(oldhaunt, install, dungeon(tmp_path), "", 140, "speech", rules)[0]
    first, second = (
        [tick for tick, level in enumerate(strengths(left, sound)) if level > 10 * QUIET] for sound in (7, 37)
    )
    assert first and second and first[-1] < second[0]


@pytest.mark.parametrize("bus", ["effects", "music"])
def test_the_demo_has_sounds_and_music(oldhaunt, tmp_path, bus):
    assert max(listen(oldhaunt, "demo:keeper", with_imp(tmp_path), "0 dig 17 10\n", 60, bus)[0]) > 10 * QUIET
