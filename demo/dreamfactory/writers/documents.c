/* What every kind shares, and the kinds that are one or two tables. */
#include "dreamfactory/writers/documents.h"

#include "dreamfactory/writers/assembler.h"

DfWriter df_begin_file(DfKind kind) {
    DfWriter writer = {0};
    df_put_i32(df_writer_add(&writer, 0, NULL), 0, DF_VERSION_TITANIC << 16);
    for (int fixed = kind == DF_KIND_BOOT || kind == DF_KIND_PUPPET ? 3 : 0; fixed > 0; fixed--)
        df_writer_add(&writer, 0, NULL);
    return writer;
}

void df_finish_file(DfWriter *writer, Buffer *out) {
    df_writer_finish(writer, "APPLAPPL", out);
}

int df_add_frame(DfWriter *writer, const DfFrameSource *source) {
    int id;
    df_encode_frame(df_writer_add(writer, 0, &id), source);
    return id;
}

int df_add_sprite(DfWriter *writer, const DfSprite *sprite) {
    int id;
    df_encode_sprite(df_writer_add(writer, 0, &id), sprite);
    return id;
}

int df_add_sound(DfWriter *writer, const Samples *samples) {
    int id;
    df_encode_sound(df_writer_add(writer, 0, &id), samples, 1);
    return id;
}

int df_add_script(DfWriter *writer, const char *text) {
    int id;
    df_assemble(df_writer_add(writer, 0, &id), text);
    return id;
}

void df_finish_boot(DfWriter *writer, DfBoot screen, const char *boot_script, const char *post_script, Buffer *out) {
    DfBlock **blocks = writer->blocks.items;
    df_put_point(blocks[0], 0x10, (DfPoint){.y = DF_WRITTEN_WIDTH, .x = DF_WRITTEN_ROOM_HEIGHT});
    df_put_point(blocks[0], 0x14, (DfPoint){.y = screen.width, .x = screen.height});
    df_assemble(blocks[DF_BOOT_SCRIPT], boot_script);
    df_assemble(blocks[DF_POST_SCRIPT], post_script);
    df_assemble(blocks[DF_SERVER_SCRIPT], "\n");
    df_finish_file(writer, out);
}

int df_add_hotspots(DfWriter *writer, const DfHotspots *hotspots, size_t count_at, size_t first, size_t record,
                    size_t rect_at) {
    int id;
    DfBlock *list = df_writer_add(writer, first + (size_t)hotspots->count * record, &id);
    df_put_i32(list, count_at, hotspots->count);
    for (int i = 0; i < hotspots->count; i++) {
        size_t at = first + (size_t)i * record + rect_at;
        df_put_rect(list, at, hotspots->items[i].rect);
        df_put_i32(list, at + 8, hotspots->items[i].script);
        df_put_string(list, at + 12, hotspots->items[i].name, DF_NAME_SIZE);
    }
    return id;
}

void df_finish_stage(DfWriter *writer, const DfStage *stage, Buffer *out) {
    DfBlock *header = writer->blocks.items[0];
    df_put_point(header, 0x28, (DfPoint){.y = DF_WRITTEN_WIDTH, .x = DF_WRITTEN_HEIGHT});
    df_put_i32(header, 0x2C, stage->script);
    df_put_palette(header, 0x38, stage->palette);
    df_put_string(header, 0x838, stage->name, DF_NAME_SIZE);
    df_put_i32(header, 0x848, stage->flat_count);
    for (int i = 0; i < stage->flat_count; i++) {
        const DfFlat *flat = &stage->flats[i];
        size_t at = 0x84C + (size_t)i * 46;
        df_put_i32(header, at, flat->self_contained);
        df_put_i32(header, at + 6, flat->script);
        df_put_i32(header, at + 10, flat->picture);
        df_put_i32(header, at + 14, df_add_hotspots(writer, &flat->buttons, 0x404, 0x408, 32, 4));
        df_put_point(header, at + 22, (DfPoint){DF_WRITTEN_WIDTH, DF_WRITTEN_HEIGHT});
        df_put_string(header, at + 30, flat->name, DF_NAME_SIZE);
    }
    df_finish_file(writer, out);
}

static int add_pose(DfWriter *writer, const DfPose *pose) {
    int id;
    DfBlock *block = df_writer_add(writer, 0x76, &id);
    for (int i = 0; i < pose->length; i++)
        df_put_i16(block, 0x2E + (size_t)i * 2, pose->steps[i] + 1);
    df_put_i16(block, 0x70, pose->length);
    df_put_i32(block, 0x72, pose->picture_count);
    for (int i = 0; i < pose->picture_count; i++) {
        size_t at = 0x76 + (size_t)i * 44;
        df_put_i32(block, at, pose->pictures[i].sprite);
        df_put_i16(block, at + 8, pose->pictures[i].step);
        df_put_i16(block, at + 0x28, pose->pictures[i].angle);
        df_put_i16(block, at + 0x2A, pose->pictures[i].distance);
    }
    return id;
}

static int add_part(DfWriter *writer, const DfPart *part) {
    int id;
    DfBlock *block = df_writer_add(writer, 0, &id);
    df_put_i32(block, 0x26, part->script);
    df_put_string(block, 0x2A, part->name, DF_NAME_SIZE);
    df_put_string(block, 0x3A, part->set, DF_NAME_SIZE);
    df_put_string(block, 0x4A, part->star, DF_NAME_SIZE);
    df_put_i32(block, 0x5A, part->pose_count);
    for (int i = 0; i < part->pose_count; i++) {
        df_put_i32(block, 0x5E + (size_t)i * 32, add_pose(writer, &part->poses[i]));
        df_put_string(block, 0x5E + (size_t)i * 32 + 16, part->poses[i].name, DF_NAME_SIZE);
    }
    return id;
}

void df_finish_troupe(DfWriter *writer, const DfTroupe *troupe, Buffer *out) {
    DfBlock *header = writer->blocks.items[0];
    df_put_palette(header, 0x24, troupe->palette);
    df_put_i32(header, 0x924, troupe->script);
    df_put_string(header, 0x928, troupe->name, DF_NAME_SIZE);
    df_put_i32(header, 0x938, troupe->part_count);
    buffer_extend(&header->bytes, (size_t)troupe->part_count * 16);
    for (int i = 0; i < troupe->part_count; i++)
        df_put_i32(header, 0x93C + (size_t)i * 16, add_part(writer, &troupe->parts[i]));
    df_finish_file(writer, out);
}
