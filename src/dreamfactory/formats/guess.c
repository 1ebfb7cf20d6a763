#include "dreamfactory/formats/guess.h"
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/formats/script.h"
#include "dreamfactory/formats/sprite.h"

enum { LARGEST_GUESSED_SIDE = 1024, MOST_PADDING = 3 };

static bool is_sound(Reader r) {
    Samples samples = {0};
    bool decodes = df_audio_decode(r, &samples) && samples.frames > 0;
    samples_free(&samples);
    return decodes;
}

static bool is_script(Reader r, Arena *scratch) {
    DfScript script;
    df_script_read(r, scratch, &script);
    return df_script_is_plausible(&script);
}

static bool has_picture_size(Reader r) {
    DfPoint size = df_point_at(r, 0);
    return size.x > 0 && size.y > 0 && size.x <= LARGEST_GUESSED_SIDE && size.y <= LARGEST_GUESSED_SIDE;
}

static bool is_sprite(Reader r, Arena *scratch) {
    DfSprite sprite;
    return has_picture_size(r) && df_sprite_decode(&r, scratch, &sprite) && reader_left(&r) <= MOST_PADDING;
}

/* The reader, with its fault forgotten for another attempt. */
static Reader afresh(Reader r) {
    r.fault->failed = false;
    return r;
}

static DfRole guess_role(Reader r, DfFrameBuffer *frame, Arena *scratch) {
    if (is_sound(r))
        return DF_ROLE_SOUND;
    if (is_script(afresh(r), scratch))
        return DF_ROLE_SCRIPT;
    if (is_sprite(afresh(r), scratch))
        return DF_ROLE_SPRITE;
    return has_picture_size(afresh(r)) && df_frame_decode(frame, r) ? DF_ROLE_PICTURE : DF_ROLE_NONE;
}

void df_guess_roles(DfFile *file, DfUse *uses, const Palette *palette) {
    DfFrameBuffer frame = {0};
    int previous = 0;
    for (int id = 1; id < file->count; id++) {
        Fault ignored = {0};
        if (uses[id].role != DF_ROLE_NONE || !df_file_slot(file, id, &ignored))
            continue;
        Arena scratch = {0};
        DfRole role = guess_role(df_file_read(file, id, &scratch, &ignored), &frame, &scratch);
        uses[id] =
            (DfUse){.role = role, .label = uses[id].label, .palette = palette, .previous = previous, .guessed = true};
        if (role == DF_ROLE_PICTURE)
            previous = id;
        arena_free(&scratch);
    }
    df_frame_free(&frame);
}
