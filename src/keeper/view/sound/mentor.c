#include "keeper/view/sound/mentor.h"

#include "base/text.h"
#include "keeper/view/art/captions.h"

#include <string.h>

/* A caption stays this long, and a tick more for each letter. */
enum { LEAST_CAPTION_TICKS = 30 };

static void drop_first(Mentor *mentor) {
    memmove(mentor->queue, mentor->queue + 1, (size_t)--mentor->waiting * sizeof *mentor->queue);
}

void mentor_say(Mentor *mentor, int speech) {
    for (int i = 0; i < mentor->waiting; i++)
        if (mentor->queue[i] == speech)
            return;
    if (speech == mentor->speech)
        return;
    if (mentor->waiting == MENTOR_QUEUE)
        drop_first(mentor);
    mentor->queue[mentor->waiting++] = speech;
}

void mentor_remark(Mentor *mentor, const char *text) {
    text_copy(mentor->caption, sizeof mentor->caption, text);
    mentor->ticks_left = LEAST_CAPTION_TICKS + (int)strlen(mentor->caption);
    mentor->speech = 0;
}

static void speak(Mentor *mentor, int speech) {
    Buffer caption = {0};
    caption_of_speech(mentor->strings, speech, &caption);
    mentor_remark(mentor, buffer_string(&caption));
    buffer_free(&caption);
    mentor->speech = speech;
    if (mentor->sounds)
        mentor->voice =
            sound_library_play(mentor->sounds, SOUNDS_SPEECH, speech, &(VoiceSettings){.bus = BUS_SPEECH, .gain = 1});
}

void mentor_tick(Mentor *mentor) {
    mentor->ticks_left -= mentor->ticks_left > 0;
    if (mentor->ticks_left > 0 || (mentor->voice && mixer_is_playing(mentor->mixer, mentor->voice)))
        return;
    mentor->caption[0] = '\0';
    mentor->speech = 0;
    mentor->voice = 0;
    if (mentor->waiting == 0)
        return;
    speak(mentor, mentor->queue[0]);
    drop_first(mentor);
}
