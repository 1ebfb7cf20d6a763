#include "dreamfactory/formats/palette.h"

#include <math.h>
#include <string.h>

void df_palette_read(Reader r, size_t offset, Palette *out) {
    reader_seek(&r, offset);
    for (int i = 0; i < DF_COLOURS; i++) {
        reader_skip(&r, 2);
        for (int channel = 0; channel < 3; channel++)
            out->rgb[i][channel] = (uint8_t)(reader_u16(&r) >> 8);
    }
    memset(out->rgb[DF_BLACK], 0, 3);
    memset(out->rgb[DF_WHITE], UINT8_MAX, 3);
}

void df_palette_brighten(const Palette *stored, const double gamma[3], Palette *out) {
    for (int i = 0; i < DF_COLOURS; i++)
        for (int channel = 0; channel < 3; channel++) {
            double level = pow(stored->rgb[i][channel] / (double)UINT8_MAX, gamma[channel]);
            out->rgb[i][channel] = (uint8_t)lround(level * UINT8_MAX);
        }
}

void df_palette_as_shown(const Palette *stored, Palette *out) {
    static const double gamma[3] = {DF_GAMMA, DF_GAMMA, DF_GAMMA};
    df_palette_brighten(stored, gamma, out);
}

void df_palette_mix(Palette *a, const Palette *b, int first, int last, int amount, int whole) {
    for (int i = first; i <= last; i++)
        for (int channel = 0; channel < 3; channel++) {
            int64_t from = a->rgb[i][channel];
            a->rgb[i][channel] = (uint8_t)(from + (b->rgb[i][channel] - from) * amount / whole);
        }
}
