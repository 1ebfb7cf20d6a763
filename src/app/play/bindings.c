#include "app/play/bindings.h"

#include <stdio.h>

typedef struct {
    char text[80];
} SettingName;

static SettingName setting_name(const Engine *engine, const Control *control) {
    SettingName name;
    /* An equals sign would end the setting's name. */
    snprintf(name.text, sizeof name.text, "keys.%s.%s", engine->name,
             control->key == '=' ? "equals" : key_name(control->key));
    return name;
}

Key bindings_pressed_for(const Settings *settings, const Engine *engine, const Control *control) {
    SettingName name = setting_name(engine, control);
    Key bound = key_from_name(settings_word(settings, name.text, ""));
    if (bound == KEY_NONE)
        settings_refuse(settings, name.text, "the name of a key");
    return bound != KEY_NONE ? bound : control->key;
}

Key bindings_translate(const Settings *settings, const Engine *engine, Key pressed) {
    bool moved_away = false;
    for (const Control *control = engine->controls; control && control->label; control++) {
        if (bindings_pressed_for(settings, engine, control) == pressed)
            return control->key;
        moved_away |= control->key == pressed;
    }
    return moved_away ? KEY_NONE : pressed;
}

static void bind(Settings *settings, const Engine *engine, const Control *control, Key pressed) {
    SettingName name = setting_name(engine, control);
    if (bindings_pressed_for(settings, engine, control) != pressed)
        settings_set_text(settings, name.text, key_name(pressed));
}

void bindings_assign(Settings *settings, const Engine *engine, const Control *control, Key pressed) {
    Key old = bindings_pressed_for(settings, engine, control);
    for (const Control *other = engine->controls; other->label; other++)
        if (bindings_pressed_for(settings, engine, other) == pressed)
            bind(settings, engine, other, old);
    bind(settings, engine, control, pressed);
}

void bindings_reset(Settings *settings, const Engine *engine) {
    for (const Control *control = engine->controls; control && control->label; control++)
        bind(settings, engine, control, control->key);
}
