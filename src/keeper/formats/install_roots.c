#include "keeper/formats/install_roots.h"

#include "base/text.h"
#include "keeper/formats/key_lines.h"

#include <string.h>

enum { FOLDERS_UP = 3 };

/* Names that no other game has. Any one makes a folder a root, so that a partial copy is still found. */
static const char *const landmarks[] = {
    "DATA/CREATURE.TAB",  "DATA/CREATURE.JTY", "DATA/SLABS.DAT",    "DATA/TMAPA000.DAT", "DATA/GUI2-0-1.DAT",
    "LDATA/FRONTBIT.DAT", "LDATA/DKMAP00.RAW", "LEVELS/DDISK1.LIF", "KEEPER.EXE",        "KEEPER.CFG",
};

/* Where the game lies in a plain folder, on a disc and in Origin's package. */
static const char *const root_places[] = {"", "KEEPER", "DATA"};

/* Cue sheets first, as they also hold the music. */
static const char *const image_names[] = {"game.ins", "game.inst", "*.cue", "game.gog", "*.iso"};

static bool is_root(Node *folder) {
    for (size_t i = 0; i < COUNT_OF(landmarks); i++) {
        Node *landmark = node_find(folder, landmarks[i]);
        bool found = landmark != NULL;
        node_release(landmark);
        if (found)
            return true;
    }
    return false;
}

static Node *find_root(Node *folder) {
    for (size_t i = 0; folder && i < COUNT_OF(root_places); i++) {
        Node *root = node_find(folder, root_places[i]);
        if (root && is_root(root))
            return root;
        node_release(root);
    }
    return NULL;
}

/* Takes over the reference. */
static void keep_root(Install *install, Node *root) {
    for (size_t i = 0; i < install->roots.count; i++)
        if (strcmp(install->roots.items[i]->path, root->path) == 0) {
            node_release(root);
            return;
        }
    ARRAY_PUSH(&install->roots, root);
    Node *above = node_parent(root);
    if (node_kind(root) == KIND_ARCHIVE)
        ARRAY_PUSH(&install->discs, node_retain(root));
    else if (above && node_kind(above) == KIND_ARCHIVE)
        ARRAY_PUSH(&install->discs, node_retain(above));
}

/* Accepts NULL. */
static bool add_root_in(Install *install, Node *folder) {
    Node *root = find_root(folder);
    if (root)
        keep_root(install, root);
    return root != NULL;
}

/* INSTALL_PATH is a DOS path such as D:\KEEPER\ or .\ . It is followed out of the game's folder only to a drive's own
 * KEEPER folder, which is where the disc has the game. */
static void add_install_path(Install *install, Node *root, char *path) {
    path_use_slashes(path);
    bool on_disc = text_matches_glob(path, "?:/KEEPER") || text_matches_glob(path, "?:/KEEPER/");
    Node *folder = on_disc ? node_open(root->catalog, path, &(Fault){0}) : NULL;
    if (!folder)
        folder = node_find(root, text_matches_glob(path, "?:/*") ? path + strlen("D:/") : path);
    add_root_in(install, folder);
    node_release(folder);
}

static void read_configuration(Install *install, Node *root) {
    Node *file = node_find(root, "KEEPER.CFG");
    if (!file)
        return;
    KeyLines lines;
    key_lines_open(&lines, file, &(Fault){0});
    while (key_lines_next(&lines)) {
        if (!lines.value)
            continue;
        if (text_same(lines.key, "INSTALL_PATH"))
            add_install_path(install, root, lines.value);
        else if (text_same(lines.key, "TITLE"))
            text_copy(install->own_title, sizeof install->own_title, lines.value);
        else if (text_same(lines.key, "LANGUAGE") && keeper_language_find(lines.value) >= 0)
            install->language = install->installed_language = (KeeperLanguage)keeper_language_find(lines.value);
    }
    key_lines_close(&lines);
    node_release(file);
}

bool install_add(Install *install, Node *folder) {
    bool first = install->roots.count == 0;
    if (!add_root_in(install, folder))
        return false;
    if (first)
        read_configuration(install, install->roots.items[0]);
    return true;
}

bool install_add_around(Install *install, Node *levels) {
    Node *folder = levels;
    for (int up = 0; folder && up < FOLDERS_UP; up++, folder = node_parent(folder))
        if (is_root(folder))
            return install_add(install, folder);
    return false;
}

static bool add_first_image(Install *install, Node *folder, const char *glob) {
    const Entries *entries = node_entries(folder, &(Fault){0});
    bool added = false;
    for (size_t i = 0; entries && i < entries->count && !added; i++) {
        if (!text_matches_glob(entries->items[i].name, glob))
            continue;
        Node *image = node_open_entry(folder, &entries->items[i], &(Fault){0});
        added = add_root_in(install, image);
        node_release(image);
    }
    return added;
}

bool install_add_images(Install *install) {
    if (install->image_searched || install->roots.count == 0)
        return false;
    install->image_searched = true;
    for (size_t i = 0; i < COUNT_OF(image_names); i++)
        if (add_first_image(install, install->roots.items[0], image_names[i]))
            return true;
    return false;
}

void install_close(Install *install) {
    for (size_t i = 0; i < install->roots.count; i++)
        node_release(install->roots.items[i]);
    for (size_t i = 0; i < install->discs.count; i++)
        node_release(install->discs.items[i]);
    node_release(install->added_strings);
    ARRAY_FREE(&install->roots);
    ARRAY_FREE(&install->discs);
    *install = (Install){0};
}
