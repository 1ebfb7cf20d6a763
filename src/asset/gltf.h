/* Writes a model as one self-contained glTF 2.0 file: hierarchy, meshes, materials with PNG textures, skins, blend
 * shapes, lights and clips. Baked light, hemisphere lights and a material's own programs have no place there. */
#pragma once
#include "asset/model.h"
#include "base/sink.h"

bool gltf_write(const Model *model, Sink *out, Fault *fault);
