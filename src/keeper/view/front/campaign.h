/* A copy's levels, sorted into campaign, secrets, skirmish and free play, and how far the player has come. Progress
 * lives in the settings, under a name that stays the same when the folder is moved or levels are added to it. */
#pragma once
#include "keeper/view/play.h"

enum { FOUND_BY_MOONLIGHT = -1 };

typedef struct {
    LevelInfo info; /* with a place for its flag, if it has one */
    LevelSeries series;
    int place;    /* in the campaign, from 0; else -1 */
    int found_in; /* a secret: the level whose Hidden World special opens it, or FOUND_BY_MOONLIGHT */
    int keepers;  /* of a skirmish map, once counted */
} Realm;

typedef struct {
    Settings *settings;
    char key[64];
    ARRAY(Realm) realms; /* in the order of play, and otherwise by rising number */
    int length;          /* of the campaign */
    bool is_moonlit;     /* the full moon's level is open */

    bool is_begun;
    int next;    /* the place to play next; `length` once the campaign is won */
    int reached; /* the furthest that `next` has been */
} Campaign;

void campaign_open(Campaign *campaign, KeeperCopy *copy, const Host *host);
void campaign_close(Campaign *campaign);

/* Reads the skirmish maps, which takes too long to do at every start. */
void campaign_count_keepers(Campaign *campaign, KeeperCopy *copy);

/* NULL if there is none. */
const Realm *campaign_find(const Campaign *campaign, int number);
const Realm *campaign_at(const Campaign *campaign, int place);
/* Whether the land view shows its flag. */
bool campaign_is_open(const Campaign *campaign, const Realm *realm);
/* -1 for a level that was never won. */
int campaign_best_score(const Campaign *campaign, const Realm *realm);

/* Goes back to the first level. Those reached before stay open. */
void campaign_begin(Campaign *campaign);
/* What the player brings into that level. */
Legacy campaign_legacy(const Campaign *campaign, const Realm *realm);
void campaign_record_win(Campaign *campaign, const Realm *realm, const Legacy *legacy, int score);
