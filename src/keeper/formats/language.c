#include "base/text.h"
#include "keeper/formats/install.h"

/* The disc's folder, KEEPER.CFG's code and the ISO code. */
static const char *const spellings[LANGUAGE_COUNT][3] = {
    {"English", "ENG", "en"}, {"Dutch", "DUT", "nl"},  {"French", "FRE", "fr"},  {"German", "GER", "de"},
    {"Italian", "ITA", "it"}, {"Polish", "POL", "pl"}, {"Spanish", "SPA", "es"}, {"Swedish", "SWE", "sv"},
};

const char *keeper_language_name(KeeperLanguage language) {
    return spellings[language][0];
}

int keeper_language_find(const char *name) {
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        if (text_find(name, spellings[language], COUNT_OF(spellings[language])) >= 0)
            return language;
    return -1;
}
