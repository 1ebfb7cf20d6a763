#include "app/arguments.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

typedef enum { FLAG_SWITCH, FLAG_TEXT, FLAG_NUMBER, FLAG_SIZE } FlagType;

typedef struct {
    const char *name;
    char letter;
    FlagType type;
    size_t member;
    const char *value, *help;
    int64_t low, high;
} Flag;

#define AT(member) offsetof(Arguments, member)

static const Flag flags[] = {
    {"recursive", 'r', FLAG_SWITCH, AT(recursive), "", "Go down into folders and archives"},
    {"output", 'o', FLAG_TEXT, AT(output), "DIR", "The folder to write into"},
    {"as", 0, FLAG_TEXT, AT(form), "FORM", "The form to write"},
    {"kind", 0, FLAG_TEXT, AT(kind), "KIND", "Only entries of that kind"},
    {"track", 0, FLAG_NUMBER, AT(track), "N", "A movie's sound track, from 0", 0, 255},
    {"force", 0, FLAG_SWITCH, AT(force), "", "Lift the limit on output, and overwrite any files to be written"},
    {"jobs", 'j', FLAG_NUMBER, AT(jobs), "N", "Threads to use (default: one a core)", 1, 256},
    {"json", 0, FLAG_SWITCH, AT(json), "", "Print one JSON document"},
    {"level", 0, FLAG_NUMBER, AT(level), "N", "Start at that level", 0, 99999},
    {"scene", 0, FLAG_TEXT, AT(scene), "NAME", "Start at that scene"},
    {"load", 0, FLAG_TEXT, AT(load), "FILE", "Start from a saved game"},
    {"data", 0, FLAG_TEXT, AT(data), "GAME", "Keeper: the install to take art and rules from. Quantic: text overrides"},
    {"language", 0, FLAG_TEXT, AT(language), "NAME", "The language of text and speech"},
    {"autoplay", 0, FLAG_SWITCH, AT(autoplay), "", "Keeper: the computer plays for you"},
    {"dev", 0, FLAG_SWITCH, AT(dev), "", "Turn on the map maker's tools"},
    {"trace", 0, FLAG_SWITCH, AT(trace), "", "Log what the game's scripts do"},
    {"headless", 0, FLAG_SWITCH, AT(headless), "", "No window or sound device; as fast as it goes"},
    {"ticks", 0, FLAG_NUMBER, AT(ticks), "N", "Stop after N more ticks", 0, INT64_MAX / 4},
    {"seed", 0, FLAG_NUMBER, AT(seed), "N", "The seed of chance (1 when headless)", 0, INT64_MAX},
    {"input", 0, FLAG_TEXT, AT(input), "FILE", "Play the events of an input file"},
    {"record", 0, FLAG_TEXT, AT(record), "FILE", "Write an input file of this run"},
    {"size", 0, FLAG_SIZE, AT(size), "WxH", "The size of the picture", 16, 8000},
    {"screenshot", 0, FLAG_TEXT, AT(screenshot), "PNG", "Write the last frame"},
    {"audio-out", 0, FLAG_TEXT, AT(audio_out), "WAV", "Write everything heard"},
    {"channels", 0, FLAG_NUMBER, AT(channels), "N", "2 for stereo, 6 for 5.1", 2, 6},
    {"save", 0, FLAG_TEXT, AT(save), "FILE", "Write a saved game at the end"},
    {"state", 0, FLAG_TEXT, AT(state), "FILE", "Write the state as JSON at the end (- is standard output)"},
    {"help", 'h', FLAG_SWITCH, AT(help), "", "Show this help"},
};

static bool takes(const Command *command, const Flag *flag) {
    char *names = memory_format(" %s help ", command->flags ? command->flags : "");
    char *name = memory_format(" %s ", flag->name);
    bool found = strstr(names, name) != NULL;
    free(names);
    free(name);
    return found;
}

/* *attached is the value in "--size=8x8" or "-j4", else NULL. */
static const Flag *find_flag(const char *word, const char **attached) {
    for (const Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        size_t length = strlen(flag->name);
        if (word[1] == flag->letter) {
            *attached = word[2] ? word + 2 : NULL;
            return flag;
        }
        if (word[1] == '-' && strcspn(word + 2, "=") == length && strncmp(word + 2, flag->name, length) == 0) {
            *attached = word[2 + length] ? word + 3 + length : NULL;
            return flag;
        }
    }
    return NULL;
}

static bool store_size(const Flag *flag, const char *value, Size *out, Fault *fault) {
    char text[32];
    text_copy(text, sizeof text, value);
    char *cross = strpbrk(text, "xX");
    int64_t width = 0;
    int64_t height = 0;
    if (cross)
        *cross = '\0';
    if (!cross || !text_to_integer(text, flag->low, flag->high, &width) ||
        !text_to_integer(cross + 1, flag->low, flag->high, &height))
        return fault_set(fault,
                         "--%s needs a size such as 1280x720, from %" PRId64 " to %" PRId64 " a side, not \"%s\"",
                         flag->name, flag->low, flag->high, value);
    *out = (Size){(int)width, (int)height};
    return true;
}

static bool store(const Flag *flag, const char *value, Arguments *out, Fault *fault) {
    void *member = (char *)out + flag->member;
    if (flag->type == FLAG_SWITCH) {
        *(bool *)member = true;
        return !value || fault_set(fault, "--%s takes no value", flag->name);
    }
    if (!value || !*value)
        return fault_set(fault, "--%s needs a value: %s", flag->name, flag->value);
    if (flag->type == FLAG_SIZE)
        return store_size(flag, value, member, fault);
    if (flag->type == FLAG_TEXT)
        *(const char **)member = value;
    else if (!text_to_integer(value, flag->low, flag->high, member))
        return fault_set(fault, "--%s needs a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"", flag->name,
                         flag->low, flag->high, value);
    return true;
}

/* Returns how many words it used. */
static int parse_flag(const Command *command, char **words, Arguments *out, Fault *fault) {
    const char *value = NULL;
    const Flag *flag = find_flag(words[0], &value);
    if (!flag || !takes(command, flag)) {
        fault_set(fault, "%s has no option %s", command->name, words[0]);
        return 1;
    }
    bool takes_next = flag->type != FLAG_SWITCH && !value;
    store(flag, takes_next ? words[1] : value, out, fault);
    return 1 + takes_next;
}

/* Goes on after a fault, so that a later --json still decides how it is told. */
bool arguments_parse(const Command *command, int count, char **words, Arguments *out, Fault *fault) {
    *out = (Arguments){.track = -1, .jobs = -1, .level = -1, .ticks = -1, .seed = -1, .channels = -1};
    bool flags_ended = false;
    for (int i = 0; i < count;) {
        if (flags_ended || words[i][0] != '-' || !words[i][1]) {
            ARRAY_PUSH(&out->operands, words[i++]);
        } else if (strcmp(words[i], "--") == 0) {
            flags_ended = true;
            i++;
        } else {
            i += parse_flag(command, words + i, out, fault);
        }
    }
    if (!out->help && out->operands.count < command->least_operands)
        fault_set(fault, "%s needs %s", command->name, command->operands);
    if (!out->help && out->operands.count > command->most_operands)
        fault_set(fault, "%s takes %s, so \"%s\" is too much", command->name, command->operands,
                  out->operands.items[command->most_operands]);
    return !fault->failed;
}

void arguments_describe(const Command *command, Buffer *out) {
    for (const Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        if (!takes(command, flag))
            continue;
        char *spelling = flag->letter ? memory_format("-%c, --%s %s", flag->letter, flag->name, flag->value)
                                      : memory_format("--%s %s", flag->name, flag->value);
        buffer_format(out, "  %-18s %s\n", spelling, flag->help);
        free(spelling);
    }
}
