/* Ogg Vorbis and MP3 files, and Bink's sound tracks. */
#include "asset/formats/stream_sound.h"

#include "asset/block_sound.h"
#include "asset/formats/formats.h"
#include "base/text.h"
#include "codec/mp3.h"

#include <string.h>

enum { MOST_CHANNELS = 8, OGG_FIRST_PACKET = 28, ID3_HEADER_SIZE = 10 };

typedef struct {
    BlockSound base;
    Source *source;
    Container container;
    int number;
    Stream *stream;
} StreamSound;

static bool next_block(BlockSound *sound, Pcm *out, Fault *fault) {
    StreamSound *self = (StreamSound *)sound;
    int rate;
    int channels;
    if (!self->stream || !stream_next_sound(self->stream, &rate, &channels, out, fault))
        return false;
    return (rate == sound->sound.rate && channels == sound->sound.channels) ||
           fault_in(fault, self->source->name, "the sound changes its rate or channels");
}

/* Opening afresh is the one way back that is exact to the sample in every container. */
static bool restart(BlockSound *sound, Fault *fault) {
    StreamSound *self = (StreamSound *)sound;
    stream_close(self->stream);
    self->stream = stream_open(self->source, self->container, self->number, fault);
    return self->stream != NULL;
}

static void close_sound(BlockSound *sound) {
    StreamSound *self = (StreamSound *)sound;
    stream_close(self->stream);
    source_release(self->source);
}

/* An MP3 file tells its rate and channels only in its frames, so the first block is decoded at once. */
Sound *stream_sound_open(Source *source, Container container, int number, Fault *fault) {
    static const BlockSoundType type = {next_block, restart, close_sound};
    if (!source)
        return NULL;
    StreamSound *self = NEW(StreamSound);
    *self = (StreamSound){.source = source_retain(source), .container = container, .number = number};
    Sound *sound = block_sound_init(&self->base, &type, 0, 0, 0);
    if (restart(&self->base, fault) &&
        stream_next_sound(self->stream, &sound->rate, &sound->channels, &self->base.block, fault) && sound->rate > 0 &&
        sound->channels > 0 && sound->channels <= MOST_CHANNELS)
        return sound;
    fault_at(fault, source->name, source->size, "no playable sound was found");
    sound_close(sound);
    return NULL;
}

static bool vorbis_recognise(Node *node, Bytes head) {
    (void)node;
    return head.size >= OGG_FIRST_PACKET + 7 && memcmp(head.data, "OggS", 4) == 0 &&
           memcmp(head.data + OGG_FIRST_PACKET, "\1vorbis", 7) == 0;
}

static Sound *vorbis_sound(Node *node, Fault *fault) {
    return stream_sound_open(node_source(node, fault), CONTAINER_OGG, 0, fault);
}

const Format vorbis_format = {
    .name = "vorbis",
    .title = "Ogg Vorbis sound",
    .kind = KIND_SOUND,
    .recognise = vorbis_recognise,
    .sound = vorbis_sound,
};

/* A frame's header is only eleven set bits and a few valid fields, so it takes several in a row to be sure. */
static bool has_frames_in_a_row(Source *source) {
    enum { FRAMES_NEEDED = 3 };
    Fault ignored = {0};
    uint64_t at = 0;
    for (int i = 0; i < FRAMES_NEEDED && (i == 0 || at != source->size); i++) {
        uint8_t header[4];
        Mp3Frame frame;
        if (!source_read(source, at, header, sizeof header, &ignored) ||
            !mp3_frame_header((Bytes){header, sizeof header}, &frame))
            return false;
        at += frame.size;
    }
    return true;
}

static bool mp3_recognise(Node *node, Bytes head) {
    if (head.size >= ID3_HEADER_SIZE && memcmp(head.data, "ID3", 3) == 0 && head.data[3] < ' ')
        return true;
    Fault ignored = {0};
    Mp3Frame frame;
    Source *source = mp3_frame_header(head, &frame) ? node_source(node, &ignored) : NULL;
    return source && has_frames_in_a_row(source);
}

static Sound *mp3_sound(Node *node, Fault *fault) {
    return stream_sound_open(node_source(node, fault), CONTAINER_MP3, 0, fault);
}

static bool mp3_frames(Node *node, int track, Sink *out, Fault *fault) {
    if (track != 0)
        return fault_in(fault, node->path, "there is no sound track %d; the last is 0", track);
    Source *source = node_source(node, fault);
    return source && source_copy(source, out, fault);
}

const Format mp3_format = {
    .name = "mp3",
    .title = "MP3 sound",
    .kind = KIND_SOUND,
    .recognise = mp3_recognise,
    .sound = mp3_sound,
    .mp3 = mp3_frames,
};
