/* What is heard in a level, from where the camera is: the rules' sounds and voices, footsteps, the heart and busy
 * rooms, the interface and the music. Nothing in the fog is heard. With no library every call does nothing. */
#pragma once
#include "keeper/game/world.h"
#include "keeper/view/scene/lens.h"
#include "keeper/view/sound/library.h"

/* SOUND.DAT ids. */
typedef enum { SIGNAL_CLICK = 61, SIGNAL_REFUSAL = 119 } Signal;

typedef struct {
    SoundLibrary *sounds;
    Mixer *mixer;
    const World *world;
    Owner player;
    int music_track;
    Random dice;
    Vec3 listener;
    float heading, range; /* subtiles, beyond which all is silent */
    int started;          /* sounds in this tick */
    int last_sound;
    Voice room_loops[ROOM_KIND_COUNT];
} Soundscape;

void soundscape_init(Soundscape *scape, SoundLibrary *sounds, Mixer *mixer, const World *world, Owner player,
                     int music_track);
void soundscape_listen(Soundscape *scape, const Lens *lens);
/* A CUE_SOUND or CUE_VOICE. */
void soundscape_take_cue(Soundscape *scape, const Cue *cue);
void soundscape_signal(Soundscape *scape, Signal signal);
/* `music_track` is the script's choice, or 0. */
void soundscape_tick(Soundscape *scape, bool is_paused, int music_track);
