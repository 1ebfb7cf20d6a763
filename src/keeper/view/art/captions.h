/* What the mentor says in each sound of SPEECH.DAT, in our own words. The game has no text for them. */
#pragma once
#include "keeper/view/art/words.h"

/* Appends UTF-8, or nothing for a sound that we have no words for. A translated copy lends the title of the event that
 * the sound announces, where it has one. */
void caption_of_speech(const StringTable *strings, int speech, Buffer *out);
