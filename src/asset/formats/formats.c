#include "asset/formats/formats.h"

/* Rows with a signature come first, and those that have to judge by looks last. */
const Format *const asset_formats[] = {
    &rnc_format, &zip_format,    &smacker_format, &bink_format, &bink2_format,
    &wav_format, &vorbis_format, &png_format,     &dds_format,  &raw_disc_format,
    &iso_format, &cue_format,    &mp3_format,     &text_format, NULL,
};
