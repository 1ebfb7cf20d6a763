/* The formats that belong to no one engine. */
#pragma once
#include "asset/format.h"

/* NULL-terminated, and tried after the engines' rows. */
extern const Format *const asset_formats[];

extern const Format rnc_format, dds_format;
extern const Format zip_format, iso_format, raw_disc_format, cue_format;
extern const Format smacker_format, bink_format, bink2_format;
extern const Format wav_format, vorbis_format, mp3_format;
extern const Format png_format, text_format;
