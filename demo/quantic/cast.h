/* What the story and the sets agree on. "The Lamp at Number Nine": after ten years Nora comes back, on a wet night, to
 * the shop of her father Elias, a clockmaker. Each value is an id within the type named above its list. */
#pragma once
#include "quantic/archive.h"

enum { DEMO_TICK_RATE = 30 };

/* DATA_CONTAINER. The cast's is loaded with either set. */
enum { CONTAINER_CAST = 10, CONTAINER_STREET, CONTAINER_ROOM };

/* AREA */
enum { AREA_STREET = 1, AREA_ROOM };

/* CHARACTER */
enum { CHARACTER_NORA = 1, CHARACTER_ELIAS };

/* NODE: where characters stand and which way they face. */
enum {
    MARK_STREET_START = 1, /* about nine metres from the door, facing it, with nothing between */
    MARK_STREET_WINDOW,    /* before the lit shop window */
    MARK_STREET_DOOR,      /* before the door, facing it */
    MARK_STREET_DOORWAY,   /* Elias on the step, facing Nora */
    MARK_STREET_AWAY,      /* far down the pavement */
    MARK_ROOM_DOOR,
    MARK_ROOM_NORA, /* these two face each other by the lamp */
    MARK_ROOM_ELIAS,
    MARK_ROOM_CLOCK, /* before the stopped long-case clock */
};

/* MESH: what the story may hide. */
enum { ENTITY_STREET_DOOR = 1 };

/* ANIM_DATA, which suit both characters. The first three loop; the rest last about two seconds and end at rest. */
enum { CLIP_IDLE = 1, CLIP_WALK, CLIP_TALK, CLIP_KNOCK, CLIP_REACH, CLIP_NOD, CLIP_SHAKE_HEAD, CLIP_OFFER, CLIP_WIND };

/* SHOT */
enum {
    SHOT_TITLE = 1, /* behind the menu, whose words take the left half; Nora is at MARK_STREET_START */
    SHOT_STREET_WIDE,
    SHOT_STREET_FOLLOW, /* while the player walks */
    SHOT_STREET_WINDOW,
    SHOT_STREET_TWO, /* both at the door */
    SHOT_STREET_NORA,
    SHOT_STREET_ELIAS,
    SHOT_STREET_LEAVING,
    SHOT_ROOM_WIDE,
    SHOT_ROOM_TWO,
    SHOT_ROOM_NORA,
    SHOT_ROOM_ELIAS,
    SHOT_ROOM_CLOCK,
    SHOT_ROOM_ENDING,
};

/* These two are in scene/. The first fills the three containers above. */
void demo_add_scenes(DemoArchive *archive);
/* Appends the facial stream of one second of a line. `loudness` is 0 to 9 for each tick of the whole line. */
void demo_face_block(Buffer *out, const char *words, const uint8_t *loudness, size_t ticks, size_t second);
