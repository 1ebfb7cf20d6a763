"""Textures, meshes, nodes, bones and clips that other code wrote, against the values listed beside them."""

import hashlib
import re
import zlib

import pytest
from quantic.scene.gltf_tools import Gltf

INDEXES = {
    "mini": "mini/Resources/BigFile_WIN.idx",
    "ps3": "ps3/BigFile_PS3.idm",
    "detroit": "detroit/BigFile_PC.idx",
}


def listed(corpus, name, *types):
    """The path and the lines of each member of those types that a set's contents file lists."""
    made = corpus / "quantic/made"
    text = (made / f"{name}.contents.txt").read_text()
    found = [
        (made / INDEXES[name] / f"29/{container}/{kind}/{number}", [line.strip() for line in body.splitlines()])
        for kind, number, container, body in re.findall(r"^(\d+):(\d+) in container (\d+)\n((?: .*\n)*)", text, re.M)
        if int(kind) in types
    ]
    assert found
    return found


def numbers(text):
    return [float(word) for word in re.findall(r"(?<![\w.])-?\d[\d.]*(?:e-?\d+)?(?![\w.])", text)]


def starting(lines, word):
    return [numbers(line) for line in lines if line.startswith(word + " ")]


def near(values):
    return pytest.approx(values, abs=2e-6, rel=1e-5)


@pytest.mark.parametrize("level", ["plain", "avx2"])
def test_dds_files_decode_to_their_hashes(oldhaunt, corpus, level):
    rows = [line.split("\t") for line in (corpus / "quantic/expected.tsv").read_text().splitlines() if line[:4] == "dds\t"]
    assert len(rows) >= 3
    for row in rows:
        pixels = oldhaunt.run("cat", corpus / "quantic" / row[1], "--as", "rgba", env={"OLDHAUNT_CPU": level}).stdout
        assert hashlib.sha256(pixels).hexdigest() == row[7]


@pytest.mark.parametrize("name", ["mini", "ps3"])
def test_a_texture_takes_its_likeliest_shape_and_offers_others(oldhaunt, corpus, name):
    for path, lines in listed(corpus, name, 2137):
        assert hashlib.sha256(oldhaunt.cat(path, "rgba")).hexdigest() == lines[0].split()[-1]
        info = oldhaunt.json("info", path)
        assert (info["width"], info["height"], info["compression"], info["levels"]) == (512, 512, "DXT1", 10)
        assert "guessed" in info["shape"] and "1024x256-DXT1" in info["other_shapes"]
        other = oldhaunt.json("info", path / "1024x256-dxt1")
        assert (other["kind"], other["width"], other["height"]) == ("picture", 1024, 256)
        oldhaunt.run("info", path / "300x200-DXT1", status=1)


@pytest.mark.parametrize("name", ["mini", "detroit"])
def test_nodes_have_their_matrices(oldhaunt, corpus, name):
    for path, lines in listed(corpus, name, 2002, 2138):
        info = oldhaunt.json("info", path)
        assert numbers(info["local"]) == starting(lines, "local")[0]
        assert numbers(info["world"]) == starting(lines, "world")[0]
        parent = lines[2].split(":")[1]
        assert info.get("parent", "NODE/0") == f"NODE/{parent}"


def test_heavy_rains_mesh(oldhaunt, corpus):
    [(path, lines)] = listed(corpus, "mini", 2130)
    gltf = Gltf(oldhaunt.cat(path, "gltf"))
    [mesh] = gltf.json["meshes"]
    assert mesh["name"] == lines[0].split()[1].split("#")[0]
    written = []
    for primitive in mesh["primitives"]:
        indices = [index for (index,) in gltf.accessor(primitive["indices"])]
        written.append("sub material " + gltf.json["materials"][primitive["material"]]["name"].split("/")[1])
        written += ["v %g %g %g" % position for position in gltf.accessor(primitive["attributes"]["POSITION"])]
        written += ["f %d %d %d" % tuple(indices[at : at + 3]) for at in range(0, len(indices), 3)]
    assert written == lines[1:]
    assert gltf.errors() == []


def test_detroits_skinned_mesh_and_its_bones(oldhaunt, corpus):
    [(path, skeleton)] = listed(corpus, "detroit", 2013)
    gltf = Gltf(oldhaunt.cat(path, "gltf"))
    [(_, lines)] = listed(corpus, "detroit", 2130)
    [primitive] = gltf.json["meshes"][0]["primitives"]
    names = ["POSITION", "NORMAL", "TEXCOORD_0", "WEIGHTS_0", "JOINTS_0"]
    columns = [gltf.accessor(primitive["attributes"][name]) for name in names]
    assert [list(sum(vertex, ())) for vertex in zip(*columns)] == starting(lines, "v")
    assert [index for (index,) in gltf.accessor(primitive["indices"])] == sum(starting(lines, "f"), [])

    [skin] = gltf.json["skins"]
    assert [list(matrix) for matrix in gltf.accessor(skin["inverseBindMatrices"])] == [m[1:] for m in starting(skeleton, "matrix")]
    [(_, array)] = listed(corpus, "detroit", 2138)
    bones = [line.split(maxsplit=4) for line in array if line.startswith("bone ")]
    assert len(bones) == len(skin["joints"])
    for joint, (_, _, _, key, rest) in zip(skin["joints"], bones):
        node = gltf.json["nodes"][joint]
        parent, *place = numbers(rest)
        assert f"name {key} {node['name']}" in skeleton and zlib.crc32(node["name"].encode()) == int(key, 16)
        assert node["rotation"] + node["translation"] + node["scale"] == place
        assert parent < 0 or joint in gltf.json["nodes"][skin["joints"][int(parent)]]["children"]
    assert len(gltf.json["animations"]) == 1
    assert gltf.errors() == []


def test_every_frame_of_detroits_clip(oldhaunt, corpus):
    [(path, lines)] = listed(corpus, "detroit", 2033)
    decoded = oldhaunt.cat(path, "text").decode().splitlines()
    assert len(decoded) == len(lines) - 1
    for ours, theirs in zip(decoded, lines[1:]):
        assert ours.split()[:4] == theirs.split()[:4]
        assert numbers(ours.split(maxsplit=4)[4]) == near(numbers(theirs.split(maxsplit=4)[4]))
    info = oldhaunt.json("info", path)
    assert (info["frames"], round(info["fps"])) == (10, 30)


def test_programs_print_as_glsl_and_as_assembly(oldhaunt, corpus):
    folder = corpus / "quantic/made/cgb"
    assert "uniform vec4 u_worldViewProj[4];" in oldhaunt.cat(folder / "transform.vert.cgb", "glsl").decode()
    assert "MAD R0, H0, R1, {0.125 0.25 -0.5 0} sat end" in oldhaunt.cat(folder / "fade.frag.cgb", "text").decode()
    assert oldhaunt.json("check", folder)["faults"] == []


def test_a_cut_program_names_the_place(oldhaunt, corpus, tmp_path):
    (tmp_path / "cut.cgb").write_bytes((corpus / "quantic/made/cgb/sway.vert.cgb").read_bytes()[:70])
    assert "cut.cgb: offset 0x20" in oldhaunt.run("cat", tmp_path / "cut.cgb", "--as", "glsl", status=1).stderr
