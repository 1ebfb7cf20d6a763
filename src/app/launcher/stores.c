#include "app/launcher/stores.h"

#include "base/text.h"
#include "system/file.h"
#include "system/process.h"

#include <string.h>

static const char *const likely_words[] = {"keeper", "dungeon", "titanic", "dust",       "cyberflix",
                                           "heavy",  "beyond",  "detroit", "fahrenheit", "indigo"};

/* Each of these holds a folder for each game. */
static const char *const stores_in_home[] = {"GOG Games", "Games", "Games/Heroic", "Games/gog"};
static const char *const stores_on_drive[] = {
    "GOG Games",
    "Games",
    "Program Files",
    "Program Files/EA Games",
    "Program Files/Epic Games",
    "Program Files/GOG Galaxy/Games",
    "Program Files (x86)",
    "Program Files (x86)/Bullfrog",
    "Program Files (x86)/GOG.com",
    "Program Files (x86)/GOG Galaxy/Games",
    "Program Files (x86)/Origin Games",
};
static const char *const steam_in_home[] = {".local/share/Steam", ".steam/steam",
                                            "snap/steam/common/.local/share/Steam",
                                            ".var/app/com.valvesoftware.Steam/.local/share/Steam"};
static const char *const steam_on_drive[] = {"Program Files (x86)/Steam", "Program Files/Steam", "Steam",
                                             "SteamLibrary"};
static const char *const heroic_lists[] = {"gog_store/installed.json", "legendaryConfig/legendary/installed.json"};
static const char *const heroic_in_home[] = {".config/heroic", ".var/app/com.heroicgameslauncher.hgl/config/heroic",
                                             "AppData/Roaming/heroic"};

typedef struct {
    Arena *arena;
    Paths *out;
    const char *store;
} Survey;

static const char *join(const Survey *survey, const char *folder, const char *name) {
    return arena_format(survey->arena, "%s/%s", folder, name);
}

static void consider_folder(Survey *survey, const char *path) {
    bool is_likely = false;
    for (size_t i = 0; i < COUNT_OF(likely_words); i++)
        is_likely |= text_contains(path_name(path), likely_words[i]);
    if (is_likely)
        ARRAY_PUSH(survey->out, path);
}

static void consider_name(void *context, const char *name) {
    Survey *survey = context;
    consider_folder(survey, join(survey, survey->store, name));
}

static void survey_store(const Survey *survey, const char *store) {
    folder_list(store, consider_name, &(Survey){survey->arena, survey->out, store}, &(Fault){0});
}

/* Cuts the next quoted string out of the text, in place. Windows' doubled backslashes become slashes. */
static char *next_string(char **rest) {
    char *start = strchr(*rest, '"');
    if (!start)
        return NULL;
    char *in = ++start;
    char *out = start;
    for (; *in && *in != '"'; in++) {
        in += in[0] == '\\' && in[1];
        *out++ = *in == '\\' ? '/' : *in;
    }
    *rest = in + (*in != '\0');
    *out = '\0';
    return start;
}

void stores_read_list(Bytes list, const char *key, Arena *arena, Paths *out) {
    char *rest = arena_copy(arena, list.data, list.size);
    for (const char *text, *before = ""; (text = next_string(&rest)); before = text)
        if (text_same(before, key))
            ARRAY_PUSH(out, text);
}

static void visit_values(Survey *survey, const char *file, const char *key, void (*visit)(Survey *, const char *)) {
    Bytes list;
    Paths values = {0};
    if (file_load(file, survey->arena, &list, &(Fault){0}))
        stores_read_list(list, key, survey->arena, &values);
    ARRAY_EACH (const char *, value, &values)
        visit(survey, *value);
    ARRAY_FREE(&values);
}

static void survey_steam_library(Survey *survey, const char *library) {
    survey_store(survey, join(survey, library, "steamapps/common"));
}

static void survey_steam(Survey *survey, const char *steam) {
    survey_steam_library(survey, steam);
    visit_values(survey, join(survey, steam, "steamapps/libraryfolders.vdf"), "path", survey_steam_library);
}

static void survey_drive(Survey *survey, const char *drive) {
    for (size_t i = 0; i < COUNT_OF(stores_on_drive); i++)
        survey_store(survey, join(survey, drive, stores_on_drive[i]));
    for (size_t i = 0; i < COUNT_OF(steam_on_drive); i++)
        survey_steam(survey, join(survey, drive, steam_on_drive[i]));
}

static void survey_home(Survey *survey, const char *home) {
    for (size_t i = 0; i < COUNT_OF(stores_in_home); i++)
        survey_store(survey, join(survey, home, stores_in_home[i]));
    for (size_t i = 0; i < COUNT_OF(steam_in_home); i++)
        survey_steam(survey, join(survey, home, steam_in_home[i]));
    for (size_t i = 0; i < COUNT_OF(heroic_in_home); i++)
        for (size_t list = 0; list < COUNT_OF(heroic_lists); list++)
            visit_values(survey, join(survey, join(survey, home, heroic_in_home[i]), heroic_lists[list]),
                         "install_path", consider_folder);
    survey_drive(survey, join(survey, home, ".wine/drive_c"));
}

static void survey_drive_letter(void *context, const char *drive) {
    survey_drive(context, drive);
}

void stores_list_folders(Arena *arena, Paths *out) {
    Survey survey = {arena, out};
    char *home = process_user_folder(USER_HOME);
    char *prefix = process_environment("WINEPREFIX");
    if (home)
        survey_home(&survey, home);
    if (prefix)
        survey_drive(&survey, join(&survey, prefix, "drive_c"));
    drives_list(survey_drive_letter, &survey);
    free(home);
    free(prefix);
}
