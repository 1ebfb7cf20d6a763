#include "quantic/formats/text/languages.h"

#include "base/text.h"

enum { MOST_SPELLINGS = 2 };

const char *const qd_language_names[] = {"English",
                                         "French",
                                         "German",
                                         "Italian",
                                         "Spanish",
                                         "Dutch",
                                         "Portuguese",
                                         "Swedish",
                                         "Danish",
                                         "Norwegian",
                                         "Finnish",
                                         "Russian",
                                         "Polish",
                                         "Japanese",
                                         "Korean",
                                         "Chinese",
                                         "Simplified Chinese",
                                         "Greek",
                                         "Czech",
                                         "Hungarian",
                                         "Croatian",
                                         "Mexican Spanish",
                                         "Brazilian Portuguese",
                                         "Turkish",
                                         NULL};

/* In the same order: Heavy Rain's code, and the later games' where that differs. */
static const char *const codes[COUNT_OF(qd_language_names) - 1][MOST_SPELLINGS] = {
    {"ENG"},        {"FRA", "FRE"}, {"GER"}, {"ITA"}, {"SPA"}, {"HOL", "DUT"}, {"POR"}, {"SWE"},
    {"DAN"},        {"NOR"},        {"FIN"}, {"RUS"}, {"POL"}, {"JAP", "JPN"}, {"KOR"}, {"CHI"},
    {"SCH", "CHS"}, {"GRE"},        {"CZE"}, {"HUN"}, {"CRO"}, {"MEX"},        {"BRA"}, {"TUR"}};

/* -1 for one that no game has. */
static int number_of(const char *language) {
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        if (text_find(language, codes[i], MOST_SPELLINGS) >= 0)
            return (int)i;
    return text_find(language, qd_language_names, COUNT_OF(codes));
}

bool qd_languages_match(const char *a, const char *b) {
    return text_same(a, b) || (number_of(a) >= 0 && number_of(a) == number_of(b));
}

const char *qd_language_code(const char *name) {
    int number = text_find(name, qd_language_names, COUNT_OF(codes));
    return number >= 0 ? codes[number][0] : name;
}
