#include "keeper/formats/campaign_file.h"

#include "base/text.h"
#include "base/unicode.h"
#include "keeper/formats/key_lines.h"

#include <string.h>

enum { LARGEST_FILE = 1 << 20, MOST_LEVELS = 1000 };

typedef struct {
    CampaignFile *campaign;
    const char *section;
    CampaignLevel *level; /* the section's, if it is a level's */
    const char *levels_path, *land_path;
    int levels_line;
} Reading;

static const char *keep_path(Reading *r, char *value) {
    path_use_slashes(value);
    return arena_text(&r->campaign->arena, value);
}

/* NULL for an empty one, and for one in an East Asian code page, which code page 850 turns into box-drawing signs. */
static const char *keep_name(Reading *r, const char *value) {
    enum { FIRST_BOX_SIGN = 0x2500, LAST_BOX_SIGN = 0x259F };
    Bytes bytes = utf8_bytes(value);
    for (size_t at = 0; at < bytes.size;) {
        uint32_t character = utf8_next(bytes, &at);
        if (character >= FIRST_BOX_SIGN && character <= LAST_BOX_SIGN)
            return NULL;
    }
    return value[0] ? arena_text(&r->campaign->arena, value) : NULL;
}

static const char *keep_word(Reading *r, char **rest) {
    char *word = text_next_word(rest);
    return word ? keep_path(r, word) : NULL;
}

static LandNames read_land(Reading *r, char *value) {
    const char *map = keep_word(r, &value);
    return (LandNames){map, keep_word(r, &value)};
}

static void read_numbers(LevelNumbers *numbers, char *value) {
    int64_t number = 0;
    for (char *word; numbers->count < MOST_LEVELS && (word = text_next_word(&value));) {
        if (!text_to_integer(word, 0, INT32_MAX, &number))
            return;
        ARRAY_PUSH(numbers, (int)number);
    }
}

static void read_common(Reading *r, const KeyLines *lines) {
    CampaignFile *campaign = r->campaign;
    static const char *const list_keys[] = {"SINGLE_LEVELS", "BONUS_LEVELS", "EXTRA_LEVELS", "MULTI_LEVELS"};
    LevelNumbers *const lists[] = {&campaign->order, &campaign->bonuses, &campaign->extras, &campaign->skirmishes};
    int list = text_find(lines->key, list_keys, COUNT_OF(list_keys));
    if (list >= 0) {
        read_numbers(lists[list], lines->value);
    } else if (text_same(lines->key, "LEVELS_LOCATION")) {
        r->levels_path = keep_path(r, lines->value);
        r->levels_line = lines->line;
    } else if (text_same(lines->key, "LAND_LOCATION")) {
        r->land_path = keep_path(r, lines->value);
    } else if (text_same(lines->key, "NAME")) {
        campaign->title = keep_name(r, lines->value);
    } else if (text_same(lines->key, "LAND_VIEW_START")) {
        campaign->first_land = read_land(r, lines->value);
    } else if (text_same(lines->key, "LAND_VIEW_END")) {
        campaign->last_land = read_land(r, lines->value);
    }
}

static void read_level(Reading *r, const char *key, char *value) {
    CampaignLevel *level = r->level;
    if (text_same(key, "NAME_TEXT")) {
        level->name = keep_name(r, value);
    } else if (text_same(key, "ENSIGN_POS")) {
        key_value_pair(value, &level->flag_x, &level->flag_y);
    } else if (text_same(key, "LAND_VIEW")) {
        level->land = read_land(r, value);
    } else if (text_same(key, "SPEECH")) {
        level->foreword = keep_word(r, &value);
        level->afterword = keep_word(r, &value);
    }
}

static void begin_section(Reading *r, const char *name) {
    int64_t number = 0;
    r->section = name;
    r->level = NULL;
    if (text_starts_with(name, "map") && text_to_integer(name + strlen("map"), 0, INT32_MAX, &number) &&
        r->campaign->details.count < MOST_LEVELS) {
        r->level = ARRAY_ADD(&r->campaign->details);
        r->level->number = (int)number;
    }
}

static void read_line(Reading *r, const KeyLines *lines) {
    int language = keeper_language_find(lines->key);
    if (!lines->value)
        begin_section(r, lines->key);
    else if (r->level)
        read_level(r, lines->key, lines->value);
    else if (text_same(r->section, "common"))
        read_common(r, lines);
    else if (text_same(r->section, "strings") && language >= 0)
        r->campaign->strings[language] = keep_path(r, lines->value);
    else if (text_same(r->section, "speech") && language >= 0)
        r->campaign->speech[language] = keep_path(r, lines->value);
}

static bool read_file(Reading *r, Node *file, Fault *fault) {
    if (!file->stored || file->stored->size > LARGEST_FILE || !text_ends_with(file->entry.name, ".cfg"))
        return fault_in(fault, file->path, "is no campaign file");
    KeyLines lines;
    bool ok = key_lines_open(&lines, file, fault);
    r->section = "";
    while (ok && key_lines_next(&lines))
        read_line(r, &lines);
    key_lines_close(&lines);
    return ok && (r->levels_path || fault_in(fault, file->path, "[common] has no LEVELS_LOCATION"));
}

/* A path starts at KeeperFX's own folder, as in "campgns/name/text_eng.dat", and a campaign may have been taken out of
 * that. So its first steps are left off until the rest is found. */
static Node *find_place(Node *home, const char *path) {
    while (home && path && path[0]) {
        Node *found = node_find(home, path);
        if (found)
            return found;
        path += strcspn(path, "/");
        path += strspn(path, "/");
    }
    return NULL;
}

bool campaign_file_recognise(Node *file) {
    CampaignFile campaign = {0};
    bool is_one = read_file(&(Reading){.campaign = &campaign}, file, &(Fault){0});
    campaign_file_close(&campaign);
    return is_one;
}

bool campaign_file_open(CampaignFile *campaign, Node *file, Fault *fault) {
    Reading r = {.campaign = campaign};
    if (!read_file(&r, file, fault))
        return false;
    Node *home = node_parent(file);
    campaign->home = home ? node_retain(home) : NULL;
    campaign->land = find_place(home, r.land_path);
    campaign->levels = find_place(home, r.levels_path);
    if (!campaign->levels && home && level_folder_holds_any(home))
        campaign->levels = node_retain(home);
    return (campaign->levels && level_folder_holds_any(campaign->levels)) ||
           fault_line(fault, file->path, r.levels_line, "no levels are found in %s", r.levels_path);
}

/* A file that lies beside the folder must name it; one inside need not. */
static bool find_in(CampaignFile *campaign, Node *folder, const Node *levels) {
    const Entries *entries = folder ? node_entries(folder, &(Fault){0}) : NULL;
    for (size_t i = 0; entries && i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        Node *file = text_ends_with(entry->name, ".cfg") ? node_open_entry(folder, entry, &(Fault){0}) : NULL;
        bool is_found = file && campaign_file_open(campaign, file, &(Fault){0}) &&
                        (folder == levels ? campaign->levels == levels
                                          : campaign->levels != folder &&
                                                text_same(campaign->levels->entry.name, levels->entry.name));
        node_release(file);
        if (is_found)
            return true;
        campaign_file_close(campaign);
    }
    return false;
}

bool campaign_file_find(CampaignFile *campaign, Node *levels) {
    return find_in(campaign, levels, levels) || find_in(campaign, node_parent(levels), levels);
}

void campaign_file_close(CampaignFile *campaign) {
    node_release(campaign->land);
    node_release(campaign->levels);
    node_release(campaign->home);
    ARRAY_FREE(&campaign->order);
    ARRAY_FREE(&campaign->bonuses);
    ARRAY_FREE(&campaign->extras);
    ARRAY_FREE(&campaign->skirmishes);
    ARRAY_FREE(&campaign->details);
    arena_free(&campaign->arena);
    *campaign = (CampaignFile){0};
}

int level_numbers_find(const LevelNumbers *numbers, int number) {
    for (size_t i = 0; i < numbers->count; i++)
        if (numbers->items[i] == number)
            return (int)i;
    return -1;
}

const CampaignLevel *campaign_file_level(const CampaignFile *campaign, int number) {
    static const CampaignLevel unlisted = {0};
    ARRAY_EACH (const CampaignLevel, level, &campaign->details)
        if (level->number == number)
            return level;
    return &unlisted;
}

void campaign_file_describe(const CampaignFile *campaign, LevelInfo *info) {
    const CampaignLevel *level = campaign_file_level(campaign, info->number);
    if (level->name)
        text_copy(info->name, sizeof info->name, level->name);
    if (level->flag_x || level->flag_y) {
        info->flag_x = level->flag_x;
        info->flag_y = level->flag_y;
    }
    /* KeeperFX knows its packs of network maps by the folder that they lie in. */
    info->multiplayer |= level_numbers_find(&campaign->skirmishes, info->number) >= 0 ||
                         (campaign->home && text_same(campaign->home->entry.name, "multiplayer"));
}

static Node *find_for_language(const CampaignFile *campaign, const char *const *paths, KeeperLanguage language) {
    Node *found = find_place(campaign->home, paths[language]);
    return found ? found : find_place(campaign->home, paths[LANGUAGE_ENGLISH]);
}

Node *campaign_file_strings(const CampaignFile *campaign, KeeperLanguage language) {
    return find_for_language(campaign, campaign->strings, language);
}

/* Older files leave the extension off. */
Node *campaign_file_speech(const CampaignFile *campaign, KeeperLanguage language, const char *name) {
    Node *folder = find_for_language(campaign, campaign->speech, language);
    char *whole = memory_format("%s%s", name, path_extension(name)[0] ? "" : ".wav");
    Node *sound = folder ? node_find(folder, whole) : NULL;
    free(whole);
    node_release(folder);
    return sound;
}
