/* The strings that the game looks up by retail number. Where one is empty the program uses its own English. */
#include "keeper/formats/strings.h"
#include "keeper/interface/interface.h"

enum { LAST_MESSAGE = 200 };

static const char *const strings[RETAIL_STRING_COUNT] = {
    [343] = EMBER_TITLE, [345] = "Load Game",   [346] = "Continue",    [347] = "Skirmish", [359] = "Quit",
    [360] = "New Game",  [430] = "Hidden Land", [431] = "High Scores", [716] = "Options",
};

void ember_write_words(Package *package) {
    Buffer file = {0};
    for (int id = 0; id < RETAIL_STRING_COUNT; id++) {
        /* Our levels carry their own words. Fan levels ask for these by number, meaning the retail game's. */
        if (id <= LAST_MESSAGE)
            buffer_format(&file, "This level shows message %d of the original game, whose text is not here.", id);
        else if (strings[id])
            buffer_text(&file, strings[id]);
        buffer_u8(&file, 0);
    }
    ember_add_file(package, "DATA/TEXT.DAT", &file);
    buffer_text(&file, "TITLE=" EMBER_TITLE "\r\nLANGUAGE=ENG\r\n");
    ember_add_file(package, "KEEPER.CFG", &file);
}
