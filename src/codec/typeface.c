#include "codec/typeface.h"

#include "base/embed.h"
#include "base/memory.h"

#define STBTT_malloc(size, user) ((void)(user), memory_resize(NULL, size, 1))
#define STBTT_free(bytes, user) ((void)(user), free(bytes))
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

EMBED(sans_face, OLDHAUNT_FONT_FOLDER "/DejaVuSans.ttf")
EMBED(bold_face, OLDHAUNT_FONT_FOLDER "/DejaVuSans-Bold.ttf")
EMBED(mono_face, OLDHAUNT_FONT_FOLDER "/DejaVuSansMono.ttf")

Bytes typeface_file(Face face) {
    return face == FACE_BOLD ? bold_face() : face == FACE_MONO ? mono_face() : sans_face();
}
