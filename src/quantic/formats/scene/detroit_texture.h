/* Detroit's textures. The chunk gives the size and the GPU's format. The top level lies in the object's bulk data or in
 * one of the entries that the chunk names; a texture whose pixels are absent, or coded in a way that is not known, is
 * plain data that still tells its size. */
#pragma once
#include "quantic/formats/object.h"

#define QD_GIVES_DETROIT_TEXTURE "streamed texture"

const void *qd_read_detroit_texture(Reader *r, QdObject *object, uint32_t version);
const Format *qd_detroit_texture_choose(const QdObject *object);
