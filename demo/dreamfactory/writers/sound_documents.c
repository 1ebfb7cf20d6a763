/* Banks and movies, which share their tables of sounds. */
#include "dreamfactory/writers/documents.h"

static void put_sounds(DfBlock *block, size_t count_at, const DfSoundList *sounds, size_t record) {
    df_put_i32(block, count_at, sounds->count);
    for (int i = 0; i < sounds->count; i++) {
        size_t at = count_at + 4 + (size_t)i * record;
        df_put_i16(block, at, sounds->items[i].loops ? 2 : 0);
        df_put_i32(block, at + 4, sounds->items[i].container);
        df_put_string(block, at + 10, sounds->items[i].name, DF_NAME_SIZE);
        if (record == DF_MOVIE_SOUND_RECORD)
            df_put_string(block, at + 26, sounds->items[i].then_frame, DF_NAME_SIZE);
    }
}

static int add_sounds(DfWriter *writer, const DfSoundList *sounds, size_t record) {
    int id;
    put_sounds(df_writer_add(writer, 0, &id), 4, sounds, record);
    return id;
}

static int add_theme(DfWriter *writer, const DfTheme *theme) {
    int id;
    DfBlock *block = df_writer_add(writer, 0, &id);
    df_put_i32(block, 0, theme->loop_from);
    df_put_i16(block, 4, theme->order_length);
    for (int i = 0; i < theme->order_length; i++)
        df_put_i16(block, 6 + (size_t)i * 2, theme->order[i] + 1);
    put_sounds(block, 0x10A, &theme->pieces, DF_BANK_RECORD);
    return id;
}

void df_finish_bank(DfWriter *writer, const DfBank *bank, Buffer *out) {
    DfBlock *header = writer->blocks.items[0];
    df_put_i32(header, 0x1C, add_theme(writer, &bank->theme));
    df_put_i32(header, 0x20, add_sounds(writer, &bank->sounds, DF_BANK_RECORD));
    df_put_string(header, 0x24, bank->name, DF_NAME_SIZE);
    df_finish_file(writer, out);
}

static void put_action(DfBlock *block, size_t at, size_t names, const DfAction *action) {
    df_put_i16(block, at, action->kind);
    df_put_string(block, at + names, action->sound, DF_NAME_SIZE);
    df_put_string(block, at + names + DF_NAME_SIZE, action->movie, DF_NAME_SIZE);
    df_put_string(block, at + names + (size_t)2 * DF_NAME_SIZE, action->target, DF_NAME_SIZE);
}

static int add_logic(DfWriter *writer, const DfMovieFrame *frame) {
    int id;
    DfBlock *block = df_writer_add(writer, 0, &id);
    put_action(block, 0, 0x12, &frame->action);
    df_put_i32(block, 2, frame->hold);
    df_put_i16(block, 6, frame->flags);
    df_put_i16(block, 0x0C, frame->transition);
    df_put_i16(block, 0x10, frame->cell_size);
    df_put_i32(block, 0x442, frame->region_count);
    for (int i = 0; i < frame->region_count; i++) {
        size_t at = 0x446 + (size_t)i * 64;
        put_action(block, at, 16, &frame->regions[i].action);
        df_put_i16(block, at + 2, frame->regions[i].flags);
        df_put_rect(block, at + 8, frame->regions[i].rect);
    }
    return id;
}

void df_finish_movie(DfWriter *writer, const DfSegment *segment, Buffer *out) {
    DfBlock *header = writer->blocks.items[0];
    df_put_i32(header, 0x18, segment->flags);
    df_put_i32(header, 0x1C, segment->least_ticks);
    df_put_point(header, 0x24, (DfPoint){.y = segment->corner.x, .x = segment->corner.y});
    df_put_string(header, 0x40, segment->action_frames[0], DF_NAME_SIZE);
    df_put_string(header, 0x50, segment->action_frames[1], DF_NAME_SIZE);
    df_put_i32(header, 0x60, add_sounds(writer, &segment->sounds, DF_MOVIE_SOUND_RECORD));
    df_put_i32(header, 0x64, add_theme(writer, &segment->theme));
    df_put_palette(header, 0x6C, segment->palette);
    df_put_point(header, 0x870, (DfPoint){segment->width, segment->height});
    df_put_i32(header, 0x878, segment->frame_count);
    for (int i = 0; i < segment->frame_count; i++) {
        const DfMovieFrame *frame = &segment->frames[i];
        size_t at = 0x87C + (size_t)i * 42;
        df_put_rect(header, at + 4, frame->changed);
        df_put_i32(header, at + 12, frame->picture);
        df_put_i32(header, at + 16, add_logic(writer, frame));
        df_put_string(header, at + 26, frame->name, DF_NAME_SIZE);
    }
    df_finish_file(writer, out);
}
