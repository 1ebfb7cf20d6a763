#include "keeper/view/sound/library.h"

#include "asset/format.h"
#include "base/log.h"

#include <stdio.h>

static const char *const bank_paths[SOUNDS_BANK_COUNT] = {"SOUND/SOUND.DAT", "SOUND/SPEECH.DAT"};
static const float MUSIC_GAIN = 0.5F;
static const float MUSIC_FADE_SECONDS = 0.5F;

typedef struct {
    bool searched;
    Node *node;
    ARRAY(Samples *) sounds; /* by id; NULL until asked for, and empty where there is no sound */
} Bank;

struct SoundLibrary {
    Install *install;
    Mixer *mixer;
    Bank banks[SOUNDS_BANK_COUNT];
    ARRAY(Voice) voices; /* that may still be reading our samples */
    Voice music;
    int track;
};

SoundLibrary *sound_library_open(Install *install, Mixer *mixer) {
    SoundLibrary *library = NEW(SoundLibrary);
    library->install = install;
    library->mixer = mixer;
    return library;
}

static void close_bank(Bank *bank) {
    for (size_t id = 0; id < bank->sounds.count; id++) {
        if (bank->sounds.items[id])
            samples_free(bank->sounds.items[id]);
        free(bank->sounds.items[id]);
    }
    ARRAY_FREE(&bank->sounds);
    node_release(bank->node);
}

void sound_library_close(SoundLibrary *library) {
    if (!library)
        return;
    ARRAY_EACH (Voice, voice, &library->voices)
        mixer_stop(library->mixer, *voice, 0);
    ARRAY_FREE(&library->voices);
    sound_library_music(library, 0);
    for (int kind = 0; kind < SOUNDS_BANK_COUNT; kind++)
        close_bank(&library->banks[kind]);
    free(library);
}

static void warn_of(const Fault *fault) {
    if (fault->failed)
        log_warning("%s", fault->message);
}

static Node *open_bank(Install *install, const char *path) {
    Node *node = install_find(install, path);
    Fault fault = {0};
    if (!node || node_entries(node, &fault))
        return node;
    warn_of(&fault);
    node_release(node);
    return NULL;
}

static Samples *read_sound(Node *bank, int id) {
    Samples *samples = NEW(Samples);
    char name[16];
    snprintf(name, sizeof name, "%d", id);
    Node *node = bank ? node_find(bank, name) : NULL;
    Fault fault = {0};
    if (node && node_kind(node) == KIND_SOUND)
        sound_load(node_sound(node, &fault), node->path, samples, &fault);
    warn_of(&fault);
    node_release(node);
    return samples;
}

static const Samples *find_sound(SoundLibrary *library, SoundBankKind kind, int id) {
    Bank *bank = &library->banks[kind];
    if (id <= 0 || id > UINT16_MAX)
        return NULL;
    if (!bank->searched)
        bank->node = open_bank(library->install, bank_paths[kind]);
    bank->searched = true;
    if ((size_t)id >= bank->sounds.count)
        ARRAY_RESIZE(&bank->sounds, (size_t)id + 1);
    if (!bank->sounds.items[id])
        bank->sounds.items[id] = read_sound(bank->node, id);
    return bank->sounds.items[id]->frames ? bank->sounds.items[id] : NULL;
}

static void forget_ended_voices(SoundLibrary *library) {
    size_t kept = 0;
    ARRAY_EACH (Voice, voice, &library->voices)
        if (mixer_is_playing(library->mixer, *voice))
            library->voices.items[kept++] = *voice;
    library->voices.count = kept;
}

Voice sound_library_play(SoundLibrary *library, SoundBankKind bank, int id, const VoiceSettings *settings) {
    const Samples *samples = find_sound(library, bank, id);
    if (!samples)
        return 0;
    forget_ended_voices(library);
    Voice voice = mixer_play(library->mixer, samples, settings);
    ARRAY_PUSH(&library->voices, voice);
    return voice;
}

void sound_library_music(SoundLibrary *library, int track) {
    if (track == library->track)
        return;
    mixer_stop(library->mixer, library->music, MUSIC_FADE_SECONDS);
    library->track = track;
    library->music = 0;
    Node *node = track ? install_music(library->install, track) : NULL;
    Fault fault = {0};
    Sound *sound = node ? node_sound(node, &fault) : NULL;
    VoiceSettings settings = {.bus = BUS_MUSIC, .gain = MUSIC_GAIN, .loop = true, .fade_in = MUSIC_FADE_SECONDS};
    if (sound)
        library->music = mixer_stream(library->mixer, sound, &settings);
    warn_of(&fault);
    node_release(node);
}
