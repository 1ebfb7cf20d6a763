/* Rebinding an engine's keys. A binding is the setting `keys.ENGINE.KEY = PRESSED`. */
#pragma once
#include "engine/engine.h"

/* The key that the player presses for that control. */
Key bindings_pressed_for(const Settings *settings, const Engine *engine, const Control *control);
/* What the game sees when that key is pressed; KEY_NONE if its control has moved to another. */
Key bindings_translate(const Settings *settings, const Engine *engine, Key pressed);
/* A control that had that key gets this one's old key. */
void bindings_assign(Settings *settings, const Engine *engine, const Control *control, Key pressed);
void bindings_reset(Settings *settings, const Engine *engine);
