/* Recognising a game, a disc of one, or a movie to play by itself. */
#pragma once
#include "engine/engine.h"

bool df_detect(Node *node, Detection *out);
bool df_is_lone_movie(Node *node);
