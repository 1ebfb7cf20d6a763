/* A keeper's army, and sending it along an open way. */
#pragma once
#include "keeper/game/computer/survey.h"

typedef struct {
    int count, levels, fit;
    int64_t might;
} Army;

/* Imps and captives do not count. */
Army assault_muster(const Think *t, Owner owner);

/* Begins, keeps up or ends an assault, as the army's health and the time allow. */
void assault_pursue(Think *t, int goal, Way way, int percent);
/* Plants the flag, and carries that share of the army as near to the goal as the hand can. */
void assault_press(Think *t, int goal, Way way, int percent);
/* The next may begin after `rest` turns. */
void assault_end(Think *t, int rest);
