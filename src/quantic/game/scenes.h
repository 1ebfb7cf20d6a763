/* The storyboards' scenes, and going from one to the next. Each scene starts from a checkpoint, in a Lua state of its
 * own: the GameManager's scripts are run again unheard, and the story's variables are put back. So playing on and
 * loading a save are the same thing. */
#pragma once
#include "base/random.h"
#include "engine/visitor.h"
#include "quantic/formats/storyboard.h"

typedef struct QdStory QdStory;

typedef struct {
    QdRef board;
    int32_t index; /* within the storyboard */
    Node *holder;  /* keeps the storyboard alive */
    const QdScene *scene;
    const QdStoryRules *rules; /* NULL in a retail storyboard */
} QdListedScene;

typedef struct {
    uint32_t board;
    char *label;
    int64_t tick;
    Random random;
    Buffer variables;
    size_t message_count;
} QdCheckpoint;

typedef struct {
    ARRAY(QdListedScene) all;
    ARRAY(const QdListedScene *) offered; /* each label once */
    const QdListedScene *current, *next;  /* or NULL */
    bool is_ending;
    QdCheckpoint checkpoint;
} QdScenes;

/* Lists the scenes of the storyboards that the GameManager has brought in, or failing that of any in the game. */
void qd_scenes_gather(QdStory *story);
void qd_scenes_free(QdScenes *scenes);
/* By its label in any letter case, or a part that only one label has. NULL with a fault that lists the labels. */
const QdListedScene *qd_scenes_find(const QdScenes *scenes, const char *name, Fault *fault);

/* Starts the story over: the GameManager is initialised, and then that scene begins, or with NULL the one it wants. */
void qd_scenes_launch(QdStory *story, const QdListedScene *scene);
/* False when there is no such storyboard, or it has no scene. */
bool qd_scenes_start_board(QdStory *story, QdRef board);
/* Makes the change of scene that a script has asked for, if one has. */
void qd_scenes_move_on(QdStory *story);

/* checkpoint.c */
/* Leaves the scene, takes a checkpoint and begins the next from it. */
void qd_checkpoint_pass(QdStory *story, const QdListedScene *next);
void qd_checkpoint_visit(QdStory *story, Visitor *v);
/* Begins the scene of a checkpoint that has been loaded. */
bool qd_checkpoint_resume(QdStory *story, Fault *fault);
