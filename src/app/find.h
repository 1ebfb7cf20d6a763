/* Looking for games. Each engine judges single nodes; this walks down folders, disc images and archives. */
#pragma once
#include "engine/engine.h"

enum { FIND_DEPTH = 3 };

typedef struct {
    const Engine *engine;
    Node *node;
    Detection detection;
} FoundGame;

typedef ARRAY(FoundGame) FoundGames;

/* Adds what is at `node` or up to `depth` folders below it. Each archive on the way allows FIND_DEPTH again. */
void find_games(Node *node, int depth, FoundGames *out);
/* The same for a path as a person gives it. Finding none is no fault, unless the path is a damaged archive. */
bool find_games_at(const Catalog *catalog, const char *path, FoundGames *out, Fault *fault);
void found_game_free(FoundGame *game);
void found_games_free(FoundGames *games);
