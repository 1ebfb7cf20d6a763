#include "keeper/view/art/captions.h"

#include "keeper/view/art/phrases.h"

/* Those that no alert has words for. */
static const char *const lines[] = {
    [2] = "Your creatures resent having no beds.",
    [4] = "Your creatures are hungry.",
    [5] = "Your own creatures are wrecking the dungeon.",
    [9] = "A battle is lost.",
    [10] = "A battle is won.",
    [11] = "The battle goes badly.",
    [12] = "The battle goes well.",
    [14] = "Your creatures have set upon the enemy.",
    [16] = "The enemy is taking your land.",
    [17] = "An enemy's room is yours.",
    [20] = "Your creatures have come to blows.",
    [21] = "The fighting has stopped.",
    [46] = "Your library has no more to discover.",
    [47] = "An enemy's spell is yours.",
    [59] = "Your creatures are out of the enemy's prison.",
    [60] = "Your prisoners have nothing to eat.",
    [61] = "A scavenger is calling one of your creatures.",
    [64] = "A creature of yours has talked under torture.",
    [65] = "The dark gods take the sacrifice.",
    [67] = "The dark gods are unmoved.",
    [68] = "The dark gods take offence.",
    [70] = "Gold in the pool buys nothing.",
    [72] = "A spell has been found.",
    [73] = "A door has been found.",
    [74] = "A trap has been found.",
    [80] = "It is done.",
    [86] = "Your gold is running low.",
    [88] = "There is no gold for scavenging.",
    [89] = "There is no gold for training.",
    [107] = "The Avatar is near.",
    [109] = "The last land has fallen.",
};

static bool borrow_from_alert(const StringTable *strings, int speech, Buffer *out) {
    for (Alert alert = 0; alert < ALERT_COUNT; alert++)
        if (alert_info(alert)->speech == speech && phrase_for_alert(strings, alert, out))
            return true;
    return false;
}

static const char *english_of(int speech) {
    for (Alert alert = 0; alert < ALERT_COUNT; alert++)
        if (alert_info(alert)->speech == speech)
            return alert_info(alert)->text;
    return (size_t)speech < COUNT_OF(lines) && lines[speech] ? lines[speech] : "";
}

void caption_of_speech(const StringTable *strings, int speech, Buffer *out) {
    if (speech > 0 && !borrow_from_alert(strings, speech, out))
        buffer_text(out, english_of(speech));
}
