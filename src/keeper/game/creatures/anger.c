#include "keeper/game/creatures/anger.h"

#include "keeper/game/world.h"

enum { SPILL_SHARE = 8, MOST_LIMITS = 3 };

static void shift(Creature *creature, Anger cause, int amount, int limit) {
    creature->anger[cause] = CLAMP(creature->anger[cause] + amount, 0, MOST_LIMITS * limit);
}

void anger_add(World *world, Creature *creature, Anger cause, int amount) {
    int limit = creature_rules(world, creature)->anger_limit;
    bool is_distracted = creature->activity == ACTIVITY_FIGHT || creature->is_called;
    if (amount == 0 || (amount > 0 && is_distracted) || !creature_has_needs(world, creature))
        return;
    bool was_content = creature_mood(world, creature) == MOOD_CONTENT;
    shift(creature, cause, amount, limit);
    if (cause != ANGER_OTHER && amount > 0)
        shift(creature, ANGER_OTHER, amount / SPILL_SHARE, limit);
    for (Anger other = 0; cause == ANGER_OTHER && amount < 0 && other < ANGER_OTHER; other++)
        shift(creature, other, amount / SPILL_SHARE, limit);
    if (amount < 0 || !was_content || creature_mood(world, creature) == MOOD_CONTENT)
        return;
    player_count(world, creature->owner, STAT_TIMES_ANNOYED, 1);
    alert_raise(world, creature->owner, ALERT_ANGRY, creature->at, (int)creature->kind);
    cue_voice(world, creature, VOICE_SAD);
}

void anger_provoke(World *world, Creature *creature) {
    anger_add(world, creature, ANGER_OTHER,
              MAX(creature_rules(world, creature)->anger_limit - creature->anger[ANGER_OTHER], 0));
}
