/* Orders as lines of text. One table of verbs and one of arguments serve to read, write and check them. */
#include "base/limits.h"
#include "base/text.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/orders/order.h"

#include <string.h>

/* The arguments are letters of the next table. Those after a '[' may be left out from the end. */
typedef struct {
    const char *name, *arguments;
} Verb;

static const Verb verbs[ORDER_VERB_COUNT] = {
    [ORDER_DIG] = {"dig", "xy[XY"},
    [ORDER_UNDIG] = {"undig", "xy[XY"},
    [ORDER_BUILD] = {"build", "rxy[XY"},
    [ORDER_SELL] = {"sell", "xy[XY"},
    [ORDER_PLACE] = {"place", "wxy"},
    [ORDER_LOCK] = {"lock", "xy"},
    [ORDER_UNLOCK] = {"unlock", "xy"},
    [ORDER_CAST] = {"cast", "pxy[his"},
    [ORDER_DISMISS] = {"dismiss", "p"},
    [ORDER_GRAB] = {"grab", "xy[i"},
    [ORDER_GRAB_GOLD] = {"grab-gold", "xy"},
    [ORDER_DROP] = {"drop", "xy[si"},
    [ORDER_PUT_BACK] = {"put-back", ""},
    [ORDER_SLAP] = {"slap", "xy[ia"},
    [ORDER_IMPRISON] = {"imprison", "b"},
    [ORDER_FLEE] = {"flee", "b"},
    [ORDER_ALLY] = {"ally", "ob"},
    [ORDER_SPECIAL] = {"special", "xy[i"},
    [ORDER_RESURRECT] = {"resurrect", "xycl"},
    [ORDER_TRANSFER] = {"transfer", "xyi"},
    [ORDER_STEER] = {"steer", "fda"},
    [ORDER_ATTACK] = {"attack", "t[k"},
    [ORDER_UNPOSSESS] = {"unpossess", ""},
    [ORDER_ASSIST] = {"assist", "m"},
    [ORDER_DEV_REVEAL] = {"dev-reveal", ""},
    [ORDER_DEV_GOLD] = {"dev-gold", "g"},
    [ORDER_DEV_SPAWN] = {"dev-spawn", "cxy[LO"},
    [ORDER_DEV_LEARN] = {"dev-learn", ""},
};

typedef struct {
    char letter;
    const char *label;
    size_t member;
    int low, high;
    const char *const *names; /* NULL for a number, and for wares */
} Argument;

#define AT(member) offsetof(Order, member)

static const Argument arguments[] = {
    {'x', "X", AT(x), 0, LIMIT_MAP_SIDE - 1},
    {'y', "Y", AT(y), 0, LIMIT_MAP_SIDE - 1},
    {'X', "X2", AT(x2), 0, LIMIT_MAP_SIDE - 1},
    {'Y', "Y2", AT(y2), 0, LIMIT_MAP_SIDE - 1},
    {'r', "ROOM", AT(kind), 1, ROOM_KIND_COUNT - 1, room_names},
    {'w', "TRAP_OR_DOOR", AT(kind), 1, WARE_COUNT - 1},
    {'p', "POWER", AT(kind), 1, POWER_KIND_COUNT - 1, power_names},
    {'c', "CREATURE", AT(kind), 1, CREATURE_KIND_COUNT - 1, creature_names},
    {'o', "PLAYER", AT(kind), 0, KEEPER_COUNT - 1, owner_names},
    {'O', "PLAYER", AT(x2), 0, OWNER_COUNT - 1, owner_names},
    {'h', "CHARGE", AT(amount), 0, MAX_CHARGE},
    {'i', "ID", AT(id), 0, INT32_MAX},
    {'s', "SUBTILE", AT(subtile), 0, SLAB_SUBTILES},
    {'a', "ANGLE", AT(amount), 0, ANGLE_CIRCLE - 1},
    {'b', "0|1", AT(amount), 0, 1},
    {'t', "0|1|2", AT(amount), 0, 2},
    {'k', "SLOT", AT(kind), 0, ABILITY_SLOTS - 1},
    {'l', "LEVEL", AT(amount), 1, MAX_LEVEL},
    {'L', "LEVEL", AT(amount), 0, MAX_LEVEL},
    {'f', "FORWARD", AT(x), -100, 100},
    {'d', "SIDEWAYS", AT(y), -100, 100},
    {'m', "MODEL", AT(amount), -3, 255},
    {'g', "AMOUNT", AT(amount), -GOLD_LIMIT, GOLD_LIMIT},
};

static const Argument *argument_of(char letter) {
    const Argument *argument = arguments;
    while (argument->letter != letter)
        argument++;
    return argument;
}

static int value_of(const Order *order, const Argument *argument) {
    int value = 0;
    memcpy(&value, (const char *)order + argument->member, sizeof value);
    return value;
}

/* NULL for an argument that is a number. */
static const char *name_of(const Argument *argument, int value) {
    return argument->letter == 'w' ? ware_name(value) : argument->names ? argument->names[value] : NULL;
}

static bool parse_argument(Order *order, const Argument *argument, const char *word, Fault *fault) {
    int64_t number = argument->low;
    if (name_of(argument, argument->low)) {
        while (number <= argument->high && !text_same(word, name_of(argument, (int)number)))
            number++;
        if (number > argument->high)
            return fault_set(fault, "\"%s\" is no %s that %s takes", word, argument->label, verbs[order->verb].name);
    } else if (!text_to_integer(word, argument->low, argument->high, &number)) {
        return fault_set(fault, "%s of %s must be a number from %d to %d, not \"%s\"", argument->label,
                         verbs[order->verb].name, argument->low, argument->high, word);
    }
    int value = (int)number;
    memcpy((char *)order + argument->member, &value, sizeof value);
    return true;
}

static bool parse_arguments(Order *order, char *rest, Fault *fault) {
    const Verb *verb = &verbs[order->verb];
    bool is_optional = false;
    for (const char *letter = verb->arguments; *letter; letter++) {
        is_optional |= *letter == '[';
        if (*letter == '[')
            continue;
        const char *word = text_next_word(&rest);
        if (!word && (!is_optional || *letter == 'Y'))
            return fault_set(fault, "%s lacks its %s", verb->name, argument_of(*letter)->label);
        if (!word && *letter == 'X') {
            order->x2 = order->x;
            order->y2 = order->y;
        }
        if (!word)
            return true;
        if (!parse_argument(order, argument_of(*letter), word, fault))
            return false;
    }
    return !text_next_word(&rest) || fault_set(fault, "%s has too many arguments", verb->name);
}

static bool parse_words(Order *order, char *rest, Fault *fault) {
    const char *word = text_next_word(&rest);
    if (word && text_same(word, "as")) {
        word = text_next_word(&rest);
        int player = word ? text_find(word, owner_names, KEEPER_COUNT) : -1;
        if (player < 0)
            return fault_set(fault, "\"as\" must be followed by PLAYER0 to PLAYER3");
        order->player = (Owner)player;
        word = text_next_word(&rest);
    }
    for (order->verb = 0; word && order->verb < ORDER_VERB_COUNT; order->verb++)
        if (text_same(word, verbs[order->verb].name))
            return parse_arguments(order, rest, fault);
    return fault_set(fault, "unknown verb \"%s\"", word ? word : "");
}

bool order_parse(Order *out, const char *line, Fault *fault) {
    char *words = memory_text(line);
    *out = (Order){0};
    bool is_read = parse_words(out, words, fault);
    free(words);
    return is_read;
}

/* Whether the optional arguments from here on all have the values that leaving them out gives. */
static bool are_usual(const Order *order, const char *letters) {
    if (*letters == 'X')
        return order->x2 == order->x && order->y2 == order->y;
    for (; *letters; letters++)
        if (*letters == 'Y' || value_of(order, argument_of(*letters)) != 0)
            return false;
    return true;
}

void order_format(const Order *order, Buffer *out) {
    bool is_optional = false;
    if (order->player != OWNER_RED)
        buffer_format(out, "as %s ", owner_names[order->player]);
    buffer_text(out, verbs[order->verb].name);
    for (const char *letter = verbs[order->verb].arguments; *letter; letter++) {
        is_optional |= *letter == '[';
        if (*letter == '[')
            continue;
        if (is_optional && are_usual(order, letter))
            return;
        const Argument *argument = argument_of(*letter);
        int value = CLAMP(value_of(order, argument), argument->low, argument->high);
        if (name_of(argument, value))
            buffer_format(out, " %s", name_of(argument, value));
        else
            buffer_format(out, " %d", value);
    }
}

bool order_is_well_formed(const Order *order) {
    if (order->verb >= ORDER_VERB_COUNT || order->player >= (Owner)KEEPER_COUNT)
        return false;
    for (const char *letter = verbs[order->verb].arguments; *letter; letter++) {
        const Argument *argument = *letter == '[' ? NULL : argument_of(*letter);
        if (argument && (value_of(order, argument) < argument->low || value_of(order, argument) > argument->high))
            return false;
    }
    return true;
}
