#include "quantic/formats/archive/segs.h"

#include "base/limits.h"
#include "base/reader.h"
#include "codec/deflate.h"
#include "system/thread.h"

#include <inttypes.h>
#include <string.h>

enum {
    SEGMENTS_PER_WORKER = 4, /* fewer are not worth a thread */
    LARGEST_WINDOW = 64,     /* segments unpacked ahead of a reader that goes straight on */
};

typedef struct {
    uint64_t stored_at, start;
    uint32_t stored_size, size;
    bool deflated;
} Segment;

typedef struct {
    Source source;
    Source *packed;
    DeflateFrame frame;
    int workers;
    uint64_t stored_size;
    ARRAY(Segment) segments;
    Buffer window; /* the segments from window_first up to window_end, unpacked */
    size_t window_first, window_end;
} Segs;

/* A run of segments being unpacked. The mutex guards `next`, `fault` and the packed source. */
typedef struct {
    const Segs *segs;
    size_t next, end;
    uint8_t *out;
    uint64_t out_start;
    Mutex *mutex;
    Fault *fault;
} Run;

/* The next segment and its packed bytes, or NULL when none is left. */
static const Segment *take_segment(Run *run, uint8_t *scratch, Bytes *stored) {
    mutex_lock(run->mutex);
    const Segment *segment = NULL;
    if (run->next < run->end && !run->fault->failed) {
        segment = &run->segs->segments.items[run->next++];
        Bytes whole;
        *stored = (Bytes){scratch, segment->stored_size};
        if (source_in_memory(run->segs->packed, &whole))
            stored->data = whole.data + segment->stored_at;
        else if (!source_read(run->segs->packed, segment->stored_at, scratch, stored->size, run->fault))
            segment = NULL;
    }
    mutex_unlock(run->mutex);
    return segment;
}

static bool unpack_segment(const Run *run, const Segment *segment, Bytes stored) {
    uint8_t *out = run->out + (segment->start - run->out_start);
    if (segment->deflated)
        return deflate_unpack(stored, run->segs->frame, out, segment->size);
    memcpy(out, stored.data, segment->size);
    return true;
}

static void unpack_segments(void *context, int worker) {
    (void)worker;
    Run *run = context;
    uint8_t *scratch = memory_resize(NULL, (size_t)MIN(run->segs->packed->size, QD_SEGMENT_SIZE), 1);
    Bytes stored;
    for (const Segment *segment; (segment = take_segment(run, scratch, &stored));) {
        if (unpack_segment(run, segment, stored))
            continue;
        mutex_lock(run->mutex);
        fault_at(run->fault, run->segs->packed->name, segment->stored_at,
                 "a segs segment is damaged: it does not unpack to %" PRIu32 " bytes", segment->size);
        mutex_unlock(run->mutex);
    }
    free(scratch);
}

/* Asking the system for its cores takes longer than unpacking a small stream. */
static int count_workers(const Segs *segs, size_t segments) {
    int worthwhile = (int)(segments / SEGMENTS_PER_WORKER);
    if (worthwhile <= 1)
        return 1;
    int available = segs->workers == QD_ALL_CORES ? thread_core_count() : segs->workers;
    return MIN(worthwhile, available);
}

static bool unpack_run(const Segs *segs, size_t first, size_t end, void *out, Fault *fault) {
    Run run = {segs, first, end, out, segs->segments.items[first].start, mutex_open(), fault};
    thread_run(count_workers(segs, end - first), unpack_segments, &run);
    mutex_close(run.mutex);
    return !fault->failed;
}

/* The segment that holds this unpacked offset; for the very end, the number of segments. */
static size_t segment_at(const Segs *segs, uint64_t offset) {
    size_t low = 0;
    size_t high = segs->segments.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (segs->segments.items[middle].start + segs->segments.items[middle].size <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint64_t segment_start(const Segs *segs, size_t index) {
    return index < segs->segments.count ? segs->segments.items[index].start : segs->source.size;
}

static bool move_window(Segs *segs, size_t first, Fault *fault) {
    size_t last_length = first == segs->window_end ? segs->window_end - segs->window_first : 0;
    size_t end = MIN(first + CLAMP(last_length * 2, 1, LARGEST_WINDOW), segs->segments.count);
    size_t size = (size_t)(segment_start(segs, end) - segment_start(segs, first));
    if (size > segs->window.size)
        buffer_extend(&segs->window, size - segs->window.size);
    /* Damage ahead is not this read's concern. */
    Fault ahead = {0};
    if (end > first + 1 && !unpack_run(segs, first, end, segs->window.data, &ahead))
        end = first + 1;
    bool unpacked = end > first + 1 || unpack_run(segs, first, end, segs->window.data, fault);
    segs->window_first = first;
    segs->window_end = unpacked ? end : first;
    return unpacked;
}

/* Reads a leading part of the range and returns its size; 0 on a fault. */
static size_t read_some(Segs *segs, uint64_t offset, uint8_t *out, size_t count, Fault *fault) {
    size_t first = segment_at(segs, offset);
    if (first < segs->window_first || first >= segs->window_end) {
        size_t end = segment_at(segs, offset + count);
        if (offset == segment_start(segs, first) && end - first >= LARGEST_WINDOW / 4)
            return unpack_run(segs, first, end, out, fault) ? (size_t)(segment_start(segs, end) - offset) : 0;
        if (!move_window(segs, first, fault))
            return 0;
    }
    size_t size = (size_t)MIN(count, segment_start(segs, segs->window_end) - offset);
    memcpy(out, segs->window.data + (offset - segment_start(segs, segs->window_first)), size);
    return size;
}

static bool read_segs(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    for (size_t done = 0; done < count;) {
        size_t size = read_some((Segs *)source, offset + done, (uint8_t *)out + done, count - done, fault);
        if (size == 0)
            return false;
        done += size;
    }
    return true;
}

static void close_segs(Source *source) {
    Segs *segs = (Segs *)source;
    source_release(segs->packed);
    ARRAY_FREE(&segs->segments);
    buffer_free(&segs->window);
}

static uint32_t read_segment_size(Reader *r) {
    uint16_t size = reader_u16(r);
    return size ? size : QD_SEGMENT_SIZE;
}

static bool read_table(Segs *segs, Reader *r, size_t count) {
    uint64_t start = 0;
    for (size_t i = 0; i < count && reader_ok(r); i++) {
        Segment segment = {.start = start};
        segment.stored_size = read_segment_size(r);
        segment.size = read_segment_size(r);
        uint32_t offset = reader_u32(r);
        segment.deflated = offset & 1;
        segment.stored_at = qd_segs_data_start(count) + (uint64_t)(offset & ~1U);
        if (segment.stored_at + segment.stored_size > segs->packed->size)
            return reader_fail(r, "the segs stream is cut short: segment %zu lies past its end", i);
        if (!segment.deflated && segment.stored_size < segment.size)
            return reader_fail(r, "stored segs segment %zu is shorter than its contents", i);
        ARRAY_PUSH(&segs->segments, segment);
        start += segment.size;
    }
    if (reader_ok(r) && start != segs->source.size)
        return reader_fail(r, "the segs segments hold %" PRIu64 " bytes, but the header says %" PRIu64, start,
                           segs->source.size);
    return reader_ok(r);
}

static bool load_table(Segs *segs, size_t count, bool big_endian, Fault *fault) {
    Arena arena = {0};
    Bytes table;
    if (source_load(segs->packed, QD_SEGS_HEADER_SIZE, count * QD_SEGS_ROW_SIZE, &arena, &table, fault)) {
        Reader r = reader_over(table, segs->packed->name, fault);
        r.origin = QD_SEGS_HEADER_SIZE;
        r.big_endian = big_endian;
        read_table(segs, &r, count);
    }
    arena_free(&arena);
    return !fault->failed;
}

Source *qd_segs_open(Source *packed, int workers, Fault *fault) {
    static const SourceType type = {read_segs, close_segs};
    uint8_t header[QD_SEGS_HEADER_SIZE];
    if (!source_read(packed, 0, header, sizeof header, fault))
        return NULL;
    Reader r = reader_over((Bytes){header, sizeof header}, packed->name, fault);
    reader_skip(&r, strlen("segs"));
    r.big_endian = header[r.pos] == 0;
    unsigned version = reader_u16(&r);
    size_t count = reader_u16(&r);
    uint32_t size = reader_u32(&r);
    if (version != 1)
        fault_in(fault, packed->name, "unknown segs version %u", version);
    if (fault->failed || !limit_unpacked(size, packed->size, DEFLATE_BEST_RATIO, packed->name, fault))
        return NULL;

    Segs *segs = source_new(sizeof *segs, &type, packed->name, size);
    segs->packed = source_retain(packed);
    segs->frame = r.big_endian ? DEFLATE_RAW : DEFLATE_ZLIB;
    segs->workers = workers;
    segs->stored_size = qd_segs_data_start(count) + (uint64_t)reader_u32(&r);
    if (load_table(segs, count, r.big_endian, fault))
        return &segs->source;
    source_release(&segs->source);
    return NULL;
}

size_t qd_segs_data_start(size_t segments) {
    return (QD_SEGS_HEADER_SIZE + segments * QD_SEGS_ROW_SIZE + 15) / 16 * 16;
}

uint64_t qd_segs_stored_size(const Source *segs) {
    return ((const Segs *)segs)->stored_size;
}
