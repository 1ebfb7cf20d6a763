#include "base/unicode.h"
#include "common/lettering.h"
#include "keeper/formats/sprites.h"
#include "keeper/formats/strings.h"
#include "keeper/interface/interface.h"

enum { GLYPH_RECORDS = 223 };

/* Sprites have no partial transparency, so smooth edges need a dark rim to fade into. Frees the letters. */
static Image rimmed(Image letters, Typeface face) {
    Image image = image_new(letters.width, letters.height);
    for (int y = 0; y < image.height; y++) {
        Paint colour = paint_mix(paint_of(face.top), paint_of(face.bottom), ramp(0.25, 0.8, (double)y / image.height));
        for (int x = 0; x < image.width; x++) {
            double cover = image_at(&letters, x, y)->a;
            double shadow = MAX(image_get(&letters, x - 1, y - 1).a, image_get(&letters, x, y - 1).a);
            if (cover > 0.12 || shadow > 0.5)
                *image_at(&image, x, y) = paint_mix(paint_of(0x140A0A), colour, clamp_unit(cover * 1.15));
        }
    }
    image_free(&letters);
    return image;
}

static int baseline_of(const Lettering *lettering, Typeface face) {
    return lettering_ascent(lettering) + (int)(face.line_height - face.size) / 2;
}

static uint32_t character_of(int code) {
    Buffer utf8 = {0};
    keeper_text_to_utf8(&utf8, (char[]){(char)code, 0});
    uint32_t character = utf8.size ? utf8_next(buffer_bytes(&utf8), &(size_t){0}) : ' ';
    buffer_free(&utf8);
    return character;
}

Bank ember_paint_font(Typeface face) {
    Bank bank = {0};
    Lettering *lettering = lettering_open(face.file, face.size);
    for (int id = 1; id < GLYPH_RECORDS; id++) {
        uint32_t character = character_of(id + FONT_FIRST_CODE);
        Image glyph = image_new((int)MAX(lettering_advance(lettering, character) + 0.6, 1), face.line_height);
        lettering_glyph(lettering, &glyph, 0, baseline_of(lettering, face), character, paint_of(0xFFFFFF));
        ember_bank_set(&bank, id, rimmed(glyph, face));
    }
    lettering_close(lettering);
    return bank;
}

Image ember_paint_text(Typeface face, const char *text) {
    Lettering *lettering = lettering_open(face.file, face.size);
    Image letters = image_new((int)lettering_measure(lettering, text) + 3, face.line_height);
    lettering_paint(lettering, &letters, 1, baseline_of(lettering, face), text, paint_of(0xFFFFFF));
    lettering_close(lettering);
    return rimmed(letters, face);
}
