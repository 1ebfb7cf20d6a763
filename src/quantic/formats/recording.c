#include "quantic/formats/recording.h"

#include "asset/block_sound.h"
#include "asset/formats/wav_sound.h"
#include "codec/wwise.h"
#include "quantic/formats/archive/set.h"
#include "quantic/formats/speech.h"

static const char library_name[] = "packed_codebooks_aoTuV_603.bin";

typedef struct {
    const char *name;
    Bytes riff;
    uint64_t riff_at;
    const QdCueTimes *times;
} Recording;

const void *qd_read_recording(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    qd_read_sized(r);  /* id */
    reader_skip(r, 4); /* seconds */
    Recording recording = {.name = qd_read_text(r, object)};
    recording.riff = qd_read_sized(r);
    recording.riff_at = r->origin + r->pos - recording.riff.size;
    reader_skip(r, 12); /* channels, bits and rate, which the RIFF has too */
    recording.times = qd_read_cue_times(r, object, reader_u32(r), 1);
    return arena_copy(object->arena, &recording, sizeof recording);
}

static const QdRef *recording_referred_to(const QdObject *line) {
    for (size_t i = 0; i < line->reference_count; i++)
        if (line->references[i].type == QD_TYPE_RECORDING)
            return &line->references[i];
    return NULL;
}

bool qd_is_recorded(const QdObject *object) {
    return qd_object_data(object, "recording") || (object->ref.type == QD_TYPE_SPEECH && recording_referred_to(object));
}

/* The node that holds the recording, for the caller to release. NULL on a fault. */
static Node *open_recording(const QdObject *object, const Recording **out, Fault *fault) {
    const QdRef *ref = object->ref.type == QD_TYPE_SPEECH ? recording_referred_to(object) : NULL;
    Node *node = ref ? qd_follow(object->node, *ref) : node_retain(object->node);
    if (!node) {
        fault_in(fault, object->node->path, "its recording, %s, is in none of the game's sets", qd_ref_name(*ref).text);
        return NULL;
    }
    *out = qd_object_open(node, fault) ? qd_object_require(node->state, "recording", fault) : NULL;
    if (*out)
        return node;
    node_release(node);
    return NULL;
}

/* For the caller to release. */
static Node *find_library(Node *recording, Fault *fault) {
    QdSet *set = qd_set_of(recording, fault);
    Node *library = set ? node_sibling(set->node, library_name) : NULL;
    if (!library)
        fault_set(fault, "This speech is Wwise Vorbis. To hear it, put %s, which comes with ww2ogg, beside the index.",
                  library_name);
    return library;
}

typedef struct {
    BlockSound base;
    Arena arena; /* has copies of the name and the RIFF, so that the sound outlives its node */
    const char *path;
    WwiseVorbis wwise;
    size_t first_packet;
    VorbisDecoder *decoder; /* NULL at the start */
    Buffer packet;
    uint64_t decoded; /* frames */
} VorbisSound;

static bool next_block(BlockSound *sound, Pcm *out, Fault *fault) {
    VorbisSound *self = (VorbisSound *)sound;
    const Reader *packets = &self->wwise.packets;
    if (!self->decoder)
        self->decoder = vorbis_open(&self->wwise.headers, self->path, fault);
    uint64_t offset = packets->origin + packets->pos;
    if (!self->decoder || self->decoded == self->wwise.frames ||
        !wwise_next_packet(&self->wwise, &self->packet, fault) ||
        !vorbis_decode(self->decoder, buffer_bytes(&self->packet), offset, out, fault))
        return false;
    size_t channels = (size_t)sound->sound.channels;
    size_t frames = (size_t)MIN(out->count / channels, self->wwise.frames - self->decoded);
    out->count = frames * channels;
    self->decoded += frames;
    return true;
}

static bool rewind_vorbis(BlockSound *sound, Fault *fault) {
    (void)fault;
    VorbisSound *self = (VorbisSound *)sound;
    vorbis_close(self->decoder);
    self->decoder = NULL;
    self->decoded = 0;
    self->wwise.packets.pos = self->first_packet;
    return true;
}

static void close_vorbis(BlockSound *sound) {
    VorbisSound *self = (VorbisSound *)sound;
    vorbis_close(self->decoder);
    wwise_free(&self->wwise);
    buffer_free(&self->packet);
    arena_free(&self->arena);
}

static Sound *open_vorbis(Node *node, Bytes riff, Fault *fault) {
    static const BlockSoundType type = {next_block, rewind_vorbis, close_vorbis};
    VorbisSound *self = NEW(VorbisSound);
    self->path = arena_text(&self->arena, node->path);
    riff.data = arena_copy(&self->arena, riff.data, riff.size);
    Node *library = find_library(node, fault);
    Bytes codebooks;
    bool is_open = library && node_bytes(library, &codebooks, fault) &&
                   wwise_open(riff, codebooks, self->path, &self->wwise, fault);
    node_release(library);
    self->first_packet = self->wwise.packets.pos;
    const VorbisHeaders *headers = &self->wwise.headers;
    Sound *sound = block_sound_init(&self->base, &type, headers->rate, headers->channels, self->wwise.frames);
    if (is_open)
        return sound;
    sound_close(sound);
    return NULL;
}

static Source *slice_riff(Node *node, const Recording *recording, const char *name, Fault *fault) {
    Source *whole = node_source(node, fault);
    return whole ? source_slice(whole, recording->riff_at, recording->riff.size, name, fault) : NULL;
}

Sound *qd_recording_sound(const QdObject *object, Fault *fault) {
    const Recording *recording = NULL;
    Node *node = open_recording(object, &recording, fault);
    if (!node)
        return NULL;
    bool is_vorbis = wwise_is_vorbis(recording->riff);
    Source *plain = is_vorbis ? NULL : slice_riff(node, recording, node->path, fault);
    Sound *sound = is_vorbis ? open_vorbis(node, recording->riff, fault) : wav_sound_open(plain, fault);
    source_release(plain);
    node_release(node);
    return sound;
}

static Sound *open_sound(Node *node, Fault *fault) {
    return qd_recording_sound(node->state, fault);
}

static bool add_facts(Node *node, Facts *facts, Fault *fault) {
    const Recording *recording = qd_object_data(node->state, "recording");
    if (recording) {
        facts_text(facts, "recording", "%s", recording->name);
        qd_cue_times_describe(recording->times, facts);
    }
    Fault unheard = {0};
    sound_close(open_sound(node, &unheard));
    if (unheard.failed)
        facts_text(facts, "note", "%s", unheard.message);
    return qd_object_facts(node, facts, fault);
}

static bool lint_unheard(Node *node, Lint *lint, Fault *fault) {
    lint->unknown(lint, "Wwise sound that cannot be decoded");
    return qd_object_lint(node, lint, fault);
}

const Format qd_heard_recording_format = {.name = "recording",
                                          .title = "Detroit speech",
                                          .kind = KIND_SOUND,
                                          QD_OBJECT_TREE,
                                          .sound = open_sound,
                                          .facts = add_facts,
                                          .lint = qd_object_lint};

const Format *qd_recording_format(const QdObject *object) {
    static const Format unheard_format = {.name = "unheard-recording",
                                          .title = "Detroit speech (not decoded)",
                                          .kind = KIND_DATA,
                                          QD_OBJECT_TREE,
                                          .facts = add_facts,
                                          .lint = lint_unheard};
    Sound *sound = qd_recording_sound(object, &(Fault){0});
    const Format *format = sound ? &qd_heard_recording_format : &unheard_format;
    sound_close(sound);
    return format;
}
