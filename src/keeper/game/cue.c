#include "keeper/game/cue.h"

#include "keeper/game/world.h"

#include <string.h>

enum { AT_ONCE = 0, SOON = 200, NOW_AND_THEN = 600, SELDOM = 2400 };

static const AlertInfo alerts[ALERT_COUNT] = {
    [ALERT_FIGHT] = {"Your creatures are under attack.", 13, NOW_AND_THEN, true},
    [ALERT_HEART_ATTACKED] = {"Your dungeon heart is under attack.", 8, SOON, true},
    [ALERT_ROOM_ATTACKED] = {"Your rooms are being destroyed.", 15, NOW_AND_THEN, true},
    [ALERT_BREACH] = {"Your dungeon walls have been breached.", 7, SOON, true},
    [ALERT_NEW_AREA] = {"You have dug into a new area.", 76, SOON, true},
    [ALERT_ROOM_LOST] = {"You have lost a room.", 0, AT_ONCE, true},
    [ALERT_ROOM_TAKEN] = {"You have taken a room.", 18, AT_ONCE, true},
    [ALERT_PORTAL_TAKEN] = {"You have claimed a portal.", 37, AT_ONCE, true},
    [ALERT_PORTAL_LOST] = {"You have lost a portal.", 38, AT_ONCE, true},
    [ALERT_NEW_CREATURE] = {"A new kind of creature has come to your dungeon.", 0, AT_ONCE, true},
    [ALERT_JOINED] = {"A creature has joined you.", 75, SOON, true},
    [ALERT_NEW_ROOM] = {"A new room has been researched.", 42, AT_ONCE, true},
    [ALERT_NEW_POWER] = {"You have a new spell.", 43, AT_ONCE, true},
    [ALERT_NEW_TRAP] = {"A trap has been made.", 45, AT_ONCE, true},
    [ALERT_NEW_DOOR] = {"A door has been made.", 44, AT_ONCE, true},
    [ALERT_SPECIAL_FOUND] = {"Your imps have found a special.", 71, AT_ONCE, true},
    [ALERT_SPELL_STOLEN] = {"You have lost a spell.", 50, AT_ONCE, true},
    [ALERT_PAY_DAY] = {"It is pay day.", 90, AT_ONCE, true},
    [ALERT_NO_GOLD] = {"You do not have enough gold.", 87, SELDOM, false},
    [ALERT_NEED_TREASURY] = {"You need a treasure room.", 39, SELDOM, true},
    [ALERT_NEED_LAIR] = {"Your creatures need a lair.", 40, SELDOM, true},
    [ALERT_NEED_HATCHERY] = {"Your creatures need a hatchery.", 41, SELDOM, true},
    [ALERT_TREASURY_FULL] = {"Your treasure room is full.", 24, SELDOM, true},
    [ALERT_LAIR_FULL] = {"Your lair is too small.", 23, SELDOM, true},
    [ALERT_HATCHERY_SMALL] = {"Your hatchery is too small.", 22, SELDOM, true},
    [ALERT_LIBRARY_FULL] = {"Your library is too small.", 25, SELDOM, true},
    [ALERT_PRISON_FULL] = {"Your prison is too small.", 26, SELDOM, true},
    [ALERT_TORTURE_FULL] = {"Your torture chamber is too small.", 27, SELDOM, true},
    [ALERT_TRAINING_FULL] = {"Your training room is too small.", 28, SELDOM, true},
    [ALERT_WORKSHOP_FULL] = {"Your workshop is too small.", 29, SELDOM, true},
    [ALERT_SCAVENGER_FULL] = {"Your scavenger room is too small.", 30, SELDOM, true},
    [ALERT_TEMPLE_FULL] = {"Your temple is too small.", 31, SELDOM, true},
    [ALERT_GRAVEYARD_FULL] = {"Your graveyard is too small.", 32, SELDOM, true},
    [ALERT_BARRACKS_FULL] = {"Your barracks are too small.", 33, SELDOM, true},
    [ALERT_UNPAID] = {"You cannot pay your creatures.", 3, SELDOM, true},
    [ALERT_ANGRY] = {"A creature is angry.", 1, SELDOM, true},
    [ALERT_LEAVING] = {"A creature is leaving your dungeon.", 6, NOW_AND_THEN, true},
    [ALERT_CONVERTED] = {"An enemy has come over to your side.", 54, AT_ONCE, true},
    [ALERT_INFORMED] = {"A prisoner has told what it knows.", 53, AT_ONCE, true},
    [ALERT_SKELETON] = {"A prisoner has risen as a skeleton.", 55, AT_ONCE, false},
    [ALERT_GHOST] = {"A victim has risen as a ghost.", 56, AT_ONCE, false},
    [ALERT_VAMPIRE] = {"A vampire has risen from your graveyard.", 58, AT_ONCE, true},
    [ALERT_SCAVENGED] = {"Your creatures are being scavenged.", 62, SELDOM, true},
    [ALERT_SACRIFICE_REWARDED] = {"The dark gods are pleased.", 66, AT_ONCE, true},
    [ALERT_SACRIFICE_PUNISHED] = {"The dark gods are angry.", 69, AT_ONCE, true},
    [ALERT_ALARM] = {"An alarm has gone off.", 0, SOON, true},
    [ALERT_LORD] = {"The lord of the land approaches.", 19, NOW_AND_THEN, true},
    [ALERT_ARMAGEDDON] = {"Armageddon has been cast.", 0, AT_ONCE, true},
    [ALERT_RIVAL_DEFEATED] = {"A rival keeper has been defeated.", 104, AT_ONCE, true},
    [ALERT_WON] = {"You have conquered this realm.", 106, AT_ONCE, false},
    [ALERT_LOST] = {"You have been defeated.", 105, AT_ONCE, false},
    [ALERT_PRISON_BREAK] = {"Your prisoners are escaping.", 57, SOON, true},
    [ALERT_DEFECTED] = {"A creature has gone over to a rival.", 63, SOON, true},
    [ALERT_HATCHERY_CUT_OFF] = {"Your creatures have no way to a hatchery.", 34, SELDOM, true},
    [ALERT_TREASURY_CUT_OFF] = {"Your creatures have no way to a treasure room.", 35, SELDOM, true},
    [ALERT_LAIR_CUT_OFF] = {"Your creatures have no way to a lair.", 36, SELDOM, true},
    [ALERT_MAP_REVEALED] = {"The whole realm lies open to your eyes.", 77, AT_ONCE, false},
    [ALERT_RESURRECTED] = {"A creature is back from the dead.", 78, AT_ONCE, false},
    [ALERT_TRANSFERRED] = {"A creature will await you in the next realm.", 79, AT_ONCE, false},
    [ALERT_HERO_STOLEN] = {"A hero now serves you.", 81, AT_ONCE, false},
    [ALERT_MULTIPLIED] = {"Each of your creatures has a twin.", 82, AT_ONCE, false},
    [ALERT_LEVELS_RAISED] = {"Your creatures have gained a level.", 83, AT_ONCE, false},
    [ALERT_MADE_SAFE] = {"Your walls are fortified.", 84, AT_ONCE, false},
    [ALERT_HIDDEN_LAND] = {"You have found the way to a hidden realm.", 85, AT_ONCE, false},
};

const AlertInfo *alert_info(Alert alert) {
    return &alerts[alert];
}

bool alert_is_recent(const World *world, Owner player, Alert alert, int turns) {
    int raised = world->players[player].alert_turns[alert];
    return raised > 0 && world->turn - (raised - 1) < turns;
}

void alert_raise(World *world, Owner player, Alert alert, Point at, int detail) {
    if (!owner_is_keeper(player) || alert_is_recent(world, player, alert, alerts[alert].quiet_turns))
        return;
    world->players[player].alert_turns[alert] = world->turn + 1;
    world->players[player].alert_places[alert] = at;
    cue_add(world, (Cue){.kind = CUE_ALERT, .player = (int)player, .number = (int)alert, .detail = detail, .at = at});
}

static bool message_says(const Message *message, int string, const char *text) {
    if (message->text && text)
        return strcmp(message->text, text) == 0;
    return !message->text && !text && message->string == string;
}

void message_post(World *world, int string, const char *text, bool is_objective, Point at) {
    size_t count = world->messages.count;
    if (count >= MESSAGE_LIMIT || (count > 0 && message_says(&world->messages.items[count - 1], string, text)))
        return;
    Message message = {string, text ? memory_text(text) : NULL, is_objective, map_clamp(&world->map, at), world->turn};
    ARRAY_PUSH(&world->messages, message);
    cue_add(world, (Cue){.kind = CUE_MESSAGE, .player = EVERYONE, .number = (int)count, .at = message.at});
}

void cue_add(World *world, Cue cue) {
    ARRAY_PUSH(&world->cues, cue);
}

static int takes_of(Sfx sound) {
    switch (sound) {
    case SFX_SWORD_HIT: return 8;
    case SFX_SWING:
    case SFX_DIG: return 6;
    case SFX_PAY:
    case SFX_TUNNEL:
    case SFX_ROCK_FALL:
    case SFX_UNCLAIM:
    case SFX_FIST_ON_WOOD:
    case SFX_FIST_ON_HEART:
    case SFX_SWORD_ON_WOOD:
    case SFX_SWORD_ON_HEART: return 3;
    default: return 1;
    }
}

void cue_sound(World *world, Sfx sound, Point at) {
    Cue cue = {.kind = CUE_SOUND, .player = EVERYONE, .number = (int)sound, .detail = takes_of(sound), .at = at};
    cue_add(world, cue);
}

void cue_effect(World *world, Effect effect, Point at, int detail) {
    cue_add(world, (Cue){.kind = CUE_EFFECT, .player = EVERYONE, .number = (int)effect, .detail = detail, .at = at});
}

void cue_voice(World *world, const Creature *creature, VoiceLine voice) {
    Cue cue = {.kind = CUE_VOICE, .player = EVERYONE, .number = (int)voice, .detail = (int)creature->kind};
    cue.at = creature->at;
    cue_add(world, cue);
}
