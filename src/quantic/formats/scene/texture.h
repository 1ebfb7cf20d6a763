/* Textures: a chain of DXT levels in the object's parts. Our own header gives its shape. Heavy Rain's header has not
 * been made out, so there the shape is guessed from the sizes of the parts, and every other shape that fits is a child,
 * unlisted, with a name such as 1024x256-DXT1. */
#pragma once
#include "asset/model.h"
#include "quantic/formats/scene/fields.h"

#define QD_GIVES_TEXTURE "texture"

const void *qd_read_texture(Reader *r, QdObject *object, uint32_t version);

/* The levels are allocated from the arena. */
bool qd_texture_load(const QdObject *object, Arena *arena, ModelTexture *out, Fault *fault);
const Format *qd_texture_choose(const QdObject *object);

extern const Format qd_texture_format;
