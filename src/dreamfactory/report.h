/* The game's part of --state, and a save's label. */
#pragma once
#include "codec/json.h"
#include "dreamfactory/game/game.h"

void df_report(const DfGame *game, Json *json);
void df_describe(const DfGame *game, char *label, size_t capacity);
