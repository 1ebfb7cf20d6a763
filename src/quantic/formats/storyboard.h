/* A storyboard: the game's scenes, and for each the zones to load and the communicators whose scripts run. How a retail
 * one moves from scene to scene is not known, so the rules for that are a chunk of our own. */
#pragma once
#include "quantic/formats/object.h"

typedef struct {
    QdRef scene, zone; /* `scene` may be an area */
} QdSceneElement;

typedef struct {
    const char *label, *save_label, *call;
    const QdSceneElement *elements;
    size_t element_count;
} QdScene;

typedef struct {
    const uint32_t *scenes;
    size_t count;
} QdStoryElement;

typedef struct {
    const QdStoryElement *elements;
    const QdScene *scenes;
    size_t element_count, scene_count;
} QdStoryboard;

/* When scene `from` ends, the first rule whose condition holds says what follows. */
typedef struct {
    int32_t from, to;      /* a `to` of -1 ends the story */
    const char *condition; /* a Lua expression; "" always holds */
} QdStoryRule;

typedef struct {
    const char *title;
    const QdStoryRule *rules;
    size_t count;
} QdStoryRules;

/* Our own chunk OH_TITLE, in the GameManager of a game that was made for this engine. */
typedef struct {
    const char *title;
    const char *cover; /* a picture or movie, as a path from the game's folder */
} QdTitle;

/* Also finds a storyboard that follows chunks whose layout is not known. NULL when there is none. */
const QdStoryboard *qd_storyboard_of(const QdObject *object, Fault *fault);

const void *qd_read_storyboard(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_story_rules(Reader *r, QdObject *object, uint32_t version);

const void *qd_read_title(Reader *r, QdObject *object, uint32_t version);
extern const Format qd_storyboard_format;
