#include "codec/smacker/file.h"

#include "base/endian.h"
#include "base/limits.h"

enum {
    HEADER_SIZE = 104,
    FLAG_RING_FRAME = 1,
    FLAGS_HALF_HEIGHT = 2 | 4,
    TRACK_RATE = 0xFFFFFF,
    TRACK_BINK = 3 << 26,
    TRACK_STEREO = 1 << 28,
    TRACK_16_BIT = 1 << 29,
    TRACK_PACKED_BIT = 31,
    FRAME_SIZE_FLAGS = 3,
};

bool smacker_recognise(Bytes head) {
    return bytes_start_with(head, "SMK2") || bytes_start_with(head, "SMK4");
}

static int64_t frame_microseconds(int64_t stored) {
    return stored > 0 ? stored * 1000 : stored < 0 ? -stored * 10 : 100000;
}

static SmackerTrack track_from_word(uint32_t word) {
    return (SmackerTrack){
        .rate = (int)(word & TRACK_RATE),
        .channels = word & TRACK_STEREO ? 2 : 1,
        .sample_size = word & TRACK_16_BIT ? 2 : 1,
        .is_packed = word >> TRACK_PACKED_BIT,
        .is_bink = word & TRACK_BINK,
    };
}

static bool read_header(SmackerFile *file, const uint8_t *header, Fault *fault) {
    const char *name = file->source->name;
    if (!smacker_recognise((Bytes){header, HEADER_SIZE}))
        return fault_at(fault, name, 0, "not a Smacker movie");
    uint32_t width = load_u32le(header + 4);
    uint32_t height = load_u32le(header + 8);
    uint32_t flags = load_u32le(header + 20);
    if (!limit_movie_frame(width, height, name, fault))
        return false;
    if (width == 0 || height == 0)
        return fault_at(fault, name, 4, "the picture has a side of 0 pixels");
    file->version_4 = header[3] == '4';
    file->width = (int)width;
    file->height = (int)height;
    file->has_ring_frame = flags & FLAG_RING_FRAME;
    file->half_height = flags & FLAGS_HALF_HEIGHT;
    file->frames = (size_t)load_u32le(header + 12) + file->has_ring_frame;
    file->frame_us = frame_microseconds((int32_t)load_u32le(header + 16));
    file->trees_size = load_u32le(header + 52);
    for (size_t track = 0; track < SMACKER_TRACKS; track++)
        file->tracks[track] = track_from_word(load_u32le(header + 72 + 4 * track));
    if (file->frames > (uint64_t)(INT64_MAX / 4 / file->frame_us))
        return fault_at(fault, name, 16, "the movie would last for thousands of years");
    return true;
}

bool smacker_open(SmackerFile *file, Source *source, Fault *fault) {
    *file = (SmackerFile){.source = source_retain(source)};
    uint8_t header[HEADER_SIZE];
    if (!source_read(source, 0, header, sizeof header, fault) || !read_header(file, header, fault))
        return false;
    uint64_t contents_at = HEADER_SIZE + (uint64_t)file->frames * 4;
    file->trees_at = contents_at + file->frames;
    if (file->trees_at + file->trees_size > source->size)
        return fault_at(fault, source->name, source->size, "the file ends inside its frame tables or trees");
    smacker_rewind(file);
    return source_load(source, HEADER_SIZE, contents_at - HEADER_SIZE, &file->arena, &file->sizes, fault) &&
           source_load(source, contents_at, file->frames, &file->arena, &file->contents, fault);
}

void smacker_close(SmackerFile *file) {
    source_release(file->source);
    buffer_free(&file->chunk);
    arena_free(&file->arena);
}

void smacker_rewind(SmackerFile *file) {
    file->next_frame = 0;
    file->frame_end = file->trees_at + file->trees_size;
}

bool smacker_next_frame(SmackerFile *file, Fault *fault) {
    if (file->next_frame == file->frames)
        return false;
    uint32_t size = load_u32le(file->sizes.data + 4 * file->next_frame) & ~(uint32_t)FRAME_SIZE_FLAGS;
    if (size > file->source->size - file->frame_end)
        return fault_at(fault, file->source->name, file->frame_end, "frame %zu runs past the end of the file",
                        file->next_frame);
    file->frame_at = file->frame_end;
    file->frame_end += size;
    file->next_frame++;
    return true;
}

bool smacker_has_chunk(const SmackerFile *file, SmackerChunk chunk) {
    return chunk == SMACKER_PICTURE || (file->contents.data[file->next_frame - 1] >> chunk & 1);
}

/* Finds the contents of the chunk that starts at `at`. */
static bool measure_chunk(SmackerFile *file, SmackerChunk chunk, uint64_t at, uint64_t *start, uint64_t *end,
                          Fault *fault) {
    size_t prefix_size = chunk == SMACKER_PICTURE ? 0 : chunk == SMACKER_PALETTE ? 1 : 4;
    uint8_t prefix[4] = {0};
    if (prefix_size > 0 && !source_read(file->source, at, prefix, prefix_size, fault))
        return false;
    uint64_t size = (uint64_t)load_u32le(prefix) * (chunk == SMACKER_PALETTE ? 4 : 1);
    *start = at + prefix_size;
    *end = chunk == SMACKER_PICTURE ? file->frame_end : at + size;
    if (*end < *start || *end > file->frame_end)
        return fault_at(fault, file->source->name, at, "a %s chunk of frame %zu has an impossible length",
                        chunk == SMACKER_PALETTE ? "palette" : "sound", file->next_frame - 1);
    return true;
}

bool smacker_read_chunk(SmackerFile *file, SmackerChunk chunk, Reader *out, Fault *fault) {
    uint64_t start = file->frame_at;
    uint64_t end = file->frame_at;
    for (SmackerChunk each = SMACKER_PALETTE; each <= chunk; each++)
        if (smacker_has_chunk(file, each) && !measure_chunk(file, each, end, &start, &end, fault))
            return false;
    if (!limit_in_memory(end - start, file->source->name, fault))
        return false;
    size_t size = (size_t)(end - start);
    if (size >= file->chunk.size)
        buffer_extend(&file->chunk, size + 1 - file->chunk.size);
    *out = reader_over((Bytes){file->chunk.data, size}, file->source->name, fault);
    out->origin = start;
    return source_read(file->source, start, file->chunk.data, size, fault);
}
