#include "base/text.h"
#include "dreamfactory/formats/install.h"

#include <stdio.h>
#include <string.h>

int df_install_disc_of(const char *volume) {
    size_t length = strcspn(volume, ":");
    return length > 0 && volume[length - 1] == '2';
}

bool df_install_has_disc(const DfInstall *install, int disc) {
    return install->shelf || install->discs[disc];
}

bool df_install_is_stale(const DfInstall *install, const char *path, int disc) {
    return install->home_is_on_disc && disc != 0 && text_same(path, DF_HOME_VOLUME);
}

/* Follows "folder:name" down through folders only. */
static Node *walk(Node *from, const char *path) {
    char steps[DF_TEXT_SIZE];
    DF_COPY(steps, path);
    if (!from || strpbrk(steps, "/\\"))
        return NULL;
    for (char *colon = strchr(steps, ':'); colon; colon = strchr(colon, ':'))
        *colon = '/';
    Node *node = node_find(from, steps);
    if (node && node->stored)
        return node;
    node_release(node);
    return NULL;
}

Node *df_install_file(const DfInstall *install, const char *path) {
    const char *within = strchr(path, ':');
    if (!within)
        return NULL;
    Node *disc = install->discs[df_install_disc_of(path)];
    bool at_home = text_starts_with(path, DF_HOME_VOLUME) || (!disc && install->shelf);
    Node *node = walk(at_home ? install->home : disc, within + 1);
    if (node || !at_home)
        return node;
    /* With nothing installed, the first disc stands in for the folders that the installer would have made. */
    return install->home_is_on_disc ? walk(install->discs[0], within + 1)
                                    : walk(install->shelf, strrchr(path, ':') + 1);
}

static bool found_at(const DfInstall *install, const char *path) {
    Node *node = df_install_file(install, path);
    node_release(node);
    return node != NULL;
}

static bool search_volume(const DfInstall *install, Node *top, const char *volume, const char *name, char *path) {
    static const char *const not_game_data[] = {"sneak", "install", "directx", "drivers"};
    Fault ignored = {0};
    const Entries *entries = top ? node_entries(top, &ignored) : NULL;
    snprintf(path, DF_TEXT_SIZE, "%s%s", volume, name);
    if (entries && found_at(install, path))
        return true;
    for (size_t i = 0; entries && i < entries->count; i++) {
        const Entry *folder = &entries->items[i];
        if (folder->kind != KIND_FOLDER || text_find(folder->name, not_game_data, COUNT_OF(not_game_data)) >= 0)
            continue;
        snprintf(path, DF_TEXT_SIZE, "%s%s:%s", volume, folder->name, name);
        if (found_at(install, path))
            return true;
    }
    return false;
}

bool df_install_search(const DfInstall *install, int disc, const char *name, char path[DF_TEXT_SIZE]) {
    static const char *const volumes[DF_DISCS] = {"disc1:", "disc2:"};
    Node *installed = install->home_is_on_disc ? NULL : install->home;
    return search_volume(install, install->discs[disc], volumes[disc], name, path) ||
           search_volume(install, installed, DF_HOME_VOLUME, name, path) ||
           search_volume(install, install->discs[!disc], volumes[!disc], name, path);
}

Node *df_install_program(const DfInstall *install) {
    Node *program = walk(install->home, "ti.exe");
    program = program ? program : walk(install->shelf, "ti.exe");
    return program ? program : walk(install->discs[0], "install:bin:ti.exe");
}
