#include "keeper/view/art/words.h"

#include "base/text.h"
#include "keeper/game/world.h"
#include "keeper/view/art/phrases.h"

#include <string.h>

ShortText short_text(const char *format, ...) {
    Buffer whole = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&whole, format, arguments);
    va_end(arguments);
    ShortText out;
    text_copy(out.text, sizeof out.text, buffer_string(&whole));
    buffer_free(&whole);
    return out;
}

/* A string may go on, after a colon, to describe what it names. */
ShortText words_for_string(const StringTable *strings, int string, const char *english) {
    Buffer own = {0};
    if (string)
        keeper_text_to_utf8(&own, string_table_get(strings, string));
    const char *text = own.size ? buffer_string(&own) : english;
    ShortText name = short_text("%.*s", (int)strcspn(text, ":"), text);
    buffer_free(&own);
    return name;
}

ShortText words_for_label(const StringTable *strings, const char *english) {
    Buffer own = {0};
    ShortText label = short_text("%s", phrase_for_label(strings, english, &own) ? buffer_string(&own) : english);
    buffer_free(&own);
    return label;
}

ShortText words_for_control(const StringTable *strings, const char *english, bool uses_pad) {
    static const struct {
        const char *key, *button;
    } buttons[] = {{" (Space)", " (X)"}, {" (Esc)", " (Back)"}, {" (M)", " (Y)"}, {" (P)", " (R3)"}};
    const char *key = uses_pad ? strstr(english, " (") : NULL;
    if (!key)
        return words_for_label(strings, english);
    const char *button = strlen(key) == strlen(" (1)") ? "" : key;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if (strcmp(key, buttons[i].key) == 0)
            button = buttons[i].button;
    return words_for_label(strings, short_text("%.*s%s", (int)(key - english), english, button).text);
}

void words_for_help(const StringTable *strings, const ItemLook *item, Buffer *out) {
    if (!phrase_of_help(strings, item->help_string, out))
        buffer_text(out, item->help);
}

void words_for_tip(const StringTable *strings, const char *label, const char *english, Buffer *out) {
    if (strpbrk(english, "0123456789") || !phrase_of_help(strings, phrase_string_of_label(label), out))
        buffer_text(out, english);
}

ShortText words_for_creature(const StringTable *strings, int kind) {
    const CreatureLook *look = look_of_creature(kind);
    return words_for_string(strings, look->string, look->name);
}

ShortText words_for_rank(const StringTable *strings, int kind, int level) {
    return short_text("%s, %s %d", words_for_creature(strings, kind).text, words_for_label(strings, "level").text,
                      level);
}

ShortText words_for_item(const StringTable *strings, const ItemLook *item) {
    return words_for_string(strings, item->string, words_for_label(strings, item->name).text);
}

ShortText words_for_turns(int turns) {
    int seconds = turns / TURNS_A_SECOND;
    return short_text("%d:%02d", seconds / 60, seconds % 60);
}

ShortText words_for_level(const StringTable *strings, const LevelInfo *info, bool has_retail_number) {
    LevelSeries series = has_retail_number ? retail_level_series(info->number) : SERIES_OTHER;
    int string = series == SERIES_CAMPAIGN ? STRING_FIRST_LEVEL_NAME + info->number - 1
                 : series == SERIES_SECRET ? STRING_SECRET_LEVEL_NAME
                                           : 0;
    ShortText numbered = short_text("%s %d", words_for_label(strings, "Level").text, info->number);
    return info->name[0] ? short_text("%s", info->name) : words_for_string(strings, string, numbered.text);
}

const char *words_for_special(int object) {
    static const char *const names[] = {"Reveal Map", "Resurrect Creature", "Transfer Creature",
                                        "Steal Hero", "Multiply Creatures", "Increase Level",
                                        "Make Safe",  "Hidden World"};
    size_t index = (size_t)(object - OBJECT_SPECIAL_REVEAL_MAP);
    return index < COUNT_OF(names) ? names[index] : "Mysterious Box";
}

void words_for_message(const StringTable *strings, const Message *message, Buffer *out) {
    if (message->text)
        buffer_text(out, message->text);
    else
        keeper_text_to_utf8(out, string_table_get(strings, message->string));
}

static ShortText subject_of(const StringTable *strings, Alert alert, int detail) {
    switch (alert) {
    case ALERT_ROOM_LOST:
    case ALERT_ROOM_TAKEN:
    case ALERT_NEW_ROOM: return words_for_item(strings, look_of_room(detail));
    case ALERT_NEW_POWER:
    case ALERT_SPELL_STOLEN: return words_for_item(strings, look_of_power(detail));
    case ALERT_NEW_TRAP: return words_for_item(strings, look_of_ware(detail));
    case ALERT_NEW_DOOR: return words_for_item(strings, look_of_ware(ware_of_door((DoorKind)detail)));
    case ALERT_NEW_CREATURE:
    case ALERT_JOINED: return words_for_creature(strings, detail);
    case ALERT_PAY_DAY: return short_text(strings->is_translated ? "%d" : "%d gold", detail);
    default: return (ShortText){""};
    }
}

void words_for_alert(const StringTable *strings, Alert alert, int detail, Buffer *out) {
    const char *text = alert_info(alert)->text;
    ShortText subject = subject_of(strings, alert, detail);
    size_t length = strlen(text);
    if (phrase_for_alert(strings, alert, out))
        buffer_format(out, "%s%s", subject.text[0] ? ": " : "", subject.text);
    else if (!subject.text[0])
        buffer_text(out, text);
    else
        buffer_format(out, "%.*s: %s.", (int)(length - (length && text[length - 1] == '.')), text, subject.text);
}
