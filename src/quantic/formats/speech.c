#include "quantic/formats/speech.h"

#include "quantic/formats/archive/set.h"
#include "quantic/formats/order.h"

#include <math.h>
#include <string.h>

enum { TIMES_IN_MILLISECONDS = 4, BLOCK_HEADER_SIZE = 32, STREAMS_START = 16, ONE_STREAM = 4, TWO_STREAMS = 8 };
enum { LONGEST_SILENCE = 10 };

typedef struct {
    QdSpan *spans; /* from QD_PARTITION_START */
    size_t count;
} BlockTable;

const void *qd_read_speech_link(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdRef table = qd_read_ref(r);
    reader_skip(r, 8);
    return arena_copy(object->arena, &table, sizeof table);
}

const QdCueTimes *qd_read_cue_times(Reader *r, QdObject *object, uint32_t count, float per_second) {
    if (!reader_has(r, count, sizeof(QdCueTime)))
        return NULL;
    QdCueTime *times = ARENA_NEW(object->arena, QdCueTime, count);
    for (uint32_t i = 0; i < count; i++) {
        times[i].start = fmaxf(reader_f32(r) / per_second, 0);
        times[i].end = fmaxf(reader_f32(r) / per_second, 0);
    }
    return arena_copy(object->arena, &(QdCueTimes){times, count}, sizeof(QdCueTimes));
}

const void *qd_read_speech_times(Reader *r, QdObject *object, uint32_t version) {
    bool in_milliseconds = version == TIMES_IN_MILLISECONDS;
    reader_skip(r, in_milliseconds ? 4 : 8);
    uint32_t count = reader_u32(r);
    return in_milliseconds ? qd_read_cue_times(r, object, count / 2, 1000) : qd_read_cue_times(r, object, count, 1);
}

const void *qd_read_empty_header(Reader *r, QdObject *object, uint32_t version) {
    (void)object, (void)version;
    reader_skip(r, 8);
    return NULL;
}

const void *qd_read_speech_offsets(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    BlockTable table = {.count = reader_u32(r)};
    if (!reader_has(r, table.count, sizeof(QdSpan)))
        return NULL;
    table.spans = ARENA_NEW(object->arena, QdSpan, table.count);
    for (size_t i = 0; i < table.count; i++)
        table.spans[i].offset = reader_u32(r);
    reader_skip(r, 4);
    for (size_t i = 0; i < table.count; i++)
        table.spans[i].size = reader_u32(r);
    return arena_copy(object->arena, &table, sizeof table);
}

const QdCueTimes *qd_speech_times(const QdObject *speech) {
    static const QdCueTimes none = {0};
    const QdCueTimes *times = qd_object_data(speech, "cue times");
    return times ? times : &none;
}

void qd_cue_times_describe(const QdCueTimes *times, Facts *facts) {
    Buffer text = {0};
    for (size_t i = 0; i < times->count; i++)
        buffer_format(&text, "%s%g %g", i ? " " : "", (double)times->times[i].start, (double)times->times[i].end);
    if (text.size)
        facts_text(facts, "subtitle_times", "%s", buffer_string(&text));
    buffer_free(&text);
}

static bool add_block(const QdObject *speech, Source *source, QdSpan span, QdBlocks *out, Fault *fault) {
    uint8_t head[BLOCK_HEADER_SIZE + 4] = {0};
    if (span.size < BLOCK_HEADER_SIZE || (uint64_t)span.offset + span.size > source->size)
        return fault_at(fault, source->name, span.offset, "speech block %zu lies outside its entry", out->list.count);
    if (!source_read(source, span.offset, head, MIN(span.size, sizeof head), fault))
        return false;
    Reader r = reader_over((Bytes){head, sizeof head}, source->name, fault);
    r.origin = span.offset;
    r.big_endian = speech->big_endian;
    reader_skip(&r, 4);
    float start = reader_f32(&r);
    float seconds = reader_f32(&r) - start;
    reader_skip(&r, 4);
    uint32_t streams = reader_u32(&r);
    uint64_t end = streams == TWO_STREAMS ? STREAMS_START + (uint64_t)reader_u32(&r) : span.size;
    if ((streams != ONE_STREAM && streams != TWO_STREAMS) || end < BLOCK_HEADER_SIZE || end > span.size)
        return reader_fail(&r, "the header of speech block %zu is damaged", out->list.count);

    QdBlock *block = ARRAY_ADD(&out->list);
    block->seconds = seconds > 0 && seconds < LONGEST_SILENCE ? seconds : 1;
    block->face = (QdSpan){span.offset + (uint32_t)end, span.size - (uint32_t)end};
    if (memcmp(head + BLOCK_HEADER_SIZE, "NULL", 4) != 0)
        block->audio[0] = (QdSpan){span.offset + BLOCK_HEADER_SIZE, (uint32_t)end - BLOCK_HEADER_SIZE};
    return true;
}

static bool add_listed_blocks(const QdObject *speech, Source *source, const BlockTable *table, QdBlocks *out,
                              Fault *fault) {
    uint64_t total = 0;
    for (size_t i = 0; i < table->count && !fault->failed; i++) {
        total += table->spans[i].size;
        if (total > source->size)
            return fault_in(fault, source->name, "its table lists more blocks than it could hold");
        add_block(speech, source, (QdSpan){table->spans[i].offset + QD_PARTITION_START, table->spans[i].size}, out,
                  fault);
    }
    return !fault->failed;
}

static bool starts_block(const QdObject *speech, Source *source, uint32_t offset, size_t number, Fault *fault) {
    enum { FILLER_AT = 24 };
    uint8_t head[BLOCK_HEADER_SIZE];
    return offset + sizeof head <= source->size && source_read(source, offset, head, sizeof head, fault) &&
           qd_load_u32(head, speech->big_endian) == number && memcmp(head + FILLER_AT, "00000000", 8) == 0;
}

/* For a speech set copied without the set that has its tables: finds the numbered blocks at multiples of 2048. */
static bool add_found_blocks(const QdObject *speech, Source *source, QdBlocks *out, Fault *fault) {
    uint32_t end = qd_partition_end(speech);
    if (!starts_block(speech, source, QD_PARTITION_START, 0, fault))
        return fault_in(fault, source->name, "its table of blocks is in none of the game's sets");
    for (uint32_t start = QD_PARTITION_START; start < end && !fault->failed;) {
        uint64_t next = start + (uint64_t)QD_PARTITION_START;
        while (next < end && !starts_block(speech, source, (uint32_t)next, out->list.count + 1, fault))
            next += QD_PARTITION_START;
        add_block(speech, source, (QdSpan){start, (uint32_t)MIN(next, end) - start}, out, fault);
        start = (uint32_t)MIN(next, end);
    }
    return !fault->failed;
}

bool qd_speech_blocks(const QdObject *speech, QdBlocks *out, Fault *fault) {
    Source *source = qd_object_require(speech, "partition", fault) ? node_source(speech->node, fault) : NULL;
    if (!source)
        return false;
    out->streams = 1;
    const QdRef *link = qd_object_data(speech, "speech link");
    Node *holder = link ? qd_follow(speech->node, *link) : NULL;
    Fault damaged = {0};
    const BlockTable *table = holder ? qd_object_data(qd_object_of(holder, &damaged), "block table") : NULL;
    bool read =
        table ? add_listed_blocks(speech, source, table, out, fault) : add_found_blocks(speech, source, out, fault);
    node_release(holder);
    return read;
}

bool qd_speech_face(const QdObject *speech, const QdBlocks *blocks, size_t second, Arena *arena, Bytes *out,
                    Fault *fault) {
    *out = (Bytes){0};
    if (second >= blocks->list.count || blocks->list.items[second].face.size == 0)
        return true;
    QdSpan face = blocks->list.items[second].face;
    Source *source = node_source(speech->node, fault);
    return source && source_load(source, face.offset, face.size, arena, out, fault);
}
