#include "asset/block_sound.h"

#include <string.h>

static size_t block_read(Sound *sound, int16_t *out, size_t frames, Fault *fault) {
    BlockSound *self = (BlockSound *)sound;
    size_t wanted = frames * (size_t)sound->channels;
    size_t done = 0;
    while (done < wanted) {
        size_t part = MIN(wanted - done, self->block.count - self->used);
        if (part > 0) {
            memcpy(out + done, self->block.items + self->used, part * sizeof *out);
            self->used += part;
            done += part;
            continue;
        }
        self->block.count = self->used = 0;
        if (!self->type->next_block(self, &self->block, fault)) {
            self->block.count = 0;
            break;
        }
    }
    return done / (size_t)sound->channels;
}

static bool block_rewind(Sound *sound, Fault *fault) {
    BlockSound *self = (BlockSound *)sound;
    self->block.count = self->used = 0;
    return self->type->rewind(self, fault);
}

static void block_close(Sound *sound) {
    BlockSound *self = (BlockSound *)sound;
    self->type->close(self);
    ARRAY_FREE(&self->block);
    free(self);
}

Sound *block_sound_init(BlockSound *self, const BlockSoundType *type, int rate, int channels, uint64_t frames) {
    self->sound = (Sound){rate, channels, frames, block_read, block_rewind, block_close};
    self->type = type;
    return &self->sound;
}
