#include "dreamfactory/detect.h"

#include "base/text.h"
#include "base/unicode.h"
#include "dreamfactory/formats/document.h"
#include "dreamfactory/formats/install.h"

#include <stdio.h>

/* Only the title and the launcher's picture go by these; editions are told apart by their structure. */
static const char *const titanic_files[] = {"playmode.mov", "smeth1.pup", "deckc.trk"};

bool df_is_lone_movie(Node *node) {
    if (!node->stored || df_kind_of_name(node->entry.name) != DF_KIND_MOVIE)
        return false;
    const Format *format = node_format(node, &(Fault){0});
    return format && text_starts_with(format->name, "dreamfactory");
}

static Node *find_file(const DfInstall *install, const char *name) {
    char path[DF_TEXT_SIZE];
    return df_install_search(install, 0, name, path) ? df_install_file(install, path) : NULL;
}

static bool name_as_titanic(const DfInstall *install, Detection *out) {
    for (size_t i = 0; i < COUNT_OF(titanic_files); i++) {
        Node *file = find_file(install, titanic_files[i]);
        if (!file)
            continue;
        text_copy(out->title, sizeof out->title, "Titanic: Adventure Out of Time");
        out->cover = i == 0 ? arena_text(&out->arena, file->path) : NULL;
        node_release(file);
        return true;
    }
    return false;
}

/* ABOUT.TXT is ours: a line with the title, and one with the path of a picture. */
static bool name_from_about(Node *home, Detection *out) {
    Bytes file;
    if (!home || !node_lookup(home, "about.txt") || !node_load(home, "about.txt", &out->arena, &file, &(Fault){0}))
        return false;
    Buffer text = {0};
    unicode_from_text_file(&text, file, CODE_PAGE_1252);
    char *rest = (char *)text.data;
    char *title = text_next_line(&rest);
    char *cover = title ? text_next_line(&rest) : NULL;
    Node *picture = cover && *text_trim(cover) ? node_find(home, text_trim(cover)) : NULL;
    if (picture) {
        text_copy(out->title, sizeof out->title, text_trim(title));
        out->cover = arena_text(&out->arena, picture->path);
    }
    node_release(picture);
    buffer_free(&text);
    return *out->title;
}

bool df_detect(Node *node, Detection *out) {
    static const char *const discs[DF_DISCS] = {"disc 1", "disc 2"};
    if (df_is_lone_movie(node)) {
        text_copy(out->title, sizeof out->title, node->entry.name);
        out->cover = arena_text(&out->arena, node->path);
        return true;
    }
    DfInstall install;
    if (!df_install_open(node, &install))
        return false;
    df_install_find_discs(&install);
    if (!name_as_titanic(&install, out) && !name_from_about(install.home, out)) {
        Node *first = install.home_is_on_disc ? install.discs[0] : install.home ? install.home : node;
        text_copy(out->title, sizeof out->title,
                  arena_format(&out->arena, "DreamFactory game (%s)", first->entry.name));
    }
    for (int disc = 0; disc < DF_DISCS; disc++)
        if (!df_install_has_disc(&install, disc))
            ARRAY_PUSH(&out->missing, discs[disc]);
    if (out->missing.count > 0)
        out->advice = "Keep the images or folders of both discs side by side.";
    out->is_disc = !install.shelf;
    df_install_close(&install);
    return true;
}
