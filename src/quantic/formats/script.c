#include "quantic/formats/script.h"

#include "base/text.h"
#include "base/unicode.h"
#include "quantic/formats/lua/decompile.h"
#include "quantic/formats/order.h"

#include <string.h>

enum { LARGEST_SEARCHED = 64 << 20, MOST_DAMAGED_SCRIPTS = 16 };

const void *qd_read_own_script(Reader *r, QdObject *object, uint32_t version) {
    (void)object, (void)version;
    qd_read_sized(r);
    return NULL;
}

const void *qd_read_script_bundle(Reader *r, QdObject *object, uint32_t version) {
    (void)object, (void)version;
    enum { KEY_SIZE = 8, ATTACHMENT_HEADER_SIZE = 30 };
    for (uint32_t scripts = reader_u32(r); scripts > 0 && reader_ok(r); scripts--) {
        reader_skip(r, KEY_SIZE);
        qd_read_sized(r);
        for (uint32_t attached = reader_u32(r); attached > 0 && reader_ok(r); attached--) {
            reader_skip(r, ATTACHMENT_HEADER_SIZE);
            qd_read_sized(r);
        }
    }
    return NULL;
}

/* Where `text` next stands at or after `from`, or the end. */
static size_t find_text(Bytes bytes, size_t from, const char *text) {
    size_t length = strlen(text);
    while (from + length <= bytes.size) {
        const uint8_t *first = memchr(bytes.data + from, *text, bytes.size - length + 1 - from);
        if (!first)
            break;
        from = (size_t)(first - bytes.data);
        if (memcmp(first, text, length) == 0)
            return from;
        from++;
    }
    return bytes.size;
}

/* A damaged script is taken to reach the end, so that opening it tells of the damage. */
static void find_compiled(Bytes bytes, QdScripts *out) {
    int damaged = 0;
    for (size_t at = find_text(bytes, 0, LUA_CHUNK_SIGNATURE); at < bytes.size && damaged < MOST_DAMAGED_SCRIPTS;) {
        Bytes rest = {bytes.data + at, bytes.size - at};
        size_t size = lua_chunk_size(rest);
        ARRAY_PUSH(out, (Bytes){rest.data, size ? size : rest.size});
        damaged += size == 0;
        at = find_text(bytes, at + MAX(size, 1), LUA_CHUNK_SIGNATURE);
    }
}

static bool is_text(uint8_t c) {
    return c >= ' ' || c == '\t' || c == '\n' || c == '\r';
}

static Bytes longest_text(Bytes bytes, size_t from) {
    Bytes longest = {0};
    for (size_t start = from, end; start < bytes.size; start = end + 1) {
        for (end = start; end < bytes.size && is_text(bytes.data[end]);)
            end++;
        if (end - start > longest.size)
            longest = (Bytes){bytes.data + start, end - start};
    }
    return longest;
}

/* The run may begin with the last bytes of its own length, and go on into the next chunk's tag. */
static Bytes trim_to_stated_length(Bytes run, bool big_endian) {
    for (size_t skip = 0; skip < 4 && skip < run.size; skip++) {
        uint32_t stated = qd_load_u32(run.data + skip - 4, big_endian);
        size_t left = run.size - skip;
        if (stated <= left + 1 && stated + (size_t)QD_TAG_SIZE >= left)
            return (Bytes){run.data + skip, MIN(stated, left)};
    }
    return run;
}

static void find_source(Bytes bytes, bool big_endian, QdScripts *out) {
    size_t retail = find_text(bytes, 0, "SCRIPT  ");
    size_t ours = find_text(bytes, 0, "OH_SCRPT");
    Bytes run = longest_text(bytes, MIN(retail, ours) + QD_TAG_SIZE);
    if (!run.data)
        return;
    run = trim_to_stated_length(run, big_endian);
    /* A script's name is text too, but no statement. */
    if (memchr(run.data, '(', run.size) || memchr(run.data, '=', run.size))
        ARRAY_PUSH(out, run);
}

bool qd_find_scripts(const QdObject *object, QdScripts *out, Fault *fault) {
    Source *source = node_source(object->node, fault);
    Bytes bytes;
    if (!source || source->size > LARGEST_SEARCHED || !node_bytes(object->node, &bytes, fault))
        return !fault->failed;
    QdChunkHeader header = {.big_endian = object->big_endian};
    if (!object->is_member)
        qd_chunk_header_peek(source, 0, true, &header);
    size_t before = out->count;
    find_compiled(bytes, out);
    if (out->count == before)
        find_source(bytes, header.big_endian, out);
    return true;
}

bool qd_holds_scripts(const QdObject *object) {
    QdScripts scripts = {0};
    Fault told_when_opened = {0};
    qd_find_scripts(object, &scripts, &told_when_opened);
    bool holds = scripts.count > 0;
    ARRAY_FREE(&scripts);
    return holds;
}

static bool script_text(Bytes script, const char *path, Buffer *out, Fault *fault) {
    if (lua_is_chunk(script))
        return lua_decompile(script, path, out, fault);
    if (utf8_valid(script))
        buffer_append(out, script.data, script.size);
    else
        unicode_from_text_file(out, script, CODE_PAGE_1252);
    return true;
}

static bool write_script(Node *node, Buffer *out, Fault *fault) {
    Bytes bytes;
    return node_bytes(node, &bytes, fault) && script_text(bytes, node->path, out, fault);
}

static bool is_chunk(Node *node, Bytes head) {
    (void)node;
    return lua_is_chunk(head);
}

static bool is_source(Node *node, Bytes head) {
    return text_ends_with(node->entry.name, ".lua") && !lua_is_chunk(head);
}

const Format qd_lua_chunk_format = {
    .name = "luac", .title = "Compiled Lua 5.1", .kind = KIND_SCRIPT, .recognise = is_chunk, .text = write_script};

const Format qd_lua_source_format = {
    .name = "lua", .title = "Lua source", .kind = KIND_SCRIPT, .recognise = is_source, .text = write_script};

static bool list_scripts(Node *node, Fault *fault) {
    QdScripts scripts = {0};
    Bytes bytes;
    if (!qd_object_list(node, fault) || !node_bytes(node, &bytes, fault) ||
        !qd_find_scripts(node->state, &scripts, fault))
        return false;
    for (size_t i = 0; i < scripts.count; i++)
        node_add_entry(node, (Entry){.name = arena_format(&node->arena, "script-%zu", i),
                                     .size = scripts.items[i].size,
                                     .offset = (uint64_t)(scripts.items[i].data - bytes.data),
                                     .kind = KIND_SCRIPT});
    ARRAY_FREE(&scripts);
    return true;
}

static bool open_script(Node *node, Node *child, Fault *fault) {
    Bytes bytes;
    if (child->entry.kind != KIND_SCRIPT)
        return qd_object_open_part(node, child, fault);
    if (!node_bytes(node, &bytes, fault))
        return false;
    Bytes script = {bytes.data + child->entry.offset, (size_t)child->entry.size};
    child->format = lua_is_chunk(script) ? &qd_lua_chunk_format : &qd_lua_source_format;
    child->stored = source_slice(node_source(node, fault), child->entry.offset, script.size, child->path, fault);
    return child->stored != NULL;
}

/* Numbers go on from the bulk parts', which come first. */
static const Entry *find_by_number(Node *node, const char *name) {
    int64_t number = 0;
    return text_to_integer(name, 0, (int64_t)node->entries.count - 1, &number) ? &node->entries.items[number] : NULL;
}

static bool write_scripts(Node *node, Buffer *out, Fault *fault) {
    QdScripts scripts = {0};
    qd_find_scripts(node->state, &scripts, fault);
    for (size_t i = 0; i < scripts.count && !fault->failed; i++) {
        if (scripts.count > 1)
            buffer_format(out, "%s-- script-%zu\n", i ? "\n" : "", i);
        script_text(scripts.items[i], node->path, out, fault);
    }
    ARRAY_FREE(&scripts);
    return !fault->failed;
}

const Format qd_scripted_format = {.name = "scripted",
                                   .title = "Communicator with scripts",
                                   .kind = KIND_ARCHIVE,
                                   .open = qd_object_open,
                                   .list = list_scripts,
                                   .open_child = open_script,
                                   .alias = find_by_number,
                                   .text = write_scripts,
                                   .facts = qd_object_facts,
                                   .lint = qd_object_lint};
