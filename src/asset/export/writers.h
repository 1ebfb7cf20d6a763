/* The writers behind the table of forms. */
#pragma once
#include "asset/export/export.h"

/* A picture, or every frame of a movie. */
bool export_indexed(const Export *export);
bool export_mask(const Export *export);
bool export_depth(const Export *export);
bool export_rgb24(const Export *export);
bool export_rgba(const Export *export);
bool export_yuv420p(const Export *export);
/* A picture with no pixels gives no bytes. */
bool export_png(const Export *export);

/* A sound, or one track of a movie. */
bool export_s16le(const Export *export);
bool export_wav(const Export *export);

bool export_mkv(const Export *export);
