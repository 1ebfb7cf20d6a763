"""Themes, effects and crickets."""

from dreamfactory.files import movie_file

from harness.files import wav_samples


def heard(game, source, *ticks, **keywords):
    """The left and right sample at each tick, in 256ths."""
    path = game.folder / "heard.wav"
    game.run(source, options=["--audio-out", path], ticks=max(ticks) + 5, **keywords)
    samples = wav_samples(path.read_bytes())[1]
    return [(round(samples[tick * 1600] / 256), round(samples[tick * 1600 + 1] / 256)) for tick in ticks]


def test_a_movie_with_music_takes_the_theme_channel(game):
    silent = {"frames": [{"hold": 20}, {}]}
    files = {"a.mov": movie_file(silent), "b.mov": movie_file(silent | {"music": {"m": {"ticks": 9, "level": 70}}})}
    source = 'opentrackfile ("a.trk"); playtheme ("a.trk"); playmovie ("a.mov"); playmovie ("b.mov")'
    assert heard(game, source, 10, 35, 50, files=files) == [(16, 16), (6, 6), (0, 0)]


def test_a_theme_loops_and_follows_its_volume(game):
    source = 'opentrackfile ("a.trk"); playtheme ("a.trk"); delay (100); themevol ("a.trk", 128); themepan ("a.trk", 64); delay (20); closetrackfile ("a.trk")'
    assert heard(game, source, 15, 45, 75, 110, 130) == [(16, 16), (32, 32), (32, 32), (16, 8), (0, 0)]


def test_effects_take_channels_by_priority(game):
    game.check(
        """
        opentrackfile ("a.trk"); opentrackfile ("b.11k")
        indextotrack (counttracks ()) @ indextosound ("b.trk", countsounds ("b.trk")) => b.trktop
        singlesound ("mid"); singlesound ("mid")
        playing () => None mid
        singlesound ("high"); singlesound ("low")
        playing () @ currentsound (3) => high midhigh
        delay (20); multiplesound ("high"); singlesound ("mid"); delay (15)
        playing () => high None
        dualsound ("mid")
        playing () => high mid
        bothsound ("low"); haltsound (1); voicesound ("top")
        playing () @ currentvoice () => None lowtop
        local start; start = tick (); while not (sounddone () & voicedone ()); endwhile
        tick () - start => 30
        soundloop ("top", true); singlesound ("top"); delay (100); soundvol ("top", 999); soundpan ("top", 3)
        currentsound (2) @ numtostring (soundvol ("top") + soundpan ("top") + soundrate ("top")) => top11283
        soundrate () => 22050
        soundloop ("top", false); delay (20)
        sounddone () => true
        playtheme ("a.trk"); playtheme ("b.trk"); wavevolume (4)
        currenttheme (1) @ currenttheme (2) @ numtostring (wavevolume ()) => pa.trk4
        halttheme ()
        currenttheme (2) => None
    """,
        'code playing (); return currentsound (1) @ " " @ currentsound (2); endcode',
    )


def test_a_bank_also_answers_to_the_name_of_its_file(game):
    game.check("""
        opentrackfile ("b.11k")
        countsounds ("B.11K") => 2
        closetrackfile ("b.11k")
        counttracks () => 0
    """)


def test_crickets(game):
    game.check(
        """
        everything (); soundloop ("low", true); soundloop ("mid", true); soundloop ("high", true)
        makecricket ("low", -50, 100, 400, 0, 0); makecricket ("mid", -50, -200, 400, 0, 0); makecricket ("high", 250, 0, 400, 0, 0)
        passes (1)
        soundvol ("low") * 1000 + soundpan ("low") => 192255
        soundvol ("mid") * 1000 + soundpan ("mid") => 128000
        currentsound (1) @ currentsound (2) => lowmid
        currentscene ("b"); passes (1)
        sounddone () => true
        stopcricket ("all"); soundloop ("low", false); makecricket ("low", 950, 0, 99, 3, -1); passes (2)
        iscricket ("low") & sounddone () => true
        passes (1)
        currentsound (3) @ numtostring (countcrickets ()) => low0
        haltsound (3); makecricket ("low", 950, 0, 99, 4, 0); passes (4)
        sounddone () => true
        passes (1)
        currentsound (3) @ indextocricket (1) => lowlow
        closetrackfile ("a.trk")
        countcrickets () => 0
    """
    )
