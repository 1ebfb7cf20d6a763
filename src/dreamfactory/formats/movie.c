#include "dreamfactory/formats/movie.h"
#include "base/array.h"
#include "base/limits.h"
#include <stdio.h>

enum { REGION_COUNT = 0x442, REGIONS = 0x446, LONGEST_HOLD = 60 * 60 * 60 };

static int hold_at(Reader r, size_t offset) {
    int32_t ticks = df_i32_at(r, offset);
    return CLAMP(ticks, 0, LONGEST_HOLD);
}

static DfAction read_action(Reader r, size_t names) {
    DfAction action = {.kind = df_i16_at(r, 0)};
    DF_STRING_AT(r, names, action.sound);
    DF_STRING_AT(r, names + DF_NAME_SIZE, action.movie);
    DF_STRING_AT(r, names + (size_t)2 * DF_NAME_SIZE, action.target);
    return action;
}

static void read_logic(DfParser *parser, Reader logic, DfMovieFrame *frame) {
    frame->action = read_action(logic, 0x12);
    frame->hold = hold_at(logic, 2);
    frame->flags = df_u8_at(logic, 6);
    frame->transition = df_i16_at(logic, 0x0C);
    frame->cell_size = df_i16_at(logic, 0x10);
    DfTable table = df_table_at(logic, REGIONS, logic.size < REGIONS ? 0 : df_i32_at(logic, REGION_COUNT), 64);
    frame->regions = ARENA_NEW(parser->arena, DfRegion, (size_t)table.count);
    frame->region_count = table.count;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        frame->regions[i] = (DfRegion){df_rect_field(record, 8), df_u8_at(record, 2), read_action(record, 16)};
    }
}

static void read_frame(DfParser *parser, Reader record, DfMovieFrame *frame, int *previous) {
    DF_STRING_AT(record, 26, frame->name);
    frame->changed = df_rect_field(record, 4);
    frame->picture = df_claim_picture(parser, df_i32_at(record, 12), frame->name, previous);
    int logic_id = df_claim(parser, df_i32_at(record, 16), DF_ROLE_FRAME_LOGIC, frame->name);
    Reader logic = df_parser_read(parser, logic_id ? logic_id : -1);
    if (logic.size > 0)
        read_logic(parser, logic, frame);
}

static void make_frames(DfParser *parser, DfSegment *segment, int count) {
    segment->frames = ARENA_NEW(parser->arena, DfMovieFrame, (size_t)count);
    segment->frame_count = count;
    for (int i = 0; i < count; i++) {
        segment->frames[i].action.kind = i + 1 < count ? DF_ACTION_NEXT : DF_ACTION_END_SEGMENT;
        segment->frames[i].transition = DF_TRANSITION_CUT;
    }
}

static void read_cues(DfParser *parser, int32_t reference, DfSegment *segment) {
    DfTable table = df_follow_list(parser, reference, "cues", 0, 4, 28);
    segment->cues = ARENA_NEW(parser->arena, DfCue, (size_t)table.count);
    segment->cue_count = table.count;
    for (int i = 0; i < table.count; i++) {
        segment->cues[i].tick = df_i32_at(df_record(&table, i), 0);
        DF_STRING_AT(df_record(&table, i), 12, segment->cues[i].frame);
    }
}

/* Each returns the number of the next segment's header. */
static int32_t read_segment(DfParser *parser, Reader header, DfSegment *segment, int *previous) {
    segment->flags = df_i32_at(header, 0x18);
    segment->least_ticks = hold_at(header, 0x1C);
    segment->corner = (DfPoint){df_i16_at(header, 0x24), df_i16_at(header, 0x26)};
    DF_STRING_AT(header, 0x40, segment->action_frames[0]);
    DF_STRING_AT(header, 0x50, segment->action_frames[1]);
    segment->palette = df_parser_palette(parser, header, 0x6C);
    segment->height = df_i16_at(header, 0x870);
    segment->width = df_i16_at(header, 0x872);
    df_sound_list_read(parser, df_i32_at(header, 0x60), DF_MOVIE_SOUND_RECORD, &segment->sounds);
    df_theme_read(parser, df_i32_at(header, 0x64), true, &segment->theme);
    read_cues(parser, df_i32_at(header, 0x68), segment);
    DfTable table = df_table_at(header, 0x87C, df_i32_at(header, 0x878), 42);
    make_frames(parser, segment, table.count);
    for (int i = 0; i < table.count; i++)
        read_frame(parser, df_record(&table, i), &segment->frames[i], previous);
    return df_i32_at(header, 0x2C);
}

/* A frame gives its sound's container, with a sign that says only when the original loaded it. The number serves as the
 * sound's name. */
static void read_dust_sound(DfParser *parser, Reader record, DfSoundList *sounds, DfMovieFrame *frame) {
    int32_t reference = df_i32_at(record, 0x20);
    int container =
        df_claim(parser, reference < 0 && reference > INT32_MIN ? -reference : reference, DF_ROLE_SOUND, NULL);
    frame->flags = df_i16_at(record, 6) & DF_FRAME_AWAITS_VOICE;
    if (!container)
        return;
    DfSoundEntry *entry = &sounds->items[sounds->count++];
    entry->container = container;
    snprintf(entry->name, sizeof entry->name, "%d", container);
    DF_COPY(frame->action.sound, entry->name);
}

static int32_t read_dust_segment(DfParser *parser, Reader header, DfSegment *segment, int *previous) {
    segment->flags = DF_SEGMENT_ESCAPES;
    segment->sees_through = true;
    segment->height = df_i16_at(header, 0x22);
    segment->width = df_i16_at(header, 0x24);
    segment->least_ticks = hold_at(header, 0x26);
    segment->palette = df_parser_palette(parser, header, 0x3E);
    DfTable table = df_table_at(header, 0x8C2, df_i16_at(header, 0x18), 80);
    make_frames(parser, segment, table.count);
    segment->sounds.items = ARENA_NEW(parser->arena, DfSoundEntry, (size_t)table.count);
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        read_dust_sound(parser, record, &segment->sounds, &segment->frames[i]);
        segment->frames[i].hold = hold_at(record, 2);
        segment->frames[i].changed = (DfRect){0, 0, segment->width, segment->height};
        segment->frames[i].picture = df_claim_picture(parser, df_i16_at(record, 0x1C), NULL, previous);
    }
    return df_i32_at(header, 0x36);
}

void df_movie_read(DfParser *parser, DfMovie *out) {
    const char *name = parser->file->source->name;
    ARRAY(DfSegment) segments = {0};
    bool *seen = ARENA_NEW(&parser->scratch, bool, (size_t)parser->file->count + 1);
    int previous = 0;
    do {
        seen[parser->base] = true;
        DfSegment *segment = ARRAY_ADD(&segments);
        Reader header = df_parser_header(parser, parser->base);
        int32_t next = (parser->version == 1 ? read_dust_segment : read_segment)(parser, header, segment, &previous);
        limit_movie_frame((uint16_t)segment->width, (uint16_t)segment->height, name, parser->fault);
        if (next < 0 || next >= parser->file->count || (next > 0 && seen[next]))
            fault_in(parser->fault, name, "segment %zu leads to container %d, which is missing or makes a cycle",
                     segments.count, next);
        parser->base = parser->fault->failed ? 0 : next;
    } while (parser->base != 0);
    out->segments = arena_copy(parser->arena, segments.items, segments.count * sizeof(DfSegment));
    out->segment_count = (int)segments.count;
    ARRAY_FREE(&segments);
}
