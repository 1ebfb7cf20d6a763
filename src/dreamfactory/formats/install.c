#include "dreamfactory/formats/install.h"
#include "base/text.h"
#include "dreamfactory/formats/document.h"

#include <string.h>

static bool has(Node *folder, const char *name) {
    return folder && node_lookup(folder, name);
}

static bool holds_kind(Node *folder, DfKind kind) {
    Fault ignored = {0};
    const Entries *entries = folder ? node_entries(folder, &ignored) : NULL;
    for (size_t i = 0; entries && i < entries->count; i++)
        if (df_kind_of_name(entries->items[i].name) == kind)
            return true;
    return false;
}

static bool can_boot(Node *folder) {
    Fault ignored = {0};
    Node *node = has(folder, "bootfile") ? node_find(folder, "bootfile") : NULL;
    Source *source = node && node->stored ? node_source(node, &ignored) : NULL;
    DfDocument *document = source ? df_document_open(source, DF_KIND_BOOT, &ignored) : NULL;
    /* A damaged one still marks a game, so that playing it can say what is wrong. */
    bool boots = source && (!document || document->version == DF_VERSION_TITANIC);
    df_document_close(document);
    node_release(node);
    return boots;
}

/* 0 for a file that is damaged, or not DreamFactory's. */
static int version_of(Node *folder, const Entry *entry) {
    Fault ignored = {0};
    DfKind kind = df_kind_of_name(entry->name);
    Node *node = kind != DF_KIND_OTHER && kind != DF_KIND_SAVE ? node_open_entry(folder, entry, &ignored) : NULL;
    Source *source = node && node->stored ? node_source(node, &ignored) : NULL;
    DfDocument *document = source ? df_document_open(source, kind, &ignored) : NULL;
    int version = document ? document->version : 0;
    df_document_close(document);
    node_release(node);
    return version;
}

/* The first file that can be read decides, so that one bad sector does not hide a disc. */
static bool holds_game_file(Node *folder) {
    const Entries *entries = folder ? node_entries(folder, &(Fault){0}) : NULL;
    int version = 0;
    for (size_t i = 0; entries && i < entries->count && version == 0; i++)
        version = version_of(folder, &entries->items[i]);
    return version == DF_VERSION_TITANIC;
}

/* The folder of a disc that holds its BOOTFILE, or NULL. */
static Node *boot_folder(Node *disc) {
    static const char *const names[] = {"data", "local"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Node *folder = has(disc, names[i]) ? node_find(disc, names[i]) : NULL;
        if (can_boot(folder))
            return folder;
        node_release(folder);
    }
    return NULL;
}

/* Which disc a node is, or -1. */
static int disc_number(Node *node) {
    Node *data = has(node, "data") ? node_find(node, "data") : NULL;
    bool second_by_folders = data && has(node, "puppets1") && !has(node, "puppets2");
    bool is_disc = second_by_folders || can_boot(data) || holds_game_file(data);
    Node *boot = is_disc && !second_by_folders ? boot_folder(node) : NULL;
    int disc = !is_disc ? -1 : boot ? 0 : 1;
    node_release(boot);
    node_release(data);
    return disc;
}

static bool add_disc(DfInstall *install, Node *node) {
    int disc = disc_number(node);
    if (disc < 0 || install->discs[disc])
        return disc >= 0;
    install->discs[disc] = node_retain(node);
    if (disc == 0 && !install->home) {
        install->home = boot_folder(node);
        install->home_is_on_disc = true;
    }
    return true;
}

static bool add_installed(DfInstall *install, Node *node) {
    if (install->home && !install->home_is_on_disc)
        return false;
    Node *local = has(node, "local") ? node_find(node, "local") : NULL;
    bool boots_here = can_boot(node);
    bool found = boots_here || (can_boot(local) && (holds_kind(local, DF_KIND_SET) || disc_number(node) < 0));
    if (found) {
        node_release(install->home);
        install->home = node_retain(node);
        install->home_is_on_disc = false;
        if (!boots_here || holds_kind(local, DF_KIND_SET))
            install->shelf = node_retain(local);
        else if (!local || holds_kind(node, DF_KIND_SET))
            install->shelf = node_retain(node);
    }
    node_release(local);
    return found;
}

/* The folder with BOOTFILE may be one part of a disc or of a store edition. */
static bool add_whole_of(DfInstall *install, Node *node) {
    Node *parent = has(node, "bootfile") ? node_parent(node) : NULL;
    if (parent && text_same(node->entry.name, "data"))
        return add_disc(install, parent);
    return parent && text_same(node->entry.name, "local") &&
           (add_installed(install, parent) || add_disc(install, parent));
}

/* A BOOTFILE stands for the folder that it lies in. */
static Node *folder_meant(Node *node) {
    bool is_boot_file = node->stored && df_kind_of_name(node->entry.name) == DF_KIND_BOOT;
    return is_boot_file && node_parent(node) ? node_parent(node) : node;
}

bool df_install_add(DfInstall *install, Node *node) {
    node = folder_meant(node);
    return add_whole_of(install, node) || add_installed(install, node) || add_disc(install, node);
}

bool df_install_open(Node *node, DfInstall *out) {
    *out = (DfInstall){0};
    node = folder_meant(node);
    Kind kind = node_kind(node);
    if ((kind != KIND_FOLDER && kind != KIND_ARCHIVE) || (node->stored && df_kind_of_name(node->path) != DF_KIND_OTHER))
        return false;
    /* Disc 1 also holds a trailer for another game, with a BOOTFILE of its own. */
    if (text_same(node->entry.name, "sneak") && node_parent(node) && disc_number(node_parent(node)) >= 0)
        return false;
    return df_install_add(out, node);
}

bool df_install_around(Node *file, DfInstall *out) {
    Node *folder = node_parent(file);
    Node *above = folder ? node_parent(folder) : NULL;
    bool found = (folder && df_install_open(folder, out)) || (above && df_install_open(above, out));
    if (found)
        df_install_find_discs(out);
    return found;
}

static bool may_be_disc(const Entry *entry) {
    static const char *const images[] = {"iso", "cue", "bin", "img", "gog", "mdf", "zip"};
    return entry->kind == KIND_FOLDER || text_find(path_extension(entry->name), images, COUNT_OF(images)) >= 0;
}

/* As titanic1.iso and titanic2.iso, or "Disc 1" and "Disc 2". */
static bool are_twins(const char *a, const char *b) {
    size_t differences = 0;
    for (; *a && *b; a++, b++)
        differences += text_lower_char(*a) != text_lower_char(*b);
    return !*a && !*b && differences == 1;
}

static bool is_whole(const DfInstall *install) {
    return install->discs[0] && install->discs[1];
}

/* Tries the children of a folder, or only the twins of a name; `deeper` also tries what those hold. */
static void try_children(DfInstall *install, Node *folder, const char *twin_of, bool deeper) {
    Fault ignored = {0};
    /* Opened afresh, because a listing is kept and the disc may have just been put there. */
    Node *fresh = folder && !is_whole(install) ? node_open(folder->catalog, folder->path, &ignored) : NULL;
    const Entries *entries = fresh ? node_entries(fresh, &ignored) : NULL;
    for (size_t i = 0; entries && i < entries->count && !is_whole(install); i++) {
        const Entry *entry = &entries->items[i];
        if (!may_be_disc(entry) || (twin_of && !are_twins(entry->name, twin_of)))
            continue;
        Node *child = node_find(fresh, entry->name);
        if (child && !add_disc(install, child) && deeper)
            try_children(install, child, NULL, false);
        node_release(child);
    }
    node_release(fresh);
}

void df_install_find_discs(DfInstall *install) {
    if (install->shelf)
        return;
    Node *known = install->discs[0] ? install->discs[0] : install->discs[1] ? install->discs[1] : install->home;
    Node *parent = node_parent(known);
    if (known == install->home)
        try_children(install, known, NULL, false);
    try_children(install, parent, known->entry.name, false);
    try_children(install, parent, NULL, false);
    if (parent)
        try_children(install, node_parent(parent), parent->entry.name, true);
}

void df_install_close(DfInstall *install) {
    node_release(install->home);
    node_release(install->shelf);
    for (int disc = 0; disc < DF_DISCS; disc++)
        node_release(install->discs[disc]);
    *install = (DfInstall){0};
}
