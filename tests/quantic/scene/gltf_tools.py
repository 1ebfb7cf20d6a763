"""Reads exported glTF, and has Khronos's validator judge it."""

import base64
import json
import struct
import subprocess

from harness.program import missing, tool

VALIDATE = """
const bytes = new Uint8Array(require('fs').readFileSync(0));
require('gltf-validator').validateBytes(bytes, {maxIssues: 0}).then(report => console.log(JSON.stringify(report.issues)));
"""


class Gltf:
    def __init__(self, data):
        self.data = data
        self.json = json.loads(data)
        self.binary = base64.b64decode(self.json["buffers"][0]["uri"].split(",")[1])

    def accessor(self, index):
        accessor = self.json["accessors"][index]
        view = self.json["bufferViews"][accessor["bufferView"]]
        width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}[accessor["type"]]
        code = {5123: "H", 5125: "I", 5126: "f"}[accessor["componentType"]]
        return list(struct.iter_unpack(f"<{width}{code}", self.binary[view["byteOffset"] :][: view["byteLength"]]))

    def node(self, name):
        return next(node for node in self.json["nodes"] if node["name"] == name)

    def errors(self):
        result = subprocess.run([tool("node"), "-e", VALIDATE], input=self.data, capture_output=True)
        if b"Cannot find module" in result.stderr:
            missing("npm's gltf-validator")
        return [message for message in json.loads(result.stdout)["messages"] if message["severity"] == 0]
