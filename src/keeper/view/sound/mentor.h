/* The mentor says one thing at a time, and his words are shown while he does. */
#pragma once
#include "keeper/formats/strings.h"
#include "keeper/view/sound/library.h"

enum { MENTOR_QUEUE = 4 };

/* Set the first three, and leave the rest zeroed. */
typedef struct {
    SoundLibrary *sounds; /* NULL when nobody listens */
    Mixer *mixer;
    const StringTable *strings;
    int queue[MENTOR_QUEUE]; /* SPEECH.DAT ids */
    int waiting;
    int speech; /* being said */
    Voice voice;
    char caption[256];
    int ticks_left;
} Mentor;

/* A line that is being said, or is already waiting, is dropped. When too many wait, the oldest gives way. */
void mentor_say(Mentor *mentor, int speech);
/* Shows a line at once, with no voice. */
void mentor_remark(Mentor *mentor, const char *text);
void mentor_tick(Mentor *mentor);
