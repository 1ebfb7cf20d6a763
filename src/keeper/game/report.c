/* The state as JSON. */
#include "keeper/game/hooks.h"

static void report_messages(const World *world, Json *json, StringSource *strings, void *context) {
    Buffer words = {0};
    json_open_array(json, "messages");
    ARRAY_EACH (const Message, message, &world->messages) {
        buffer_truncate(&words, 0);
        if (message->text)
            buffer_text(&words, message->text);
        else if (strings)
            strings(context, message->string, &words);
        else
            buffer_format(&words, "Message %d", message->string);
        json_text(json, NULL, buffer_string(&words));
    }
    json_close_array(json);
    buffer_free(&words);
}

static void report_creature(const World *world, const Creature *creature, Json *json) {
    json_open_object(json, NULL);
    json_integer(json, "id", creature->ref.id);
    json_text(json, "kind", creature_names[creature->kind]);
    json_text(json, "owner", owner_names[creature->owner]);
    json_integer(json, "level", creature->level);
    json_integer(json, "health", creature->health);
    json_integer(json, "x", creature->at.x / SLAB_UNITS);
    json_integer(json, "y", creature->at.y / SLAB_UNITS);
    json_text(json, "doing", creature_doing(world, creature));
    json_integer(json, "gold", creature->gold);
    json_close_object(json);
}

static void report_grid(const Map *map, Json *json, const char *key, size_t member, int mask) {
    json_open_array(json, key);
    for (int y = 0; y < map->height; y++) {
        json_open_array(json, NULL);
        for (int x = 0; x < map->width; x++)
            json_integer(json, NULL, ((const uint8_t *)&map->slabs[map_index(map, x, y)])[member] & mask);
        json_close_array(json);
    }
    json_close_array(json);
}

void world_report(const World *world, Json *json, StringSource *strings, void *context) {
    static const char *const results[] = {
        [OUTCOME_PLAYING] = "playing", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};
    report_messages(world, json, strings, context);
    json_text(json, "result", results[world->players[OWNER_RED].outcome]);
    json_open_object(json, "players");
    for (Owner player = 0; player < OWNER_NEUTRAL; player++) {
        json_open_object(json, owner_names[player]);
        script_report(world, player, json);
        json_close_object(json);
    }
    json_close_object(json);
    json_open_array(json, "creatures");
    EACH_CREATURE (creature, world)
        report_creature(world, creature, json);
    json_close_array(json);
    report_grid(&world->map, json, "slabs", offsetof(Slab, kind), UINT8_MAX);
    report_grid(&world->map, json, "owners", offsetof(Slab, owner), UINT8_MAX);
    report_grid(&world->map, json, "seen", offsetof(Slab, seen), 1 << OWNER_RED);
}
