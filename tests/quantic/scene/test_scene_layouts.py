"""Corners of the retail layouts that the corpus lacks, written here from the format's description."""

import struct
import zlib

from quantic import bigfile
from quantic.bigfile import text, u32
from quantic.scene.gltf_tools import Gltf

MESH_DATA, SKELETON, NODE_ARRAY, TEXTURE = 2130, 2013, 2138, 2137
TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 2, 0)]
POSITIONS = b"".join(struct.pack("<3f", *corner) for corner in TRIANGLE)
BOUNDS = bytes(76)
IDENTITY = struct.pack(">16f", *[float(i % 5 == 0) for i in range(16)])


def write(folder, members):
    """A member is its chunks and its bulk parts. Returns the path of the container."""
    frames = tail = b""
    for chunks, parts in members.values():
        body = u32(len(chunks)) + b"".join(tag.encode() + u32(version) + data for tag, version, data in chunks)
        frames += u32(len(body)) + (b"\1" + u32(len(parts), 1, *map(len, parts)) + b"\1" if parts else b"\0" + u32(1) + b"\0")
        for part in parts:
            frames += u32(len(part), len(part), len(tail))
            tail += part
        frames += bytes(len(parts) == 1) + body
    listing = u32(len(members)) + b"".join(u32(*ref) for ref in members)
    entry = b"QZIP\0" + bigfile.sized(("DC_INFO ", 1, listing), ("DC_DATA ", 7, frames + tail))
    (folder / "Set.dat").write_bytes(bytes(2048) + entry)
    (folder / "Set.idx").write_bytes(bigfile.index([(29, 1, 2048, len(entry), len(tail), 0)]))
    return folder / "Set.idx/29/1"


def heavy_rain_mesh(indices=(0, 1, 2)):
    """Cloth, with its positions in the second stream, an element that holds nonsense, and every optional table."""
    data = u32(0, 1) + b"\1" + u32(2, 3, 4, 12) + u32(1, 3) + struct.pack(">3H", *indices)
    data += u32(1, 3) + bytes(2) + u32(0, 0, 3, 0, 0, 3, 0, 0, 0) + bytes(13) + BOUNDS
    data += u32(2, 1) + b"\0" + bytes(18) + u32(2) + b"\1" + bytes(76)
    data += u32(1) + text("bound") + bytes(15) + u32(1) + bytes(8) + BOUNDS + bytes(4)
    data += u32(1) + text("extra") + bytes(4) + u32(1, 0, 2) + bytes(52)
    return ("MESHDATA", 28, data + bytes([0, 0, 5, 4, 1, 0, 2, 0]) + b"\xff" * 12 + POSITIONS + text("CLOTH#1"))


def first_primitive(gltf):
    return {name: gltf.accessor(index) for name, index in gltf.json["meshes"][0]["primitives"][0]["attributes"].items()}


def test_heavy_rains_mesh_behind_an_unknown_chunk(oldhaunt, tmp_path):
    path = write(tmp_path, {(MESH_DATA, 1): ([("UNKNOWN_", 3, b"abc"), heavy_rain_mesh()], [])})
    gltf = Gltf(oldhaunt.cat(path / "2130/1", "gltf"))
    assert first_primitive(gltf)["POSITION"] == TRIANGLE and gltf.node("CLOTH")
    assert oldhaunt.json("info", path / "2130/1")["morph_targets_not_read"] == 2
    assert gltf.errors() == []


def test_a_damaged_mesh_is_a_fault_and_a_foreign_one_is_not(oldhaunt, tmp_path):
    members = {(MESH_DATA, 1): ([heavy_rain_mesh((0, 1, 7))], []), (MESH_DATA, 2): ([("MESHDATA", 19, bytes(40))], [])}
    path = write(tmp_path, members)
    [fault] = oldhaunt.json("check", path, status=1)["faults"]
    assert "a triangle uses vertex 7 of 3" in fault["message"]
    assert oldhaunt.json("info", path / "2130/2")["kind"] == "data"


def test_detroit_pads_whole_buffers_and_may_keep_a_stream_inline(oldhaunt, tmp_path):
    colours = bytes([255, 0, 0, 255]) * 3
    coordinates = struct.pack("<6e", 0, 0, 1, 0, 0, 0.5)
    part = bytes(6) + u32(1, 0, 3, 0, 0, 3, 0, 0, 0, 0, 1) + bytes(48 + 4) + BOUNDS
    data = u32(2, 1, 1) + b"\0" + u32(3, 3) + b"\1" + u32(1, 3) + u32(1, 1) + bytes(8) + part + bytes(2) + BOUNDS
    data += u32(256 + 1) + bytes(8 + 4 + 4) + bytes([0, 0, 2, 0]) + u32(12, 0, 0, 0)
    data += bytes([0, 0, 2, 0, 1, 0, 4, 2, 2, 0, 5, 4]) + u32(12, 4) + colours + u32(4, 0) + text("PADDED") + bytes(18)
    bulk = struct.pack("<3H", 0, 1, 2).ljust(16, b"\0") + bytes(16) + POSITIONS + coordinates
    path = write(tmp_path, {(MESH_DATA, 1): ([("MESHDATA", 41, data)], [bulk])})
    attributes = first_primitive(Gltf(oldhaunt.cat(path / "2130/1", "gltf")))
    assert attributes["POSITION"] == TRIANGLE and attributes["TEXCOORD_0"] == [(0, 0), (1, 0), (0, 0.5)]
    assert attributes["COLOR_0"] == [(1, 0, 0, 1)] * 3


def test_bone_names_are_found_behind_records_of_unknown_length(oldhaunt, tmp_path):
    key = zlib.crc32(b"Hips")
    bone = u32(0) + struct.pack(">10f", 1, 0, 0, 0, 0, 0, 0, 1, 1, 1) + u32(0, -1, 0, 0)
    array = [("OH_NODE_", 1, text("rig") + IDENTITY + u32(0, 0, -1)), ("NODEAR  ", 4, u32(14, 1, 0) + bone + u32(key, 0, 0) + bytes(29))]
    names = text(u32(key) + b"\0\4Hips") + u32(0)
    skeleton = [("ENTITY  ", 7, u32(NODE_ARRAY, 1) + bytes(29)), ("SKELETON", 15, u32(0, 1) + IDENTITY + u32(2) + bytes(37) + names)]
    path = write(tmp_path, {(NODE_ARRAY, 1): (array, []), (SKELETON, 1): (skeleton, [])})
    assert Gltf(oldhaunt.cat(path / "2013/1", "gltf")).node("Hips")


def test_texture_shapes_are_guessed_only_where_the_sizes_fit(oldhaunt, tmp_path):
    header = [("FILETEXT", 17, bytes(40))]
    members = {(TEXTURE, 1): (header, [bytes(4096), bytes(1024), bytes(368)]), (TEXTURE, 2): (header, [bytes(1001)])}
    path = write(tmp_path, members)
    info = oldhaunt.json("info", path / "2137/1")
    assert (info["width"], info["height"], info["compression"], info["levels"]) == (64, 64, "DXT5", 7)
    assert oldhaunt.json("info", path / "2137/2")["kind"] == "data"
    assert oldhaunt.json("check", path)["faults"] == []
