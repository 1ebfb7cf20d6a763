/* What the engine can be started on: a game's folder, one of its indexes, or a Lua script. */
#pragma once
#include "engine/engine.h"
#include "quantic/formats/archive/set.h"

bool qd_detect(Node *node, Detection *out);
bool qd_is_lone_script(Node *node);
/* Where the set's game keeps its videos and overrides; borrowed, and may be NULL. */
Node *qd_game_folder(Node *set);
