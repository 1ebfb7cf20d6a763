#include "dreamfactory/writers/documents.h"

enum { SCRIPTS = 2, STANCES = 3, TRACK_RECORD = 262 };

static const DfRect picture_rect = {0, 0, DF_WRITTEN_WIDTH, DF_WRITTEN_ROOM_HEIGHT};

int df_add_animation(DfWriter *writer, const DfLayerPose *layers, int records) {
    int id;
    DfBlock *block = df_writer_add(writer, 0, &id);
    for (size_t record = 0; record < (size_t)records; record++) {
        df_put_rect(block, record * DF_ANIMATION_RECORD + 8, picture_rect);
        for (size_t layer = 0; layer < DF_PUPPET_LAYERS; layer++, layers++) {
            size_t at = record * DF_ANIMATION_RECORD + 16 + layer * 6;
            df_put_i16(block, at, layers->picture);
            df_put_point(block, at + 2, layers->position);
        }
    }
    return id;
}

static int add_stance(DfWriter *writer, const DfTrack *tracks) {
    int id;
    DfBlock *block = df_writer_add(writer, 0x16 + DF_PUPPET_LAYERS * TRACK_RECORD, &id);
    for (size_t layer = 0; layer < DF_PUPPET_LAYERS; layer++) {
        size_t at = 0x16 + layer * TRACK_RECORD;
        df_put_i16(block, at, tracks[layer].count);
        df_put_point(block, at + 2, tracks[layer].home);
        for (int i = 0; i < tracks[layer].count; i++)
            df_put_i32(block, at + 6 + (size_t)i * 4, tracks[layer].sprites[i]);
    }
    return id;
}

static void put_lines(DfBlock *header, const DfPuppet *puppet) {
    df_put_i16(header, 0x86E, puppet->line_count);
    for (int i = 0; i < puppet->line_count; i++) {
        const DfLine *line = &puppet->lines[i];
        size_t at = 0x870 + (size_t)i * 312;
        df_put_i16(header, at + 6, line->length);
        df_put_i32(header, at + 8, line->sound);
        df_put_i32(header, at + 12, line->animation);
        df_put_string(header, at + 24, line->text, DF_TEXT_SIZE);
        df_put_string(header, at + 280, line->name, DF_LONG_NAME_SIZE);
    }
}

void df_finish_puppet(DfWriter *writer, const DfPuppet *puppet, Buffer *out) {
    DfBlock *header = writer->blocks.items[0];
    DfBlock *scripts = writer->blocks.items[SCRIPTS];
    DfBlock *stances = writer->blocks.items[STANCES];
    df_put_rect(header, 0x22, picture_rect);
    df_put_palette(header, 0x3A, puppet->palette);
    for (size_t i = 0; i < DF_IDLE_LINES; i++) {
        df_put_i32(header, 0x83A + i * 4, puppet->idle_least[i]);
        df_put_i32(header, 0x84A + i * 4, puppet->idle_most[i]);
    }
    df_put_i32(header, 0x85A, puppet->backdrop);
    df_put_string(header, 0x85E, puppet->name, DF_NAME_SIZE);
    put_lines(header, puppet);
    df_put_i16(scripts, 0x16, puppet->script_count);
    for (int i = 0; i < puppet->script_count; i++) {
        df_put_i32(scripts, 0x18 + (size_t)i * 40, puppet->scripts[i].script);
        df_put_string(scripts, 0x18 + (size_t)i * 40 + 8, puppet->scripts[i].name, DF_LONG_NAME_SIZE);
    }
    buffer_extend(&stances->bytes, 0x26 + DF_STANCE_CHANGES * TRACK_RECORD);
    df_put_i32(stances, 0x16, add_stance(writer, puppet->stances[0]));
    df_finish_file(writer, out);
}
