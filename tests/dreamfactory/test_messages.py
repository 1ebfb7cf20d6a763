"""Chains of scripts, and the messages that the engine itself sends."""

from dreamfactory.game import announce


def test_chains(game):
    who = 'code who (); message (me @ "<" @ target); passcode; endcode'
    scripts = dict.fromkeys(
        ["door", "a", "set", "ok", "one", "stage", "ann", "folk.cst", "lamp", "things.shp", "talk"], who
    )
    sends = {
        'sendtopainting ("a", "n", "door", who ())': ["door", "a", "room"],
        'sendtoscene ("a", who ())': ["a", "room"],
        "sendtoset (who ())": ["room"],
        'sendtobutton ("one", "ok", who ())': ["ok", "one", "main.stg"],
        'sendtoflat ("one", who ())': ["one", "main.stg"],
        "sendtostage (who ())": ["main.stg"],
        'sendtoactor ("ANN", who ())': ["ann", "folk.cst"],
        'sendtocast ("folk.cst", who ())': ["folk.cst"],
        'sendtoprop ("lamp", who ())': ["lamp", "things.shp"],
        'sendtoshop ("things.shp", who ())': ["things.shp"],
        'sendtopuppet ("talk", who ())': ["talk"],
        "sendtoboot (who ())": ["Boot Script"],
        "sendtopost (who ())": [],
    }
    source = 'everything (); openpuppetfile ("host.pup");' + ";".join(sends) + "; sendtoserver (hail ())"
    said = game.says(source, who, who.replace("passcode", ""), scripts)
    chains = [chain + ["Post Script"] for chain in sends.values()]
    assert said == [f"{link}<{chain[0]}" for chain in chains for link in chain] + ["hail Server Script"]


def test_arguments_are_evaluated_by_the_sender_for_each_handler(game):
    take = "code take (n, who); show (n); show (who); passcode; endcode\n"
    scripts = {"a": take + "code up (); return down (); endcode", "set": "code down (); return target; endcode"}
    source = 'global n; everything (); sendtoscene ("a", take (bump (), me)); sendtoscene ("a", idle (bump ())); show (n); show (sendtoscenefx ("a", up ()))'
    said = game.says(source, "code bump (); n = n + 1; return n; endcode", take.replace("passcode", ""), scripts)
    assert said == ["1", "Boot Script", "2", "Boot Script", "2", "a"]


OPENING = "openset openscene closescene closeset openstage openflat closeflat closestage opencast openactor closeactor closecast openshop openprop closeprop closeshop openpuppet closepuppet".split()


def test_the_engine_announces_opening_and_shutting_down(game):
    post = announce(*OPENING).replace("@ me", "@ target")
    run = game.run(
        'everything (); gotoflat (2); gotoflat ("two"); openpuppetfile ("host.pup"); quit (); message ("on")', post=post
    )
    assert run["messages"] == (
        "openstage main.stg,openflat one,opencast folk.cst,openactor ann,openactor bob,openshop things.shp,openprop lamp,"
        "openprop cup,openset room,openscene a,closeflat one,openflat two,openpuppet talk,on,closeactor ann,closeactor bob,"
        "closecast folk.cst,closeprop lamp,closeprop cup,closeshop things.shp,closescene a,closeset room,closeflat two,"
        "closestage main.stg,closepuppet talk"
    ).split(",")
    assert run["tick"] == 1


def test_a_script_may_close_its_own_file(game):
    scripts = {"set": 'code openset (); closesetfile (); opensetfile ("other.set"); message (me); endcode'}
    run = game.run('opensetfile ("room.set")', post=announce("openscene"), scripts=scripts)
    assert run["messages"] == ["openscene Post Script", "room"] and run["set"] == "other"
