/* Saving and loading a session: named files, the quick save, rotating autosaves, and moments to rewind to. What takes
 * no Fault tells the player how it went. */
#pragma once
#include "app/play/session.h"

/* Where that game's saves go, or NULL if nowhere. The caller frees it. */
char *saves_folder(const FoundGame *game, bool headless);
bool saves_is_ours(const char *path);

bool saves_possible(Session *session);
bool saves_write(Session *session, const char *path, Fault *fault);
bool saves_load(Session *session, const char *path, Fault *fault);
/* Loading in the middle of play, which a recording cannot follow. Returns whether it loaded. */
bool saves_switch_to(Session *session, const char *path);

void saves_add_new(Session *session);
void saves_quick_save(Session *session);
void saves_quick_load(Session *session);
/* Saves over the oldest autosave if at least that many seconds have been played since the last save. */
void saves_autosave(Session *session, int seconds);
/* After a fault, when the state itself is in doubt: the last moment to rewind to becomes an autosave. */
void saves_rescue(Session *session);
void saves_keep_screenshot(Session *session);

void saves_keep_moment(Session *session);
void saves_rewind(Session *session);
void saves_forget_moments(Session *session);
/* The game's state and tick, without label or thumbnail. */
void saves_take_state(Session *session, Save *out);
