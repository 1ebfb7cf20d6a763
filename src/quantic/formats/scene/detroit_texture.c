#include "quantic/formats/scene/detroit_texture.h"

#include "base/endian.h"
#include "codec/dxt.h"
#include "quantic/formats/archive/segs.h"
#include "quantic/formats/archive/set.h"
#include "quantic/formats/scene/texture_packet.h"

#include <string.h>

enum { FIXED_SIZE = 84, FACES_AT = 12, SIX_FACES = 2, ROW_SIZE = 12, MOST_ROWS = 16, ENVELOPE_SIZE = 27 };
enum { TYPE_PIXELS = 2229, TYPE_FINER_PIXELS = 2230, CHANNEL_BLOCK_SIZE = 8 };

typedef enum { PACKED_BYTES, PACKED_DXT, PACKED_CHANNELS } Packing;

typedef struct {
    unsigned number;
    const char *name;
    Packing packing;
    size_t channels; /* of bytes; or of blocks, which are each like DXT5's block of alphas */
    DxtFormat dxt;
} GpuFormat;

static const GpuFormat gpu_formats[] = {
    {0, "BGRA8", PACKED_BYTES, 4},    {5, "DXT1", PACKED_DXT, 0, DXT1}, {6, "DXT3", PACKED_DXT, 0, DXT3},
    {7, "DXT5", PACKED_DXT, 0, DXT5}, {11, "R8", PACKED_BYTES, 1},      {18, "BC4", PACKED_CHANNELS, 1},
    {19, "BC5", PACKED_CHANNELS, 2},
};

typedef struct {
    const GpuFormat *format; /* NULL when not known */
    int width, height, level_count, faces;
    QdRef holders[MOST_ROWS];
    size_t holder_count;
} Texture;

/* Where the top level is. */
typedef struct {
    Source *source;
    bool is_packet;
    QdPacket packet;
} Pixels;

/* The rows end the chunk, and so need none of the tables before them. */
static void read_holders(const Reader *r, Texture *texture) {
    for (size_t back = ROW_SIZE; back <= reader_left(r) && texture->holder_count < MOST_ROWS; back += ROW_SIZE) {
        QdRef ref = {load_u32le(r->data + r->size - back), load_u32le(r->data + r->size - back + 4)};
        if (ref.type != TYPE_PIXELS && ref.type != TYPE_FINER_PIXELS)
            return;
        texture->holders[texture->holder_count++] = ref;
    }
}

const void *qd_read_detroit_texture(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    Texture *texture = ARENA_NEW(object->arena, Texture, 1);
    Reader fixed = reader_part(r, FIXED_SIZE);
    unsigned format = reader_u8(&fixed);
    for (size_t i = 0; i < COUNT_OF(gpu_formats); i++)
        texture->format = gpu_formats[i].number == format ? &gpu_formats[i] : texture->format;
    texture->width = reader_u16(&fixed);
    texture->height = reader_u16(&fixed);
    reader_skip(&fixed, 2);
    texture->level_count = reader_u8(&fixed);
    reader_seek(&fixed, FACES_AT);
    texture->faces = reader_u8(&fixed) == SIX_FACES ? 6 : 1;
    read_holders(r, texture);
    return texture;
}

static uint64_t top_level_size(const Texture *texture) {
    const GpuFormat *format = texture->format;
    if (format->packing == PACKED_BYTES)
        return (uint64_t)texture->width * (uint64_t)texture->height * format->channels;
    return dxt_size(format->dxt, texture->width, texture->height) * MAX(format->channels, 1);
}

static Bytes head_of(Source *source, uint8_t room[QD_PACKET_HEADER_SIZE], Fault *fault) {
    size_t size = (size_t)MIN(source->size, QD_PACKET_HEADER_SIZE);
    return (Bytes){room, source_read(source, 0, room, size, fault) ? size : 0};
}

/* What follows an entry's envelope, unpacked; NULL when the entry is absent or is something else. */
static Source *open_holder(Node *from, QdRef ref, Fault *fault) {
    uint8_t room[QD_PACKET_HEADER_SIZE];
    Node *node = qd_follow(from, ref);
    Source *entry = node ? node_source(node, fault) : NULL;
    Bytes head = entry ? head_of(entry, room, fault) : (Bytes){0};
    Source *inside = NULL;
    if (head.size > ENVELOPE_SIZE && memcmp(head.data, "ETF_RAW", 7) == 0)
        inside = source_slice(entry, ENVELOPE_SIZE, entry->size - ENVELOPE_SIZE, node->path, fault);
    node_release(node);
    if (!inside || qd_wrapper_of(head_of(inside, room, fault)) != QD_WRAPPER_SEGS)
        return inside;
    Source *unpacked = qd_segs_open(inside, QD_ALL_CORES, fault);
    source_release(inside);
    return unpacked;
}

static bool holds_top_level(const Texture *texture, Pixels *pixels, Fault *fault) {
    uint8_t room[QD_PACKET_HEADER_SIZE];
    const QdPacket *packet = &pixels->packet;
    pixels->is_packet = qd_packet_read_header(head_of(pixels->source, room, fault), &pixels->packet) &&
                        packet->width == texture->width && packet->height == texture->height;
    if (pixels->is_packet)
        return packet->coding == QD_PACKET_OF_GPU_BYTES ? texture->format != NULL : qd_packet_has_known_tiles(packet);
    return texture->format && pixels->source->size >= top_level_size(texture);
}

/* The caller releases the source. */
static bool find_pixels(const QdObject *object, Pixels *out, Fault *fault) {
    const Texture *texture = qd_object_data(object, QD_GIVES_DETROIT_TEXTURE);
    for (size_t i = object->part_count > 0 ? 0 : 1; i <= texture->holder_count && !fault->failed; i++) {
        out->source =
            i == 0 ? qd_object_part(object, 0, fault) : open_holder(object->node, texture->holders[i - 1], fault);
        if (out->source && holds_top_level(texture, out, fault))
            return true;
        source_release(out->source);
    }
    return false;
}

/* One channel is grey, and two are red and green. */
static void spread_channels(const uint8_t *from, size_t channels, uint8_t *rgba) {
    static const int sources[][4] = {[1] = {0, 0, 0, -1}, [2] = {0, 1, -1, -1}, [4] = {2, 1, 0, 3}};
    for (size_t i = 0; i < 4; i++)
        rgba[i] = sources[channels][i] >= 0 ? from[sources[channels][i]] : i == 3 ? UINT8_MAX : 0;
}

/* Each channel's blocks are decoded as the alphas of a DXT5 picture, with `picture` as room to work in. The caller
 * frees the result. */
static uint8_t *decode_channels(const uint8_t *blocks, size_t channels, Picture *picture) {
    size_t count = dxt_size(DXT1, picture->width, picture->height) / CHANNEL_BLOCK_SIZE;
    uint8_t *widened = memory_alloc(count, dxt_block_size(DXT5));
    uint8_t *plain = memory_alloc(picture_pixels(picture), channels);
    for (size_t channel = 0; channel < channels; channel++) {
        for (size_t i = 0; i < count; i++)
            memcpy(widened + i * dxt_block_size(DXT5), blocks + (i * channels + channel) * CHANNEL_BLOCK_SIZE,
                   CHANNEL_BLOCK_SIZE);
        dxt_decode(DXT5, widened, picture->width, picture->height, picture->rgba, cpu_level());
        for (size_t i = 0; i < picture_pixels(picture); i++)
            plain[i * channels + channel] = picture->rgba[i * 4 + 3];
    }
    free(widened);
    return plain;
}

static bool decode_gpu_bytes(const Texture *texture, Bytes bytes, const char *file, Picture *out, Fault *fault) {
    const GpuFormat *format = texture->format;
    if (bytes.size < top_level_size(texture))
        return fault_in(fault, file, "is too short for %dx%d in %s", texture->width, texture->height, format->name);
    if (!picture_create(out, texture->width, texture->height, PLANE_RGBA, file, fault))
        return false;
    if (format->packing == PACKED_DXT) {
        dxt_decode(format->dxt, bytes.data, out->width, out->height, out->rgba, cpu_level());
        return true;
    }
    uint8_t *decoded = format->packing == PACKED_CHANNELS ? decode_channels(bytes.data, format->channels, out) : NULL;
    for (size_t i = 0; i < picture_pixels(out); i++)
        spread_channels((decoded ? decoded : bytes.data) + i * format->channels, format->channels, out->rgba + i * 4);
    free(decoded);
    return true;
}

static bool decode(const Texture *texture, const Pixels *pixels, Bytes bytes, Picture *out, Fault *fault) {
    Reader r = reader_over(bytes, pixels->source->name, fault);
    if (!pixels->is_packet)
        return decode_gpu_bytes(texture, bytes, r.file, out, fault);
    if (pixels->packet.coding != QD_PACKET_OF_GPU_BYTES)
        return qd_packet_draw_tiles(&pixels->packet, &r, out);
    Buffer plain = {0};
    bool made = qd_packet_unpack(&pixels->packet, &r, &plain) &&
                decode_gpu_bytes(texture, buffer_bytes(&plain), r.file, out, fault);
    buffer_free(&plain);
    return made;
}

static bool texture_picture(Node *node, Picture *out, Fault *fault) {
    Pixels pixels;
    if (!find_pixels(node->state, &pixels, fault))
        return fault_in(fault, node->path, "its pixels are not in the game");
    Arena arena = {0};
    Bytes bytes;
    bool made = source_load(pixels.source, 0, pixels.source->size, &arena, &bytes, fault) &&
                decode(qd_object_data(node->state, QD_GIVES_DETROIT_TEXTURE), &pixels, bytes, out, fault);
    arena_free(&arena);
    source_release(pixels.source);
    return made;
}

static bool texture_facts(Node *node, Facts *facts, Fault *fault) {
    const Texture *texture = qd_object_data(node->state, QD_GIVES_DETROIT_TEXTURE);
    Buffer holders = {0};
    for (size_t i = texture->holder_count; i-- > 0;)
        buffer_format(&holders, "%s%s", holders.size ? ", " : "", qd_ref_name(texture->holders[i]).text);
    if (texture->format)
        facts_text(facts, "compression", "%s", texture->format->name);
    facts_number(facts, "levels", texture->level_count);
    facts_number(facts, "faces", texture->faces);
    if (holders.size)
        facts_text(facts, "pixel_entries", "%s", buffer_string(&holders));
    buffer_free(&holders);
    return qd_object_facts(node, facts, fault);
}

static bool header_facts(Node *node, Facts *facts, Fault *fault) {
    const Texture *texture = qd_object_data(node->state, QD_GIVES_DETROIT_TEXTURE);
    facts_number(facts, "width", texture->width);
    facts_number(facts, "height", texture->height);
    return texture_facts(node, facts, fault);
}

/* One whose pixels are damaged counts as a picture, so that decoding it tells of the damage. */
const Format *qd_detroit_texture_choose(const QdObject *object) {
    static const Format picture_format = {.name = "detroit-texture",
                                          .title = "Quantic Dream texture",
                                          .kind = KIND_PICTURE,
                                          QD_OBJECT_TREE,
                                          .picture = texture_picture,
                                          .facts = texture_facts,
                                          .lint = qd_object_lint};
    static const Format header_format = {.name = "quantic-texture-header",
                                         .title = "Quantic Dream texture (pixels absent, or their layout not known)",
                                         .kind = KIND_DATA,
                                         QD_OBJECT_TREE,
                                         .facts = header_facts,
                                         .lint = qd_object_lint};
    Fault damaged = {0};
    Pixels pixels;
    bool found = find_pixels(object, &pixels, &damaged);
    if (found)
        source_release(pixels.source);
    return found || damaged.failed ? &picture_format : &header_format;
}
