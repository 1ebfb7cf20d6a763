#include "quantic/formats/partition.h"

#include "codec/mp3.h"
#include "quantic/formats/order.h"
#include "quantic/formats/speech.h"

#include <math.h>
#include <string.h>

enum { MP3_HEADER_SIZE = 4, LONGEST_BLOCK = 1 << 20 };

const void *qd_read_sound_loop(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdSoundLoop loop;
    loop.first = reader_u32(r);
    loop.frames = reader_u32(r);
    return arena_copy(object->arena, &loop, sizeof loop);
}

uint32_t qd_partition_end(const QdObject *object) {
    const QdChunk *chunk = qd_object_chunk(object, "PARTITIO");
    return chunk ? (uint32_t)MIN(chunk->offset + chunk->size, UINT32_MAX) : 0;
}

/* Returns where the block ends, or 0 if none starts here. */
static uint64_t add_music_block(const QdObject *music, Source *source, uint64_t at, QdBlocks *out, Fault *fault) {
    uint8_t head[(1 + QD_MAX_STREAMS) * 4];
    if (at + sizeof head > qd_partition_end(music) || !source_read(source, at, head, sizeof head, fault))
        return 0;
    uint32_t streams = qd_load_u32(head, music->big_endian);
    if (streams < 1 || streams > QD_MAX_STREAMS || (out->streams && (int)streams != out->streams))
        return 0;
    QdBlock block = {.seconds = 1};
    uint64_t end = at + (1 + (uint64_t)streams) * 4;
    for (size_t i = 0; i < streams; i++) {
        block.audio[i] = (QdSpan){(uint32_t)end, qd_load_u32(head + (1 + i) * 4, music->big_endian)};
        end += block.audio[i].size;
    }
    if (end > qd_partition_end(music))
        return 0;
    out->streams = (int)streams;
    ARRAY_PUSH(&out->list, block);
    return end;
}

static bool is_padding(Source *source, uint64_t at, Fault *fault) {
    uint8_t word[4];
    return at + sizeof word > source->size || !source_read(source, at, word, sizeof word, fault) || !load_u32be(word);
}

static bool read_music_blocks(const QdObject *music, QdBlocks *out, Fault *fault) {
    Source *source = qd_object_require(music, "partition", fault) ? node_source(music->node, fault) : NULL;
    for (uint64_t at = QD_PARTITION_START; source && at < qd_partition_end(music);) {
        uint64_t end = add_music_block(music, source, at, out, fault);
        if (end == 0 && (out->list.count == 0 || !is_padding(source, at, fault)))
            return fault_at(fault, source->name, at, "music block %zu is damaged, or its layout is not known",
                            out->list.count);
        at = (MAX(end, at + 1) + QD_PARTITION_START - 1) / QD_PARTITION_START * QD_PARTITION_START;
    }
    return !fault->failed;
}

bool qd_music_is_known(const QdObject *music) {
    Fault unreadable = {0};
    QdBlocks blocks = {0};
    Source *source = node_source(music->node, &unreadable);
    bool known = source && add_music_block(music, source, QD_PARTITION_START, &blocks, &unreadable);
    ARRAY_FREE(&blocks.list);
    return known;
}

bool qd_partition_blocks(const QdObject *object, QdBlocks *out, Fault *fault) {
    bool is_speech = object->ref.type == QD_TYPE_SPEECH;
    return is_speech ? qd_speech_blocks(object, out, fault) : read_music_blocks(object, out, fault);
}

bool qd_partition_frames(Source *source, QdSpan span, Buffer *out, Fault *fault) {
    buffer_truncate(out, 0);
    if (span.size > LONGEST_BLOCK)
        return fault_at(fault, source->name, span.offset, "a second of sound is over the limit of 1 MiB");
    return span.size == 0 || source_read(source, span.offset, buffer_extend(out, span.size), span.size, fault);
}

/* Follows a stream's frames from block to block; music is cut into blocks anywhere, also inside a frame. */
typedef struct {
    Buffer pending; /* from the start of a frame that is not whole yet */
    Mp3Frame first;
    uint64_t frames;
} FrameCount;

static void count_frames(FrameCount *count, Bytes bytes) {
    buffer_append(&count->pending, bytes.data, bytes.size);
    size_t at = 0;
    while (at + MP3_HEADER_SIZE <= count->pending.size) {
        Mp3Frame frame;
        if (!mp3_frame_header((Bytes){count->pending.data + at, count->pending.size - at}, &frame)) {
            at++;
            continue;
        }
        if (frame.size > count->pending.size - at)
            break;
        if (!count->first.rate)
            count->first = frame;
        count->frames += frame.frames;
        at += frame.size;
    }
    if (at == 0)
        return;
    memmove(count->pending.data, count->pending.data + at, count->pending.size - at);
    buffer_truncate(&count->pending, count->pending.size - at);
}

bool qd_partition_measure(const QdObject *object, const QdBlocks *blocks, QdSoundShape *out, Fault *fault) {
    enum { RATE_OF_SILENCE = 44100 };
    Source *source = node_source(object->node, fault);
    FrameCount count = {0};
    Buffer bytes = {0};
    for (size_t i = 0; source && i < blocks->list.count; i++)
        if (qd_partition_frames(source, blocks->list.items[i].audio[0], &bytes, fault))
            count_frames(&count, buffer_bytes(&bytes));
    *out = (QdSoundShape){count.first.rate ? count.first.rate : RATE_OF_SILENCE, MAX(count.first.channels, 1),
                          count.frames};
    ARRAY_EACH (const QdBlock, block, &blocks->list)
        if (block->audio[0].size == 0)
            out->frames += qd_silent_frames(block, out->rate);
    const QdSoundLoop *loop = qd_object_data(object, "sound loop");
    if (loop)
        out->frames = MIN(loop->frames, out->frames - MIN(loop->first, out->frames));
    buffer_free(&count.pending);
    buffer_free(&bytes);
    return !fault->failed;
}

size_t qd_silent_frames(const QdBlock *block, int rate) {
    return (size_t)lroundf(block->seconds * (float)rate);
}

bool qd_partition_milliseconds(const QdObject *object, uint32_t *out, Fault *fault) {
    QdBlocks blocks = {0};
    QdSoundShape shape;
    bool measured = qd_partition_blocks(object, &blocks, fault) && qd_partition_measure(object, &blocks, &shape, fault);
    *out = measured ? (uint32_t)(shape.frames * 1000 / (uint64_t)shape.rate) : 0;
    ARRAY_FREE(&blocks.list);
    return measured;
}
