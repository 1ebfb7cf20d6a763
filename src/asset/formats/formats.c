#include "asset/formats/formats.h"

/* Rows with a signature come first, and those that have to judge by looks last. */
const Format *const asset_formats[] = {
    &zip_format,
    &wav_format,
    &png_format,
    &text_format,
    NULL,
};
