"""glTF of the demo's meshes, catalogs, areas and characters."""

import pytest
from quantic.scene.gltf_tools import Gltf

CONTAINERS = "demo:quantic/Resources/BigFile_WIN.idx/DATA_CONTAINER"


@pytest.mark.parametrize("path", ["10/MESH_DATA/Elias", "10/CHARACTER/Elias", "11/CATALOG/lamp post", "11/AREA/1", "12/AREA/2"])
def test_exports_pass_the_validator(oldhaunt, path):
    assert Gltf(oldhaunt.cat(f"{CONTAINERS}/{path}", "gltf")).errors() == []


def test_a_character_brings_its_skin_shapes_attachments_and_clips(oldhaunt):
    gltf = Gltf(oldhaunt.cat(f"{CONTAINERS}/10/CHARACTER/Nora", "gltf"))
    assert gltf.errors() == []
    body = gltf.node("Nora")
    assert len(gltf.json["skins"][body["skin"]]["joints"]) == 17
    assert "JawOpen" in gltf.json["meshes"][body["mesh"]]["extras"]["targetNames"]
    assert gltf.json["nodes"].index(gltf.node("case")) in gltf.node("LeftHand")["children"]
    assert {"idle", "walk", "knock"} <= {animation["name"] for animation in gltf.json["animations"]}
    assert {material["name"] for material in gltf.json["materials"]} == {"cloth", "skin"}


def test_the_rain_is_drawn_by_a_packed_program(oldhaunt):
    program = f"{CONTAINERS}/10/SHADER_CUSTOM/rain/0"
    stored = oldhaunt.cat(program, "stored")
    assert stored.startswith(b"OHPZ") and len(stored) < len(oldhaunt.cat(program))
    assert b"u_time[0]" in oldhaunt.cat(program, "glsl")
