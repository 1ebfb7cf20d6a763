#include "keeper/view/art/phrases.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    const char *english;
    int string;
} labels[] = {
    {"Back", 348},
    {"Cancel", 403},
    {"Not now", 403},
    {"Yes", 310},
    {"No", 311},
    {"More...", 333},
    {"Go On", 534},
    {"Continue", 534},
    {"Back to the game", 534},
    {"Options", 716},
    {"Menu", 716},
    {"Settings", 717},
    {"Save or load", 720},
    {"Leave the level", 727},
    {"Give this level up?", 309},
    {"Victory", 357},
    {"Assistant", 721},
    {"Aggressive", 729},
    {"Defensive", 730},
    {"Building only", 731},
    {"Moving creatures only", 732},
    {"Resurrect whom?", 428},
    {"Take whom to the next land?", 429},
    {"Start this level again?", 309},
    {"Paused", 320},
    {"Level", 406},
    {"level", 406},
    {"map", 854},
    {"Free Play", 407},
    {"Skirmish", 459},
    {"2 keepers", 871},
    {"3 keepers", 872},
    {"4 keepers", 873},
    {"No Way In", 886},

    {"Sound, Display", 718},
    {"Key set", 468},
    {"Walls", 315},
    {"View", 314},
    {"Brightness", 317},
    {"Invert the mouse in possession", 843},
    {"Mouse speed in possession", 844},
    {"on", 847},
    {"off", 848},

    {"Full map", 323},
    {"Zoom the map in", 321},
    {"Zoom the map out", 322},
    {"Gold", 745},
    {"Information", 670},
    {"Rooms", 448},
    {"Spells", 449},
    {"Workshop", 605},
    {"Creatures", 451},
    {"Objective", 674},
    {"Go there", 466},
    {"Close", 465},
    {"Query", 287},
    {"Pay day", 454},
    {"Research", 452},
    {"Idle", 302},
    {"Working", 303},
    {"Fighting", 304},
    {"Strength", 293},
    {"Wage", 294},
    {"Gold carried", 295},
    {"Defence", 296},
    {"Dexterity", 299},
    {"Luck", 300},
    {"Armour", 228},
    {"Speed", 476},
    {"Experience", 223},
    {"Anger", 291},
    {"Minutes in the dungeon", 298},
    {"Sell", 462},
    {"Imprison", 307},
    {"Flee", 306},
    {"Ally", 416},
    {"Alliance offered", 417},

    {"Arrow", 226},
    {"Freeze", 227},
    {"Protect", 228},
    {"Lightning", 229},
    {"Rebound", 230},
    {"Sight", 232},
    {"Missile", 233},
    {"Grenade", 234},
    {"Guided missile", 235},
    {"Poison cloud", 237},
    {"Invisibility", 239},
    {"Teleport", 240},
    {"Flame breath", 241},
    {"Flight", 243},
    {"Hailstorm", 244},
    {"Slow", 245},
    {"Drain", 246},
    {"Word of power", 247},
    {"Heal", 248},
    {"Wind", 249},
    {"Meteor", 250},
    {"Fireball", 251},
    {"Sword", 252},
    {"Fist", 252},
    {"Fart", 253},
    {"Dig", 254},

    {"Solid rock", 324},
    {"Gold seam", 326},
    {"Lava", 327},
    {"Water", 328},
    {"Unclaimed ground", 331},
    {"Gems", 544},
    {"Reveal Map", 420},
    {"Resurrect Creature", 421},
    {"Transfer Creature", 422},
    {"Steal Hero", 423},
    {"Multiply Creatures", 424},
    {"Increase Level", 425},
    {"Make Safe", 426},
    {"Hidden World", 427},

    {"Score", 748},
    {"Gold mined", 742},
    {"Creatures who walked out", 754},
    {"Room slabs wrecked", 756},
    {"Vampires raised", 802},
    {"Time", 746},
    {"Creatures attracted", 749},
    {"Battles won", 750},
    {"Battles lost", 751},
    {"Times broken into", 752},
    {"Imps created", 753},
    {"Doors broken", 755},
    {"Research done", 758},
    {"Creatures scavenged", 759},
    {"Sacrifices", 761},
    {"Creatures tortured", 762},
    {"Levels trained", 763},
    {"Thefts of gold", 764},
    {"Spells stolen", 765},
    {"Traps made", 766},
    {"Doors made", 768},
    {"Slaps", 772},
    {"Skeletons raised", 774},
    {"Slabs dug", 776},
    {"Wages paid", 777},
    {"Traps placed", 781},
    {"Keepers destroyed", 782},
    {"Slabs claimed", 783},
    {"Chickens eaten", 786},
    {"Ghosts raised", 789},
    {"Doors placed", 790},
    {"Creatures converted", 795},
    {"Creatures angered", 800},
};

static const uint16_t alerts[ALERT_COUNT] = {
    [ALERT_TREASURY_FULL] = 664, [ALERT_SCAVENGED] = 665,     [ALERT_PAY_DAY] = 666,
    [ALERT_ROOM_TAKEN] = 668,    [ALERT_PORTAL_TAKEN] = 668,  [ALERT_NEW_AREA] = 669,
    [ALERT_ROOM_LOST] = 671,     [ALERT_PORTAL_LOST] = 671,   [ALERT_HEART_ATTACKED] = 672,
    [ALERT_FIGHT] = 673,         [ALERT_BREACH] = 675,        [ALERT_NEW_POWER] = 676,
    [ALERT_NEW_ROOM] = 677,      [ALERT_NEW_TRAP] = 678,      [ALERT_NEW_DOOR] = 679,
    [ALERT_NEW_CREATURE] = 680,  [ALERT_JOINED] = 680,        [ALERT_ANGRY] = 681,
    [ALERT_LAIR_FULL] = 682,     [ALERT_ALARM] = 683,         [ALERT_ROOM_ATTACKED] = 684,
    [ALERT_NEED_TREASURY] = 685, [ALERT_NEED_HATCHERY] = 686, [ALERT_SPECIAL_FOUND] = 689,
    [ALERT_WON] = 357,
};

/* Some strings end with a section of the manual in square brackets. */
static bool append_part(const StringTable *strings, int string, bool after_colon, Buffer *out) {
    const char *bytes = strings->is_translated && string ? string_table_get(strings, string) : "";
    if (after_colon)
        bytes += strcspn(bytes, ":");
    bytes += strspn(bytes, ": ");
    size_t length = strcspn(bytes, after_colon ? "[" : ":[");
    while (length && bytes[length - 1] == ' ')
        length--;
    char *part = memory_format("%.*s", (int)length, bytes);
    keeper_text_to_utf8(out, part);
    free(part);
    return length > 0;
}

static size_t length_without_key(const char *label) {
    const char *key = strstr(label, " (");
    return key ? (size_t)(key - label) : strlen(label);
}

int phrase_string_of_label(const char *english) {
    size_t length = length_without_key(english);
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (strlen(labels[i].english) == length && strncmp(labels[i].english, english, length) == 0)
            return labels[i].string;
    return 0;
}

bool phrase_for_label(const StringTable *strings, const char *english, Buffer *out) {
    if (!strings->is_translated || !append_part(strings, phrase_string_of_label(english), false, out))
        return false;
    buffer_text(out, english + length_without_key(english));
    return true;
}

bool phrase_for_alert(const StringTable *strings, Alert alert, Buffer *out) {
    return append_part(strings, alerts[alert], false, out);
}

bool phrase_of_help(const StringTable *strings, int string, Buffer *out) {
    return append_part(strings, string, true, out);
}
