/* The voice that tells of each land before and after its fall. */
#include "base/log.h"
#include "base/text.h"
#include "keeper/formats/key_lines.h"
#include "keeper/view/front/land.h"
#include "keeper/view/options.h"

enum { PAUSE_TICKS = TURNS_A_SECOND, LONGEST_TICKS = 120 * TURNS_A_SECOND, LONGEST_CAPTION = 400 };

/* A folder of levels has only the narration that its campaign file names. */
void narrator_queue(Front *front, const Realm *realm, Tale tale) {
    Narrator *narrator = &front->land.narrator;
    const CampaignLevel *level = campaign_file_level(&front->copy->campaign, realm->info.number);
    const char *own = tale == TALE_BEFORE ? level->foreword : level->afterword;
    if (narrator->count == NARRATIONS || (front->copy->levels && !own))
        return;
    narrator->stems[narrator->count++] =
        own ? short_text("%s", own)
            : short_text("SOUND/ATLAS/%s%02d", tale == TALE_BEFORE ? "GOOD" : "BAD", realm->info.number);
}

/* Returns how many ticks it lasts. */
static int speak(Front *front, const char *stem) {
    KeeperCopy *copy = front->copy;
    Node *file = copy->levels ? campaign_file_speech(&copy->campaign, copy->install.language, stem)
                              : install_find(&copy->install, short_text("%s.WAV", stem).text);
    Fault fault = {0};
    Sound *sound = file ? node_sound(file, &fault) : NULL;
    node_release(file);
    if (fault.failed)
        log_warning("%s", fault.message);
    if (!sound)
        return 0;
    uint64_t ticks = sound->frames * TURNS_A_SECOND / (uint64_t)sound->rate;
    if (front->host->silent)
        sound_close(sound);
    else
        front->land.narrator.voice =
            mixer_stream(front->host->mixer, sound, &(VoiceSettings){.bus = BUS_SPEECH, .gain = 1});
    return (int)MIN(ticks, LONGEST_TICKS);
}

static void read_caption(Front *front, const char *stem) {
    Buffer *caption = &front->land.narrator.caption;
    Node *file = install_find(&front->copy->install, short_text("%s.TXT", stem).text);
    Buffer whole = {0};
    if (file && keeper_text_file(file, &whole, &(Fault){0}) && whole.size) {
        char words[LONGEST_CAPTION];
        text_copy(words, sizeof words, buffer_string(&whole));
        buffer_text(caption, words);
    }
    buffer_free(&whole);
    node_release(file);
}

void narrator_tick(Front *front) {
    Narrator *narrator = &front->land.narrator;
    if (narrator->ticks_left > 0 && --narrator->ticks_left > 0)
        return;
    buffer_free(&narrator->caption);
    if (!narrator->count)
        return;
    ShortText stem = narrator->stems[0];
    narrator->stems[0] = narrator->stems[1];
    narrator->count--;
    if (keeper_option(front->host->settings, OPTION_CAPTIONS))
        read_caption(front, stem.text);
    int spoken = speak(front, stem.text);
    /* A reader needs about a tick for each letter. */
    narrator->ticks_left = MAX(spoken, (int)narrator->caption.size) + PAUSE_TICKS;
}

void narrator_stop(Front *front) {
    Narrator *narrator = &front->land.narrator;
    mixer_stop(front->host->mixer, narrator->voice, 0.2F);
    buffer_free(&narrator->caption);
    *narrator = (Narrator){0};
}
