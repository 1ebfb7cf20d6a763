#include "dreamfactory/formats/puppet.h"

enum { REPLIES = 1, SCRIPTS = 2, STANCES = 3, TRACK_RECORD = 262, FIRST_RECORD = 0x16 };

static const char *const layer_names[DF_PUPPET_LAYERS] = {"background", "body",      "head",      "eyes",
                                                          "eyebrows",   "nose",      "jaw",       "left arm",
                                                          "left hand",  "right arm", "right hand"};

static int stance_at(Reader r, size_t offset) {
    int stance = df_i16_at(r, offset);
    return stance >= 0 && stance < DF_PUPPET_STANCES ? stance : 0;
}

static void read_track(DfParser *parser, Reader r, size_t offset, const char *label, DfTrack *track) {
    if (offset + TRACK_RECORD > r.size)
        return;
    int count = df_i16_at(r, offset);
    track->count = CLAMP(count, 0, DF_TRACK_SPRITES);
    track->home = df_point_at(r, offset + 2);
    for (int i = 0; i < track->count; i++)
        track->sprites[i] = df_claim(parser, df_i32_at(r, offset + 6 + (size_t)i * 4), DF_ROLE_SPRITE, label);
}

static void read_stance(DfParser *parser, int32_t reference, DfTrack layers[DF_PUPPET_LAYERS]) {
    Reader stance = df_follow(parser, reference, "stance");
    for (size_t layer = 0; layer < DF_PUPPET_LAYERS; layer++)
        read_track(parser, stance, FIRST_RECORD + layer * TRACK_RECORD, layer_names[layer], &layers[layer]);
}

static void read_stances(DfParser *parser, DfPuppet *puppet) {
    Reader r = df_follow(parser, STANCES, "stances");
    puppet->first_stance = stance_at(r, 0x14);
    for (size_t i = 0; i < DF_PUPPET_STANCES; i++)
        read_stance(parser, df_i32_at(r, FIRST_RECORD + i * 4), puppet->stances[i]);
    for (size_t i = 0; i < DF_STANCE_CHANGES; i++)
        read_track(parser, r, 0x26 + i * TRACK_RECORD, "stance change", &puppet->changes[i]);
}

static void read_lines(DfParser *parser, Reader header, DfPuppet *puppet) {
    DfTable table = df_table_at(header, 0x870, df_i16_at(header, 0x86E), 312);
    puppet->lines = ARENA_NEW(parser->arena, DfLine, (size_t)table.count);
    puppet->line_count = table.count;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        DfLine *line = &puppet->lines[i];
        DF_STRING_AT(record, 24, line->text);
        DF_STRING_AT(record, 280, line->name);
        line->stance = stance_at(record, 0);
        line->length = df_i16_at(record, 6);
        line->sound = df_claim(parser, df_i32_at(record, 8), DF_ROLE_SOUND, line->name);
        line->animation = df_claim(parser, df_i32_at(record, 12), DF_ROLE_TABLE, line->name);
    }
}

static void read_replies(DfParser *parser, DfPuppet *puppet) {
    Reader r = df_follow(parser, REPLIES, "replies");
    DfTable table = df_table_at(r, 0x18, df_i16_at(r, FIRST_RECORD), 296);
    puppet->replies = ARENA_NEW(parser->arena, DfLine, (size_t)table.count);
    puppet->reply_count = table.count;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        DfLine *reply = &puppet->replies[i];
        DF_STRING_AT(record, 8, reply->text);
        DF_STRING_AT(record, 264, reply->name);
        reply->sound = df_claim(parser, df_i32_at(record, 0), DF_ROLE_SOUND, reply->name);
    }
}

static void read_scripts(DfParser *parser, DfPuppet *puppet) {
    Reader r = df_follow(parser, SCRIPTS, "scripts");
    DfTable table = df_table_at(r, 0x18, df_i16_at(r, FIRST_RECORD), 40);
    puppet->scripts = ARENA_NEW(parser->arena, DfPuppetScript, (size_t)table.count);
    puppet->script_count = table.count;
    for (int i = 0; i < table.count; i++) {
        DfPuppetScript *script = &puppet->scripts[i];
        DF_STRING_AT(df_record(&table, i), 8, script->name);
        script->script = df_claim(parser, df_i32_at(df_record(&table, i), 0), DF_ROLE_SCRIPT, script->name);
    }
}

void df_puppet_read(DfParser *parser, DfPuppet *out) {
    Reader header = df_parser_header(parser, 0);
    DF_STRING_AT(header, 0x85E, out->name);
    out->palette = df_parser_palette(parser, header, 0x3A);
    for (size_t i = 0; i < DF_IDLE_LINES; i++) {
        out->idle_least[i] = df_i32_at(header, 0x83A + i * 4);
        out->idle_most[i] = df_i32_at(header, 0x84A + i * 4);
    }
    out->backdrop = df_claim(parser, df_i32_at(header, 0x85A), DF_ROLE_SPRITE, "behind the choices");
    read_lines(parser, header, out);
    read_scripts(parser, out);
    read_stances(parser, out);
    if (df_i16_at(header, 0x20) != 0)
        read_replies(parser, out);
}

static void claim_dust_puppet(DfParser *parser, Reader header) {
    DfPuppet *puppet = ARENA_NEW(&parser->scratch, DfPuppet, 1);
    read_lines(parser, header, puppet);
    read_scripts(parser, puppet);
    read_stance(parser, STANCES, puppet->stances[0]);
}

void df_dust_puppet_survey(DfParser *parser) {
    Reader header = df_parser_header(parser, 0);
    df_parser_palette(parser, header, 0x3A);
    df_parser_attempt(parser, header, claim_dust_puppet);
}

bool df_animation_read(DfFile *file, const DfLine *line, int record, DfLayerPose out[DF_PUPPET_LAYERS], Fault *fault) {
    Arena scratch = {0};
    Reader r = df_file_read(file, line->animation ? line->animation : -1, &scratch, fault);
    int stored = (int)(r.size / DF_ANIMATION_RECORD);
    int count = line->length > 0 ? MIN(line->length, stored) : stored;
    for (size_t layer = 0; layer < DF_PUPPET_LAYERS; layer++) {
        size_t at = count ? (size_t)CLAMP(record, 0, count - 1) * DF_ANIMATION_RECORD + 16 + layer * 6 : 0;
        out[layer] = count ? (DfLayerPose){df_i16_at(r, at), df_point_at(r, at + 2)} : (DfLayerPose){.picture = -1};
    }
    arena_free(&scratch);
    return !fault->failed;
}

const DfTrack *df_stance_change(const DfPuppet *puppet, int from, int to) {
    static const int pair[DF_PUPPET_STANCES][DF_PUPPET_STANCES] = {
        {0, 0, 1, 2}, {0, 0, 3, 4}, {1, 3, 0, 5}, {2, 4, 5, 0}};
    return &puppet->changes[pair[from][to]];
}
