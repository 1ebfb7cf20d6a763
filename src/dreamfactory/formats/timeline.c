#include "dreamfactory/formats/timeline.h"
#include "base/limits.h"
#include "dreamfactory/formats/audio.h"

#include <string.h>

typedef struct {
    size_t clip; /* the first that has not ended */
    int loaded;  /* the container in `samples` */
    Samples samples;
} Playhead;

typedef struct {
    Sound sound;
    DfTimeline timeline;
    Playhead heads[DF_LANE_COUNT];
    int64_t position; /* in samples */
} Stream;

void df_timeline_silence(DfTimeline *timeline, DfLane lane, int64_t from) {
    DfClips *clips = &timeline->lanes[lane];
    for (size_t i = clips->count; i > 0 && clips->items[i - 1].end > from; i--)
        clips->items[i - 1].end = from;
}

int64_t df_timeline_add(DfTimeline *timeline, DfLane lane, DfClip clip, Fault *fault) {
    DfAudioHeader header;
    if (!df_audio_measure(timeline->file, clip.container, &header, fault) || header.samples == 0)
        return clip.start;
    int64_t end = clip.start + ((int64_t)header.samples * DF_TIME_PER_SECOND + header.rate - 1) / header.rate;
    clip.end = clip.loops ? INT64_MAX / DF_TIME_PER_SECOND / 4 : end;
    df_timeline_silence(timeline, lane, clip.start);
    ARRAY_PUSH(&timeline->lanes[lane], clip);
    timeline->rate = MAX(timeline->rate, header.rate);
    return end;
}

static int64_t add_piece(DfTimeline *timeline, const DfTheme *theme, int position, int64_t start, Fault *fault) {
    DfClip clip = {.container = theme->pieces.items[theme->order[position]].container, .start = start};
    return df_timeline_add(timeline, DF_LANE_MUSIC, clip, fault);
}

void df_timeline_add_theme(DfTimeline *timeline, const DfTheme *theme, int64_t start, int64_t end, Fault *fault) {
    for (int first = 0; first >= 0; first = theme->loop_from) {
        int64_t round_start = start;
        for (int position = first; position < theme->order_length && start < end; position++)
            start = add_piece(timeline, theme, position, start, fault);
        if (start == round_start || timeline->lanes[DF_LANE_MUSIC].count > LIMIT_THINGS)
            break;
    }
    df_timeline_silence(timeline, DF_LANE_MUSIC, end);
}

void df_timeline_free(DfTimeline *timeline) {
    for (int lane = 0; lane < DF_LANE_COUNT; lane++)
        ARRAY_FREE(&timeline->lanes[lane]);
}

static int64_t in_samples(const Stream *stream, int64_t time) {
    return time * stream->sound.rate / DF_TIME_PER_SECOND;
}

/* Pieces of one theme can have different rates, so slower ones are interpolated. */
static int sample_at(const Samples *samples, int64_t position, int rate) {
    int64_t scaled = position * samples->rate;
    size_t index = (size_t)(scaled / rate) % samples->frames;
    int64_t here = samples->data[index];
    int64_t next = samples->data[MIN(index + 1, samples->frames - 1)];
    return (int)(here + (next - here) * (scaled % rate) / rate);
}

static void mix_clip(Stream *stream, Playhead *head, const DfClip *clip, int16_t *out, int64_t end, Fault *fault) {
    if (head->loaded != clip->container) {
        samples_free(&head->samples);
        head->loaded =
            df_audio_load(stream->timeline.file, clip->container, &head->samples, fault) ? clip->container : 0;
    }
    int64_t start = in_samples(stream, clip->start);
    int64_t stop = MIN(end, in_samples(stream, clip->end));
    for (int64_t at = MAX(start, stream->position); at < stop && head->samples.frames > 0; at++) {
        int sum = out[at - stream->position] + sample_at(&head->samples, at - start, stream->sound.rate);
        out[at - stream->position] = (int16_t)CLAMP(sum, INT16_MIN, INT16_MAX);
    }
}

static void mix_lane(Stream *stream, int lane, int16_t *out, int64_t end, Fault *fault) {
    const DfClips *clips = &stream->timeline.lanes[lane];
    Playhead *head = &stream->heads[lane];
    while (head->clip < clips->count && in_samples(stream, clips->items[head->clip].end) <= stream->position)
        head->clip++;
    for (size_t i = head->clip; i < clips->count && in_samples(stream, clips->items[i].start) < end; i++)
        mix_clip(stream, head, &clips->items[i], out, end, fault);
}

static void seek(Stream *stream, int64_t position) {
    int64_t end = in_samples(stream, stream->timeline.end);
    int64_t repeat_from = in_samples(stream, stream->timeline.repeat_from);
    if (position >= end && stream->timeline.repeats && repeat_from < end)
        position = repeat_from + (position - end) % (end - repeat_from);
    stream->position = MIN(position, end);
    for (int lane = 0; lane < DF_LANE_COUNT; lane++)
        stream->heads[lane].clip = 0;
}

static size_t read_stream(Sound *sound, int16_t *out, size_t frames, Fault *fault) {
    Stream *stream = (Stream *)sound;
    int64_t end = in_samples(stream, stream->timeline.end);
    size_t done = 0;
    while (done < frames && stream->position < end && !fault->failed) {
        int64_t count = MIN((int64_t)(frames - done), end - stream->position);
        memset(out + done, 0, (size_t)count * sizeof *out);
        for (int lane = 0; lane < DF_LANE_COUNT; lane++)
            mix_lane(stream, lane, out + done, stream->position + count, fault);
        done += (size_t)count;
        stream->position += count;
        if (stream->position == end)
            seek(stream, end);
    }
    return fault->failed ? 0 : done;
}

static bool rewind_stream(Sound *sound, Fault *fault) {
    seek((Stream *)sound, 0);
    return !fault->failed;
}

static void close_stream(Sound *sound) {
    Stream *stream = (Stream *)sound;
    for (int lane = 0; lane < DF_LANE_COUNT; lane++)
        samples_free(&stream->heads[lane].samples);
    df_file_release(stream->timeline.file);
    df_timeline_free(&stream->timeline);
    free(stream);
}

Sound *df_timeline_sound(DfTimeline *timeline, int64_t from) {
    Stream *stream = NEW(Stream);
    int rate = timeline->rate ? timeline->rate : DF_TIME_PER_SECOND;
    stream->sound = (Sound){rate, 1, 0, read_stream, rewind_stream, close_stream};
    stream->timeline = *timeline;
    df_file_retain(timeline->file);
    *timeline = (DfTimeline){0};
    if (!stream->timeline.repeats)
        stream->sound.frames = (uint64_t)in_samples(stream, stream->timeline.end);
    seek(stream, in_samples(stream, from));
    return &stream->sound;
}

Sound *df_theme_sound(DfFile *file, const DfTheme *theme, bool repeats, int64_t from, Fault *fault) {
    DfTimeline timeline = {.file = file, .repeats = repeats && theme->loop_from >= 0};
    for (int position = 0; position < theme->order_length; position++) {
        if (position == theme->loop_from)
            timeline.repeat_from = timeline.end;
        timeline.end = add_piece(&timeline, theme, position, timeline.end, fault);
    }
    if (!fault->failed)
        return df_timeline_sound(&timeline, from);
    df_timeline_free(&timeline);
    return NULL;
}
