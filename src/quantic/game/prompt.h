/* What the player is being asked, by a sequence or by a menu, and the input that answers it. */
#pragma once
#include "quantic/formats/sequence.h"
#include "quantic/game/scene/stage.h"

typedef struct {
    bool action_held;
    int dx, dy; /* -100 to 100, y down */

    /* Since the last tick. */
    uint32_t presses;
    unsigned pushes; /* a bit for each QdDirection */
    uint32_t choice; /* from 1 */
} QdInput;

typedef struct {
    const char *text;
    QdRef mark;
    size_t answer; /* the asker's own number for it */
} QdChoice;

/* Starts zeroed. It copies all text that it is given. */
typedef struct {
    QdAsk ask;         /* with its label as text to show */
    const char *title; /* only of a menu */
    ARRAY(QdChoice) choices;
    uint32_t elapsed, progress;
    QdLinkKind outcome; /* QD_LINK_ALWAYS until there is one */
    size_t answer;
    uint32_t serial; /* counts those opened */
    Arena arena;
} QdPrompt;

static inline bool qd_prompt_is_taken(const QdPrompt *prompt) {
    return prompt->ask.kind != QD_ASK_NOTHING;
}

void qd_prompt_open(QdPrompt *prompt, QdAsk ask);
void qd_prompt_open_menu(QdPrompt *prompt, const char *title, const char *caption);
void qd_prompt_offer(QdPrompt *prompt, const char *text, QdRef mark, size_t answer);
/* Returns whether it has an outcome. With no choice to offer, it times out at once. */
bool qd_prompt_tick(QdPrompt *prompt, const QdInput *input, QdStage *stage);
void qd_prompt_close(QdPrompt *prompt);
