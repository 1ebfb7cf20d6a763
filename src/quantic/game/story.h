/* A game being played, or a lone script: all the rule state, and the one routine that advances it. It changes only
 * through orders (orders.h) and ticks. */
#pragma once
#include "quantic/formats/archive/set.h"
#include "quantic/game/cue.h"
#include "quantic/game/lines.h"
#include "quantic/game/player.h"
#include "quantic/game/prompt.h"
#include "quantic/game/scenes.h"
#include "quantic/game/script/controller.h"
#include "quantic/game/timeline.h"
#include "quantic/game/video.h"
#include "quantic/game/zones.h"

/* What the scripts want of the program around them. */
typedef enum { QD_WISH_NOTHING, QD_WISH_SCENE_LIST, QD_WISH_SAVES, QD_WISH_SETTINGS, QD_WISH_QUIT } QdWish;

struct QdStory {
    QdSet *set; /* these two are NULL for a lone script */
    QdRegistry *registry;
    bool is_trade_show;
    int64_t tick; /* the next to run, paused ones counted */

    QdJournal journal;
    QdSandbox sandbox;
    QdControllers controllers;
    QdZones zones;
    QdScenes scenes;
    QdLines lines;
    QdStage *stage;
    QdPlayer player;
    QdEffects effects;
    QdVideo video;
    QdPrompt prompt;

    QdInput input;
    bool is_paused, shows_scene_list, wants_skip;
    uint32_t beat; /* changes wherever a skip should stop */

    QdCues cues;
    uint32_t channels;
    QdWish wish; /* whoever serves it clears it */
};

/* Nothing has run yet. `set` and `folder`, where videos lie, must outlive the story; either may be NULL. */
QdStory *qd_story_open(QdSet *set, Node *folder, const char *name, uint64_t seed);
/* Accepts NULL. */
void qd_story_close(QdStory *story);
/* Ends all that is going on, unloads the scene's zones and starts Lua afresh. */
void qd_story_clear(QdStory *story);
/* A failure is left in story->sandbox.fault. */
void qd_story_tick(QdStory *story);
/* Opens the scene list if a script has asked for it, or if nothing is left to play. */
void qd_story_offer_scenes(QdStory *story);
bool qd_story_can_skip(const QdStory *story);

void qd_story_cue(QdStory *story, QdCue cue);
uint32_t qd_story_new_channel(QdStory *story);

/* report.c */
/* Hashing takes the state as it is now; saving and loading, the last checkpoint. */
void qd_story_visit(QdStory *story, Visitor *v);
void qd_story_report(const QdStory *story, Json *json);
