#include "dreamfactory/choices.h"

#include "base/text.h"

enum { BRIGHTNESS_STEPS = 12 };

static const char *const paces[] = {"original", "gentle", "brisk", "instant", NULL};
static const char *const encodings[] = {"automatic", "western", "russian", "japanese", NULL};
static const char *const error_policies[] = {"stop", "skip", NULL};
static const char *const verbs[DF_RULE_OPTIONS] = {"pace", "encoding", "errors"};

const Option df_options[] = {
    [DF_OPTION_PACE] = {"dreamfactory.pace", "Turning and walking", paces},
    [DF_OPTION_ENCODING] = {"dreamfactory.encoding", "Alphabet", encodings},
    [DF_OPTION_ERRORS] = {"dreamfactory.errors", "At a script error", error_policies},
    [DF_OPTION_BRIGHTNESS] = {"dreamfactory.brightness", "Brightness", NULL, -BRIGHTNESS_STEPS, BRIGHTNESS_STEPS, 1},
    [DF_OPTION_RED] = {"dreamfactory.red", "Red", NULL, -BRIGHTNESS_STEPS, BRIGHTNESS_STEPS, 1},
    [DF_OPTION_GREEN] = {"dreamfactory.green", "Green", NULL, -BRIGHTNESS_STEPS, BRIGHTNESS_STEPS, 1},
    [DF_OPTION_BLUE] = {"dreamfactory.blue", "Blue", NULL, -BRIGHTNESS_STEPS, BRIGHTNESS_STEPS, 1},
    {NULL},
};

static void choose(DfGame *game, int option, int choice) {
    if (option == DF_OPTION_ENCODING)
        game->encoding = (DfEncoding)choice;
    else
        game->rules[option == DF_OPTION_PACE ? DF_RULE_PACE : DF_RULE_ERRORS] = choice;
}

bool df_obey(DfGame *game, const char *command, Fault *fault) {
    char words[DF_TEXT_SIZE];
    char *rest = words;
    text_copy(words, sizeof words, command);
    const char *verb = text_next_word(&rest);
    const char *value = text_next_word(&rest);
    int option = verb ? text_find(verb, verbs, DF_RULE_OPTIONS) : -1;
    if (option < 0)
        return fault_set(fault, "unknown verb \"%s\"", verb ? verb : "");
    const char *const *choices = df_options[option].choices;
    bool is_whole = value && !text_next_word(&rest);
    Buffer known = {0};
    int choice = 0;
    for (; choices[choice] && !(is_whole && text_same(choices[choice], value)); choice++)
        buffer_format(&known, "%s%s", choice ? ", " : "", choices[choice]);
    if (!choices[choice])
        fault_set(fault, "%s takes one of: %s", verbs[option], buffer_string(&known));
    else if (game)
        choose(game, option, choice);
    buffer_free(&known);
    return choices[choice] != NULL;
}

void df_follow_settings(DfGame *game, Host *host, int seen[DF_RULE_OPTIONS]) {
    for (int option = 0; option < DF_RULE_OPTIONS; option++) {
        int choice = settings_option(host->settings, &df_options[option]);
        if (choice == seen[option])
            continue;
        seen[option] = choice;
        choose(game, option, choice);
        host_record(host, "%s %s", verbs[option], df_options[option].choices[choice]);
    }
}

void df_brightness(const Settings *settings, int out[3]) {
    for (int channel = 0; channel < 3; channel++)
        out[channel] = settings_option(settings, &df_options[DF_OPTION_BRIGHTNESS]) +
                       settings_option(settings, &df_options[DF_OPTION_RED + channel]);
}

static void brighten(Settings *settings, int option, int steps) {
    int level = settings_option(settings, &df_options[option]) + steps;
    settings_set_option(settings, &df_options[option], CLAMP(level, -BRIGHTNESS_STEPS, BRIGHTNESS_STEPS));
}

/* The original's F1 to F8 are pairs, brighter and then darker: for the whole picture, red, green and blue. */
static void press_original_key(Settings *settings, Key key) {
    int index = (int)key - KEY_F1;
    if (key != KEY_F9)
        brighten(settings, DF_OPTION_BRIGHTNESS + index / 2, index % 2 ? -1 : 1);
    for (int option = DF_OPTION_BRIGHTNESS; key == KEY_F9 && option <= DF_OPTION_BLUE; option++)
        settings_set_option(settings, &df_options[option], 0);
}

/* Some of those keys are every engine's, so here they take Ctrl, as Titanic's manual has them. */
bool df_take_brightness_key(Settings *settings, const Event *event) {
    if (event->key < KEY_F1 || event->key > KEY_F9)
        return false;
    if (event->type == EVENT_PRESS && event->modifiers & MODIFIER_CTRL)
        press_original_key(settings, event->key);
    else if (event->type == EVENT_PRESS && (event->key == KEY_F2 || event->key == KEY_F3))
        brighten(settings, DF_OPTION_BRIGHTNESS, event->key == KEY_F2 ? -1 : 1);
    return true;
}

DfEncoding df_encoding_of_language(const char *language) {
    if (text_starts_with(language, "ru"))
        return DF_ENCODING_CYRILLIC;
    return text_starts_with(language, "ja") || text_starts_with(language, "jp") ? DF_ENCODING_SHIFT_JIS
                                                                                : DF_ENCODING_MAC_ROMAN;
}
