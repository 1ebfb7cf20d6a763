#include "dreamfactory/formats/troupe.h"

#include <stdio.h>

static void read_pose(DfParser *parser, Reader r, const char *label, DfPose *pose) {
    pose->length = 1;
    if (r.size == 0)
        return;
    int length = df_i16_at(r, 0x70);
    pose->length = CLAMP(length, 1, DF_PLAY_LIST_SIZE);
    for (int i = 0; i < pose->length && length > 0; i++)
        pose->steps[i] = df_i16_at(r, 0x2E + (size_t)i * 2) - 1;
    DfTable table = df_table_at(r, 0x76, df_i32_at(r, 0x72), 44);
    pose->pictures = ARENA_NEW(parser->arena, DfPosePicture, (size_t)table.count);
    pose->picture_count = table.count;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        pose->pictures[i] = (DfPosePicture){.sprite = df_claim(parser, df_i32_at(record, 0), DF_ROLE_SPRITE, label),
                                            .step = df_i16_at(record, 8),
                                            .angle = df_i16_at(record, 0x28),
                                            .distance = df_i16_at(record, 0x2A)};
    }
}

static void read_part(DfParser *parser, Reader r, DfPart *part) {
    DF_STRING_AT(r, 0x2A, part->name);
    DF_STRING_AT(r, 0x3A, part->set);
    DF_STRING_AT(r, 0x4A, part->star);
    part->script = df_claim(parser, df_i32_at(r, 0x26), DF_ROLE_SCRIPT, part->name);
    DfTable table = df_table_at(r, 0x5E, df_i32_at(r, 0x5A), 32);
    part->poses = ARENA_NEW(parser->arena, DfPose, (size_t)table.count);
    part->pose_count = table.count;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        DfPose *pose = &part->poses[i];
        char label[2 * DF_NAME_SIZE];
        DF_STRING_AT(record, 16, pose->name);
        snprintf(label, sizeof label, "%s %s", part->name, pose->name);
        read_pose(parser, df_follow(parser, df_i32_at(record, 0), label), label, pose);
    }
}

void df_troupe_read(DfParser *parser, DfTroupe *out) {
    Reader header = df_parser_header(parser, 0);
    out->palette = df_parser_palette(parser, header, 0x24);
    DF_STRING_AT(header, 0x928, out->name);
    out->script = df_claim(parser, df_i32_at(header, 0x924), DF_ROLE_SCRIPT, out->name);
    DfTable table = df_table_at(header, 0x93C, df_i32_at(header, 0x938), 16);
    out->parts = ARENA_NEW(parser->arena, DfPart, (size_t)table.count);
    for (int i = 0; i < table.count; i++) {
        int32_t reference = df_i32_at(df_record(&table, i), 0);
        Reader member = df_follow(parser, reference, "member");
        if (member.size == 0)
            continue;
        out->parts[out->part_count].container = reference;
        read_part(parser, member, &out->parts[out->part_count++]);
    }
}
