#include "quantic/partition_writer.h"

#include "base/endian.h"
#include "codec/mp3.h"

typedef struct {
    Bytes rest;
    size_t frames; /* handed out so far */
    size_t second;
} Cutter;

/* The whole MP3 frames that start in the next second. */
static Bytes cut_second(Cutter *cutter) {
    Bytes block = {cutter->rest.data, 0};
    cutter->second++;
    for (Mp3Frame frame; mp3_frame_header(cutter->rest, &frame) && frame.size <= cutter->rest.size;) {
        if (cutter->frames >= cutter->second * (size_t)frame.rate)
            break;
        cutter->frames += frame.frames;
        block.size += frame.size;
        cutter->rest = (Bytes){cutter->rest.data + frame.size, cutter->rest.size - frame.size};
    }
    return block;
}

/* Blocks are aligned within the entry, which starts a chunk's header before the body. Returns the block's offset. */
static size_t begin_block(Buffer *body) {
    size_t over = (QD_CHUNK_HEADER_SIZE + body->size) % QD_PARTITION_START;
    buffer_extend(body, over ? QD_PARTITION_START - over : 0);
    return QD_CHUNK_HEADER_SIZE + body->size - QD_PARTITION_START;
}

static void put_speech_block(Buffer *body, const DemoSpeech *speech, size_t second, Bytes frames) {
    enum { TWO_STREAMS = 8, BEFORE_FRAMES = 16 };
    buffer_u32be(body, (int64_t)second);
    buffer_f32be(body, (float)second);
    buffer_f32be(body, (float)second + 1);
    buffer_u32be(body, 0);
    buffer_u32be(body, TWO_STREAMS);
    buffer_u32be(body, (int64_t)(BEFORE_FRAMES + frames.size));
    buffer_text(body, "00000000");
    buffer_append(body, frames.data, frames.size);
    if (speech->add_face) {
        Buffer face = {0};
        speech->add_face(&face, second, speech->context);
        buffer_append(body, face.data, face.size);
        buffer_free(&face);
    }
}

static void put_times(Buffer *out, const QdCueTimes *times) {
    buffer_u32be(out, 1);
    buffer_u32be(out, (int64_t)times->count * 2);
    for (size_t i = 0; i < times->count; i++) {
        buffer_f32be(out, times->times[i].start * 1000);
        buffer_f32be(out, times->times[i].end * 1000);
    }
}

void demo_add_speech(DemoArchive *archive, uint32_t container, const DemoSpeech *speech) {
    QdRef table_ref = {QD_TYPE_SPEECH_OFFSETS, speech->id};
    DemoObject *entry = demo_object(archive, 0, (QdRef){QD_TYPE_SPEECH, speech->id}, speech->name);
    Buffer *body = demo_chunk(entry, "PARTITIO", 2);
    Buffer *table = demo_chunk(demo_object(archive, container, table_ref, speech->name), "TBOFFSET", 4);
    Buffer sizes = {0};
    Cutter cutter = {.rest = speech->mp3};
    buffer_u32be(table, 0);
    for (Bytes frames; (frames = cut_second(&cutter)).size > 0;) {
        buffer_u32be(table, (int64_t)begin_block(body));
        size_t start = body->size;
        put_speech_block(body, speech, cutter.second - 1, frames);
        buffer_u32be(&sizes, (int64_t)(body->size - start));
        store_u32be(table->data, (uint32_t)cutter.second);
    }
    buffer_u32be(table, 0);
    buffer_append(table, sizes.data, sizes.size);
    buffer_free(&sizes);
    Buffer *link = demo_chunk(entry, "PARTOFFS", 2);
    demo_put_ref(link, table_ref);
    buffer_u32be(link, 1);
    buffer_u32be(link, 0);
    put_times(demo_chunk(entry, "HEADER__", 4), &speech->times);
}

void demo_add_music(DemoArchive *archive, uint32_t id, const char *name, const Bytes *streams, size_t count,
                    QdSoundLoop loop) {
    DemoObject *entry = demo_object(archive, 0, (QdRef){QD_TYPE_SOUND_DATA, id}, name);
    Buffer *body = demo_chunk(entry, "PARTITIO", 2);
    Cutter cutters[QD_MAX_STREAMS] = {0};
    for (size_t i = 0; i < count; i++)
        cutters[i].rest = streams[i];
    for (Bytes blocks[QD_MAX_STREAMS]; (blocks[0] = cut_second(&cutters[0])).size > 0;) {
        for (size_t i = 1; i < count; i++)
            blocks[i] = cut_second(&cutters[i]);
        begin_block(body);
        buffer_u32be(body, (int64_t)count);
        for (size_t i = 0; i < count; i++)
            buffer_u32be(body, (int64_t)blocks[i].size);
        for (size_t i = 0; i < count; i++)
            buffer_append(body, blocks[i].data, blocks[i].size);
    }
    if (loop.frames > 0) {
        Buffer *own = demo_chunk(entry, "OH_SOUND", 1);
        buffer_u32be(own, loop.first);
        buffer_u32be(own, loop.frames);
    }
}
