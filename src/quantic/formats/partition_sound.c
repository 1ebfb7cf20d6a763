/* Playing a partition. Each stream's blocks go through one decoder, because a frame borrows bits from those before it;
 * only a block at a time is in memory. */
#include "quantic/formats/partition.h"

#include "codec/mp3.h"
#include "quantic/formats/speech.h"

#include <string.h>

typedef struct {
    Mp3Decoder *decoder;
    Pcm samples; /* decoded and not yet read */
} Stream;

typedef struct {
    Sound sound;
    Source *source;
    QdBlocks blocks;
    Stream streams[QD_MAX_STREAMS];
    size_t stream_channels;
    Buffer frames;
    size_t next_block;
    uint64_t lead_in;  /* frames to drop at the start */
    uint64_t position; /* counting those */
} Partition;

static size_t frames_ready(const Partition *p) {
    size_t samples = SIZE_MAX;
    for (int i = 0; i < p->blocks.streams; i++)
        samples = MIN(samples, p->streams[i].samples.count);
    return samples / p->stream_channels;
}

static void add_silence(Partition *p, Stream *stream, size_t frames) {
    size_t count = stream->samples.count + frames * p->stream_channels;
    ARRAY_RESIZE(&stream->samples, count);
}

static bool decode_block(Partition *p, Fault *fault) {
    const QdBlock *block = &p->blocks.list.items[p->next_block++];
    for (int i = 0; i < p->blocks.streams; i++) {
        Stream *stream = &p->streams[i];
        if (block->audio[i].size == 0)
            add_silence(p, stream, qd_silent_frames(block, p->sound.rate));
        else if (!qd_partition_frames(p->source, block->audio[i], &p->frames, fault) ||
                 !mp3_decode(stream->decoder, buffer_bytes(&p->frames), block->audio[i].offset, &stream->samples,
                             fault))
            return false;
    }
    return true;
}

/* With a NULL `out` the frames are dropped. */
static void take_frames(Partition *p, int16_t *out, size_t frames) {
    size_t width = p->stream_channels;
    for (size_t s = 0; s < (size_t)p->blocks.streams; s++) {
        Pcm *samples = &p->streams[s].samples;
        for (size_t i = 0; out && i < frames; i++)
            memcpy(out + i * (size_t)p->sound.channels + s * width, samples->items + i * width, width * sizeof *out);
        samples->count -= frames * width;
        memmove(samples->items, samples->items + frames * width, samples->count * sizeof *out);
    }
    p->position += frames;
}

static size_t read_partition(Sound *sound, int16_t *out, size_t frames, Fault *fault) {
    Partition *p = (Partition *)sound;
    size_t done = 0;
    while (done < frames && p->position < p->lead_in + sound->frames) {
        size_t ready = frames_ready(p);
        if (ready == 0 && (p->next_block == p->blocks.list.count || !decode_block(p, fault)))
            break;
        if (ready > 0 && p->position < p->lead_in) {
            take_frames(p, NULL, (size_t)MIN(ready, p->lead_in - p->position));
        } else if (ready > 0) {
            size_t count = (size_t)MIN(MIN(ready, frames - done), p->lead_in + sound->frames - p->position);
            take_frames(p, out + done * (size_t)sound->channels, count);
            done += count;
        }
    }
    return done;
}

static bool rewind_partition(Sound *sound, Fault *fault) {
    (void)fault;
    Partition *p = (Partition *)sound;
    for (int i = 0; i < p->blocks.streams; i++) {
        mp3_reset(p->streams[i].decoder);
        p->streams[i].samples.count = 0;
    }
    p->next_block = 0;
    p->position = 0;
    return true;
}

static void close_partition(Sound *sound) {
    Partition *p = (Partition *)sound;
    for (size_t i = 0; i < QD_MAX_STREAMS; i++) {
        mp3_close(p->streams[i].decoder);
        ARRAY_FREE(&p->streams[i].samples);
    }
    source_release(p->source);
    ARRAY_FREE(&p->blocks.list);
    buffer_free(&p->frames);
    free(p);
}

static bool start_partition(Partition *p, const QdObject *object, Fault *fault) {
    QdSoundShape shape;
    if (!qd_partition_blocks(object, &p->blocks, fault) || !qd_partition_measure(object, &p->blocks, &shape, fault))
        return false;
    p->source = source_retain(node_source(object->node, fault));
    p->blocks.streams = MAX(p->blocks.streams, 1);
    p->stream_channels = (size_t)shape.channels;
    p->sound.rate = shape.rate;
    p->sound.channels = shape.channels * p->blocks.streams;
    p->sound.frames = shape.frames;
    const QdSoundLoop *loop = qd_object_data(object, "sound loop");
    p->lead_in = loop ? loop->first : 0;
    for (int i = 0; i < p->blocks.streams && !fault->failed; i++)
        p->streams[i].decoder = mp3_open(p->source->name, fault);
    return !fault->failed;
}

Sound *qd_partition_sound(const QdObject *object, Fault *fault) {
    Partition *p = NEW(Partition);
    p->sound = (Sound){.read = read_partition, .rewind = rewind_partition, .close = close_partition};
    if (start_partition(p, object, fault))
        return &p->sound;
    close_partition(&p->sound);
    return NULL;
}
