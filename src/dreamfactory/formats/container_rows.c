#include "dreamfactory/formats/audio.h"
#include "dreamfactory/formats/mentions.h"
#include "dreamfactory/formats/palette.h"
#include "dreamfactory/formats/rows.h"
#include "dreamfactory/formats/sprite.h"
#include "dreamfactory/formats/timeline.h"

#include <stdio.h>
#include <string.h>

enum { THUMBNAIL_BYTES = DF_THUMBNAIL_SIDE * DF_THUMBNAIL_SIDE };

static DfFileState *file_of(const Node *container) {
    return container->parent->state;
}

static const DfUse *use_of(const Node *container) {
    return &file_of(container)->document->uses[container->entry.id];
}

static Reader read_container(const Node *node, Arena *arena, Fault *fault) {
    return df_file_read(file_of(node)->document->file, node->entry.id, arena, fault);
}

static bool make_picture(const Node *container, int width, int height, unsigned planes, const uint8_t *pixels,
                         Picture *out, Fault *fault) {
    if (!picture_create(out, width, height, PLANE_INDEXED | planes, container->path, fault))
        return false;
    memcpy(out->indexed, pixels, picture_pixels(out));
    if (use_of(container)->palette)
        df_palette_as_shown(use_of(container)->palette, &out->palette);
    return true;
}

/* Decodes what the picture builds on, unless the buffer holds that already. */
static bool decode_in_order(DfFileState *state, int id, Fault *fault) {
    ARRAY(int) chain = {0};
    int link = id;
    for (; link != 0 && link != state->decoded; link = state->document->uses[link].previous)
        ARRAY_PUSH(&chain, link);
    if (link == 0)
        df_frame_clear(&state->frame);
    while (chain.count > 0 && !fault->failed)
        df_frame_load(&state->frame, state->document->file, chain.items[--chain.count], fault);
    state->decoded = fault->failed ? 0 : id;
    ARRAY_FREE(&chain);
    return !fault->failed;
}

static bool frame_picture(Node *node, Picture *out, Fault *fault) {
    const DfFrameBuffer *frame = &file_of(node)->frame;
    if (!decode_in_order(file_of(node), (int)node->entry.id, fault))
        return false;
    if (!frame->storage)
        return picture_create(out, 0, 0, PLANE_INDEXED, node->path, fault);
    if (!make_picture(node, frame->width, frame->height, frame->has_depth ? PLANE_DEPTH : 0, frame->pixels, out, fault))
        return false;
    if (frame->has_depth)
        memcpy(out->depth, frame->depth, picture_pixels(out));
    return true;
}

static bool sprite_picture(Node *node, Picture *out, Fault *fault) {
    Arena scratch = {0};
    Reader r = read_container(node, &scratch, fault);
    DfSprite sprite;
    if (df_sprite_decode(&r, &scratch, &sprite) &&
        make_picture(node, sprite.width, sprite.height, PLANE_MASK, sprite.pixels, out, fault))
        memcpy(out->mask, sprite.mask, picture_pixels(out));
    arena_free(&scratch);
    return !fault->failed;
}

static bool sprite_facts(Node *node, Facts *facts, Fault *fault) {
    DfPoint origin = df_point_at(read_container(node, &node->arena, fault), 4);
    facts_number(facts, "origin_x", origin.x);
    facts_number(facts, "origin_y", origin.y);
    return !fault->failed;
}

static Sound *open_sound(Node *node, Fault *fault) {
    Samples samples;
    bool loaded = df_audio_load(file_of(node)->document->file, (int)node->entry.id, &samples, fault);
    return loaded ? sound_of_samples(&samples) : NULL;
}

static bool list_blocks(Node *node, Fault *fault) {
    Arena scratch = {0};
    Reader r = read_container(node, &scratch, fault);
    DfAudioHeader header;
    int count = r.size > 0 && df_audio_header(r, &header) ? header.block_count : 0;
    DfTable starts = df_table_at(r, DF_AUDIO_BLOCK_TABLE, count, 4);
    for (int i = 0; i < starts.count; i++) {
        uint32_t start = (uint32_t)df_i32_at(df_record(&starts, i), 0);
        uint64_t end = i + 1 < starts.count ? (uint32_t)df_i32_at(df_record(&starts, i + 1), 0) : r.size;
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        if (start <= end && end <= r.size)
            node_add_entry(node, (Entry){.name = name, .size = end - start, .offset = start, .kind = KIND_DATA});
    }
    arena_free(&scratch);
    return !fault->failed;
}

static bool open_part(Node *node, Node *child, const Format *format, Fault *fault) {
    child->format = format;
    child->stored = source_slice(node->stored, child->entry.offset, child->entry.size, child->path, fault);
    return child->stored != NULL;
}

static bool open_block(Node *node, Node *child, Fault *fault) {
    static const Format block_row = {"dreamfactory-block", "Block of a DreamFactory sound", .kind = KIND_DATA};
    return open_part(node, child, &block_row, fault);
}

static Sound *open_theme(Node *node, Fault *fault) {
    const DfDocument *document = file_of(node)->document;
    DfParser parser = df_parser_begin(document->file, &node->arena, fault);
    parser.base = use_of(node)->base;
    DfTheme theme;
    df_theme_read(&parser, (int32_t)node->entry.id - parser.base, document->kind == DF_KIND_MOVIE, &theme);
    return df_parser_end(&parser) ? df_theme_sound(document->file, &theme, false, 0, fault) : NULL;
}

static bool open_script(Node *node, Fault *fault) {
    node->state = ARENA_NEW(&node->arena, DfScript, 1);
    df_script_read(read_container(node, &node->arena, fault), &node->arena, node->state);
    return !fault->failed;
}

static bool script_text(Node *node, Buffer *out, Fault *fault) {
    const DfDocument *document = file_of(node)->document;
    Buffer text = {0};
    df_script_print(node->state, document->version, &text);
    df_text_decode(out, document->encoding, buffer_string(&text));
    buffer_free(&text);
    return !fault->failed;
}

static bool lacks(Node *file, const char *name) {
    DfFileState *state = file->state;
    Node *sibling = node_sibling(file, name);
    node_release(sibling);
    if (sibling)
        return false;
    if (!state->sought_install)
        state->has_install = df_install_around(file, &state->install);
    state->sought_install = true;
    return !state->has_install || df_install_lacks(&state->install, name);
}

static bool lint_script(Node *node, Lint *lint, Fault *fault) {
    const DfScript *script = node->state;
    for (const DfToken *token = script->tokens; token->kind != DF_TOKEN_END; token++)
        if (token->kind == DF_TOKEN_BROKEN)
            lint_warn(lint, node->path, token->line, "a string lies outside the script");
    for (int at = df_next_mention(script, -1); at >= 0; at = df_next_mention(script, at))
        if (lacks(node->parent, script->tokens[at].text))
            lint_warn(lint, node->path, script->tokens[at].line, "names %s, which is missing from this copy",
                      script->tokens[at].text);
    return !fault->failed;
}

static bool table_facts(Node *node, Facts *facts, Fault *fault) {
    facts_text(facts, "note", "read as part of %s", node->parent->entry.name);
    return !fault->failed;
}

static bool thumbnail_picture(Node *node, Picture *out, Fault *fault) {
    Bytes pixels;
    return node_bytes(node, &pixels, fault) &&
           make_picture(node->parent, DF_THUMBNAIL_SIDE, DF_THUMBNAIL_SIDE, 0, pixels.data, out, fault);
}

static bool thumbnail_facts(Node *node, Facts *facts, Fault *fault) {
    facts_text(facts, "note", "inferred: the engine never reads these %d bytes", (int)node->entry.size);
    return !fault->failed;
}

static bool list_thumbnail(Node *node, Fault *fault) {
    if (node->entry.size >= DF_THUMBNAIL_OFFSET + THUMBNAIL_BYTES)
        node_add_entry(node,
                       (Entry){"0", "thumbnail (inferred)", THUMBNAIL_BYTES, DF_THUMBNAIL_OFFSET, 0, KIND_PICTURE});
    return !fault->failed;
}

static bool open_thumbnail(Node *node, Node *child, Fault *fault) {
    static const Format thumbnail_row = {"dreamfactory-thumbnail", "Editor's thumbnail (inferred)", KIND_PICTURE,
                                         .picture = thumbnail_picture, .facts = thumbnail_facts};
    return open_part(node, child, &thumbnail_row, fault);
}

const Format *df_container_format(DfRole role) {
    static const Format rows[DF_ROLE_COUNT] = {
        [DF_ROLE_NONE] = {"dreamfactory-container", "DreamFactory container", .kind = KIND_DATA},
        [DF_ROLE_TABLE] = {"dreamfactory-table", "DreamFactory table", KIND_DATA, .facts = table_facts},
        [DF_ROLE_PICTURE] = {"dreamfactory-frame", "DreamFactory frame", KIND_PICTURE, .picture = frame_picture},
        [DF_ROLE_SPRITE] = {"dreamfactory-sprite", "DreamFactory sprite", KIND_PICTURE, .picture = sprite_picture,
                            .facts = sprite_facts},
        [DF_ROLE_SOUND] = {"dreamfactory-sound", "DreamFactory sound", KIND_SOUND, .sound = open_sound,
                           .list = list_blocks, .open_child = open_block},
        [DF_ROLE_SCRIPT] = {"dreamfactory-script", "DreamFactory script", KIND_SCRIPT, .open = open_script,
                            .text = script_text, .lint = lint_script},
        [DF_ROLE_THEME] = {"dreamfactory-theme", "DreamFactory theme", KIND_SOUND, .sound = open_theme},
        [DF_ROLE_FRAME_LOGIC] = {"dreamfactory-logic", "Logic of a DreamFactory movie frame", KIND_DATA,
                                 .list = list_thumbnail, .open_child = open_thumbnail},
    };
    return &rows[role];
}
