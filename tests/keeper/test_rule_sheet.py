"""CREATURE.TXT as editors and spreadsheets save it."""

import pytest
from harness.files import as_people_save
from keeper.front.front_end import unpack_demo
from keeper.made_level import ORC, RED, Level

ROWS = "Description\tNumber\nCREATURE_ORC\t30\t8\t0\t0\t4\t1234\nROOM_LAIR\t14\t7\t20\n"


@pytest.fixture
def sheet(oldhaunt, tmp_path):
    return unpack_demo(oldhaunt, tmp_path / "game") / "DATA/CREATURE.TXT"


def test_it_reads_alike_however_it_was_saved(oldhaunt, sheet, tmp_path):
    level = Level(tmp_path / "level")
    level.creatures(ORC, RED, 8, 8)
    slabs = level.write("START_MONEY(PLAYER0,10) / ROOM_AVAILABLE(PLAYER0,LAIR,1,1)")
    exports = [
        ROWS.replace("\t", ","),
        ROWS.replace("\t", ";").replace("1234", "1234,00"),
        "".join('\t"' + line.replace("\t", '"\t"') + '"\n' for line in ROWS.splitlines()),
    ]
    for saved in as_people_save(ROWS) + [text.encode() for text in exports]:
        sheet.write_bytes(saved)
        state = oldhaunt.play(slabs, "--data", sheet.parent.parent, "--ticks", 1, script="0 build LAIR 12 12\n")
        assert (state["creatures"][0]["health"], state["players"]["PLAYER0"]["MONEY"]) == (1234, 3), saved


@pytest.mark.parametrize("cell", ["1,234", "1.000", "n/a", ""])
def test_a_bad_cell_is_named(oldhaunt, sheet, cell):
    sheet.write_text(ROWS.replace("1234", cell + "\t5"))
    [warning] = oldhaunt.json("check", sheet)["warnings"]
    assert warning["line"] == 2 and f"CREATURE_ORC: value 5, '{cell}', is no whole number" in warning["message"]
    log = oldhaunt.run("play", sheet.parent.parent, "--level", 1, "--headless", "--ticks", 0).stderr
    assert "CREATURE.TXT: line 2: CREATURE_ORC: value 5" in log
