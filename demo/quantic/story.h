/* What the parts of the story's maker share. The Lua files in story/ use these ids as plain numbers. */
#pragma once
#include "base/arena.h"
#include "quantic/cast.h"

/* DATA_CONTAINER: what the GameManager's zone brings in. Each scene's own container follows CONTAINER_SCENES. */
enum { CONTAINER_BOOT = 1, CONTAINER_SCENES = 20 };
/* SCENE, and the SEQUENCE and LOADING_ZONE of each. */
typedef enum { SCENE_MENU = 1, SCENE_STREET, SCENE_ROOM, SCENE_LAMP, SCENE_RAIN, SCENE_END } DemoScene;
/* SOUND_DATA */
enum { SOUND_STREET = 1, SOUND_ROOM, SOUND_KNOCK, SOUND_BELL, SOUND_RATCHET, SOUND_CHIME, SOUND_TICKING };
/* LOCALIZATION_CONTAINER */
enum { TEXTS_STORY = 1 };

/* A file below demo/quantic, followed by a zero byte. One that is missing ends the maker. */
Bytes demo_story_file(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* How long each line takes to say. */
typedef struct {
    const char *key;
    uint32_t ticks;
} DemoLineLength;

typedef struct {
    Arena arena;
    ARRAY(DemoLineLength) lengths;
} DemoLines;

/* Adds the text and the speech. The caller frees the result's arena and lengths. */
DemoLines demo_add_lines(DemoArchive *archive);
void demo_add_sounds(DemoArchive *archive);
/* Appends the body of the scene's OH_SEQNC chunk. */
void demo_write_screenplay(DemoScene scene, const DemoLines *lines, Buffer *out);
/* The GameManager, the storyboards, and each scene with its zone. */
void demo_add_story(DemoArchive *archive, const DemoLines *lines);
/* Adds Videos/SPLASH.SMK and cover.png. */
void demo_add_splash(Package *package);
