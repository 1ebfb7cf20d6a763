/* From an installed name to the file behind it. */
#include "base/text.h"
#include "keeper/formats/install_roots.h"

#include <stdio.h>
#include <string.h>

enum { PATH_SIZE = 256 };

/* A disc keeps each language's copy of these in `folder`/Language/. */
static const struct {
    const char *glob, *folder;
} translated[] = {
    {"DATA/*TEXT.DAT", "DATA"},
    {"SOUND/SPEECH.DAT", "SOUND/SPEECH"},
    {"SOUND/ATLAS/*", "SOUND/ATLAS"},
};

static const struct {
    const char *path, *deeper;
} deeper_files[] = {
    {"DATA/TEXT.DAT", "DATA/DD1TEXT.DAT"},
    {"DATA/CREATURE.TXT", "DATA/DD1CREAT.TXT"},
};

static Node *find_in_roots(Install *install, const char *path) {
    for (size_t i = 0; i < install->roots.count || (install_add_images(install) && i < install->roots.count); i++) {
        Node *file = node_find(install->roots.items[i], path);
        if (file)
            return file;
    }
    return NULL;
}

static Node *find_translation(Install *install, const char *path, KeeperLanguage language) {
    for (size_t i = 0; i < COUNT_OF(translated); i++)
        if (text_matches_glob(path, translated[i].glob)) {
            char place[PATH_SIZE];
            snprintf(place, sizeof place, "%s/%s/%s", translated[i].folder, keeper_language_name(language),
                     path_name(path));
            return find_in_roots(install, place);
        }
    return NULL;
}

static Node *find_in_any_language(Install *install, const char *path) {
    bool foreign = install->language != install->installed_language;
    Node *file = foreign ? find_translation(install, path, install->language) : NULL;
    if (!file)
        file = find_in_roots(install, path);
    if (!file)
        file = find_translation(install, path, install->installed_language);
    for (int language = 0; !file && language < LANGUAGE_COUNT; language++)
        file = find_translation(install, path, (KeeperLanguage)language);
    return file;
}

Node *install_find(Install *install, const char *path) {
    Node *file = NULL;
    for (size_t i = 0; install->deeper && i < COUNT_OF(deeper_files); i++)
        if (text_same(path, deeper_files[i].path))
            file = find_in_any_language(install, deeper_files[i].deeper);
    return file ? file : find_in_any_language(install, path);
}

static const char *install_place(const Install *install) {
    return install->roots.count ? install->roots.items[0]->path : "Dungeon Keeper";
}

Node *install_open(Install *install, const char *path, Fault *fault) {
    Node *file = install_find(install, path);
    if (!file)
        fault_in(fault, install_place(install), "this copy of the game lacks %s", path);
    return file;
}

static bool release_found(Node *node) {
    bool found = node != NULL;
    node_release(node);
    return found;
}

bool install_has(Install *install, const char *path) {
    return release_found(install_find(install, path));
}

bool install_read(Install *install, const char *path, Arena *arena, Reader *out, Fault *fault) {
    Node *file = install_open(install, path, fault);
    Bytes bytes = {0};
    bool ok = file && node_load(file, "", arena, &bytes, fault);
    *out = reader_over(bytes, arena_text(arena, file ? file->path : path), fault);
    node_release(file);
    return ok;
}

bool install_has_language(Install *install, KeeperLanguage language) {
    if (language == install->installed_language && release_found(find_in_roots(install, "DATA/TEXT.DAT")))
        return true;
    return release_found(find_translation(install, "DATA/TEXT.DAT", language));
}

static bool install_has_deeper(Install *install) {
    return install_has(install, "LEVELS/DDISK1.LIF") || install_has(install, "DATA/DD1TEXT.DAT");
}

const char *install_title(Install *install) {
    if (install->own_title[0])
        return install->own_title;
    return install_has_deeper(install) ? "Dungeon Keeper Gold" : "Dungeon Keeper";
}

Node *install_music(Install *install, int track) {
    static const char *const extensions[] = {"ogg", "wav", "mp3"};
    char name[PATH_SIZE];
    Node *music = NULL;
    for (size_t i = 0; !music && i < COUNT_OF(extensions); i++) {
        snprintf(name, sizeof name, "keeper%02d.%s", track, extensions[i]);
        music = find_in_roots(install, name);
    }
    snprintf(name, sizeof name, "track%02d", track);
    for (size_t i = 0; !music && i < install->discs.count; i++)
        music = node_find(install->discs.items[i], name);
    return music;
}

void install_list_levels(Install *install, LevelList *list) {
    size_t first = list->count;
    release_found(find_in_roots(install, "LEVELS/MAP00001.SLB")); /* brings in the disc if the levels are on it */
    for (size_t i = 0; i < install->roots.count; i++) {
        Node *folder = node_find(install->roots.items[i], "LEVELS");
        LevelList found = {0};
        if (folder)
            level_list_folder(&found, folder);
        ARRAY_EACH (const LevelInfo, info, &found) {
            level_list_add(list, first, info);
        }
        ARRAY_FREE(&found);
        node_release(folder);
    }
}

Node *install_open_level(Install *install, int number, Fault *fault) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "LEVELS/MAP%05d.SLB", number);
    Node *slabs = find_in_roots(install, path);
    if (!slabs)
        fault_in(fault, install_place(install), "there is no level %d (%s)", number, path);
    return slabs;
}
