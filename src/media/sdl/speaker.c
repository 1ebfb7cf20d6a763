#include "media/speaker.h"

#include "asset/mixer.h"
#include "base/memory.h"

#include <SDL.h>

enum {
    DEVICE_FRAMES = 512,
    /* Sound arrives a tick at a time, and ticks wait for frames to be drawn: this much lies queued against that. */
    CUSHION_FRAMES = MIXER_RATE * 60 / 1000,
    LONGEST_QUEUE_FRAMES = MIXER_RATE * 300 / 1000,
};

struct Speaker {
    SDL_AudioDeviceID device;
    size_t frame_size;
};

Speaker *speaker_open(int channels) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return NULL;
    SDL_AudioSpec wanted = {
        .freq = MIXER_RATE, .format = AUDIO_S16SYS, .channels = (uint8_t)channels, .samples = DEVICE_FRAMES};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!device)
        return NULL;
    SDL_PauseAudioDevice(device, 0);
    Speaker *speaker = NEW(Speaker);
    *speaker = (Speaker){device, (size_t)channels * sizeof(int16_t)};
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (speaker)
        SDL_CloseAudioDevice(speaker->device);
    free(speaker);
}

void speaker_write(Speaker *speaker, const int16_t *samples, size_t frames) {
    if (!speaker)
        return;
    size_t queued = SDL_GetQueuedAudioSize(speaker->device) / speaker->frame_size;
    if (queued == 0) {
        void *silence = memory_alloc(CUSHION_FRAMES, speaker->frame_size);
        SDL_QueueAudio(speaker->device, silence, (uint32_t)(CUSHION_FRAMES * speaker->frame_size));
        free(silence);
    }
    if (queued < LONGEST_QUEUE_FRAMES)
        SDL_QueueAudio(speaker->device, samples, (uint32_t)(frames * speaker->frame_size));
}
