/* Everything that is heard, synthesised under the retail ids. */
#pragma once
#include "keeper/files/sound_writer.h"

void ember_record_effects(SoundShelf *shelf);
void ember_record_creatures(SoundShelf *shelf);
/* SPEECH.DAT, and the land view's narration with its captions. */
void ember_write_speech(Package *package);
/* Tracks 2 to 7. */
void ember_write_music(Package *package);
/* The opening of one of those tracks, for a movie. */
Track ember_compose(int number, double seconds);
