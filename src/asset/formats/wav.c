#include "asset/block_sound.h"
#include "asset/formats/formats.h"
#include "asset/formats/wav_sound.h"

enum { READ_SIZE = 16 << 10 };

typedef struct {
    BlockSound base;
    Source *source;
    WavLayout layout;
    uint64_t position; /* in the layout's bytes */
    Buffer stored;
} WavSound;

static bool wav_next_block(BlockSound *sound, Pcm *out, Fault *fault) {
    WavSound *self = (WavSound *)sound;
    const WavLayout *layout = &self->layout;
    size_t batch = MAX(READ_SIZE / layout->block_size, 1) * layout->block_size;
    size_t size = (size_t)MIN(layout->size - self->position, batch);
    uint64_t offset = layout->offset + self->position;
    buffer_truncate(&self->stored, 0);
    if (size == 0 || !source_read(self->source, offset, buffer_extend(&self->stored, size), size, fault))
        return false;
    self->position += size;
    int16_t *samples = pcm_extend(out, (size_t)wav_frames_in(layout, size) * (size_t)layout->channels);
    return wav_decode(layout, buffer_bytes(&self->stored), samples) ||
           fault_at(fault, self->source->name, offset, "an ADPCM block from here on names an unknown predictor");
}

static bool wav_rewind(BlockSound *sound, Fault *fault) {
    (void)fault;
    ((WavSound *)sound)->position = 0;
    return true;
}

static void wav_close(BlockSound *sound) {
    WavSound *self = (WavSound *)sound;
    source_release(self->source);
    buffer_free(&self->stored);
}

Sound *wav_sound_of_layout(Source *source, const WavLayout *layout) {
    static const BlockSoundType type = {wav_next_block, wav_rewind, wav_close};
    WavSound *self = NEW(WavSound);
    self->source = source_retain(source);
    self->layout = *layout;
    return block_sound_init(&self->base, &type, layout->rate, layout->channels, layout->frames);
}

Sound *wav_sound_open(Source *source, Fault *fault) {
    WavLayout layout;
    return source && wav_read_layout(source, &layout, fault) ? wav_sound_of_layout(source, &layout) : NULL;
}

static bool wav_node_recognise(Node *node, Bytes head) {
    (void)node;
    return wav_recognise(head);
}

static Sound *wav_node_sound(Node *node, Fault *fault) {
    return wav_sound_open(node_source(node, fault), fault);
}

static bool wav_node_facts(Node *node, Facts *facts, Fault *fault) {
    static const char *const codings[] = {[WAV_PCM] = "PCM", [WAV_ADPCM] = "Microsoft ADPCM", [WAV_FLOAT] = "float"};
    Source *source = node_source(node, fault);
    WavLayout layout;
    if (!source || !wav_read_layout(source, &layout, fault))
        return false;
    facts_text(facts, "coding", "%d-bit %s", layout.bits, codings[layout.coding]);
    return true;
}

static bool wav_node_lint(Node *node, Lint *lint, Fault *fault) {
    (void)lint;
    Source *source = node_source(node, fault);
    WavLayout layout;
    if (!source || !wav_read_layout(source, &layout, fault))
        return false;
    return !layout.is_cut || fault_at(fault, node->path, source->size, "the file ends inside its data chunk");
}

const Format wav_format = {
    .name = "wav",
    .title = "WAV sound",
    .kind = KIND_SOUND,
    .recognise = wav_node_recognise,
    .sound = wav_node_sound,
    .facts = wav_node_facts,
    .lint = wav_node_lint,
};
