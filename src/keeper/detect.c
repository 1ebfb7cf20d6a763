#include "keeper/detect.h"

#include "base/text.h"
#include "keeper/formats/campaign_file.h"
#include "keeper/formats/level_parts.h"

#include <stdio.h>

KeeperTarget keeper_target(Node *node) {
    if (node->stored && text_ends_with(node->entry.name, ".slb"))
        return TARGET_LEVEL;
    if (campaign_file_recognise(node))
        return TARGET_CAMPAIGN_FILE;
    Kind kind = node_kind(node);
    if (kind != KIND_FOLDER && kind != KIND_ARCHIVE)
        return TARGET_NONE;
    Install install = {0};
    bool is_install = install_add(&install, node);
    install_close(&install);
    if (is_install)
        return TARGET_INSTALL;
    return level_folder_holds_any(node) ? TARGET_LEVEL_FOLDER : TARGET_NONE;
}

static void set_cover(Install *install, Detection *out) {
    static const char *const covers[] = {"DATA/LOADING.RAW", "LDATA/DKMAP00.RAW", "LDATA/FRONT.RAW"};
    for (size_t i = 0; i < COUNT_OF(covers) && !out->cover; i++) {
        Node *picture = install_find(install, covers[i]);
        if (picture)
            out->cover = arena_text(&out->arena, picture->path);
        node_release(picture);
    }
}

static void describe_install(Node *node, Detection *out) {
    Install install = {0};
    install_add(&install, node);
    text_copy(out->title, sizeof out->title, install_title(&install));
    for (const InstallFile *file = install_files; file->path; file++)
        if (!install_has(&install, file->path))
            ARRAY_PUSH(&out->missing, file->path);
    set_cover(&install, out);
    if (install_first_missing(&install, NEED_LEVEL))
        out->advice = "The DATA folder is incomplete: copy it again from the disc or the installer.";
    else if (!install_has(&install, "LDATA") || !install_has(&install, "LEVELS"))
        out->advice = "An install from CD leaves LDATA and LEVELS on the disc. Give the disc or its image as a second "
                      "path, or put the image in the game's folder.";
    install_close(&install);
}

static void describe_level(Node *slabs, Detection *out) {
    static const struct {
        const char *extension, *alternative;
    } parts[] = {{"own", "own"}, {"tng", "tngfx"}, {"apt", "tngfx"}, {"txt", "txt"}};
    LevelInfo info;
    level_info_read(&info, slabs);
    out->cover = arena_text(&out->arena, slabs->path);
    snprintf(out->title, sizeof out->title, "Dungeon Keeper level: %s", info.name[0] ? info.name : slabs->entry.name);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!keeper_has_part(slabs, parts[i].extension) && !keeper_has_part(slabs, parts[i].alternative)) {
            char *name = keeper_part_name(slabs, parts[i].extension);
            ARRAY_PUSH(&out->missing, arena_text(&out->arena, name));
            free(name);
        }
}

/* Saves are kept under the title, so it is the folder's name whether or not a campaign file gives another. */
static void describe_levels(const Node *folder, Detection *out) {
    text_copy(out->title, sizeof out->title,
              arena_format(&out->arena, "Dungeon Keeper levels: %s", folder->entry.name));
}

static void describe_campaign(Node *node, Detection *out) {
    CampaignFile file = {0};
    bool has_levels = campaign_file_open(&file, node, &(Fault){0});
    describe_levels(has_levels ? file.levels : node, out);
    if (!has_levels)
        out->advice = "The folder of levels that this file names must lie beside it.";
    campaign_file_close(&file);
}

bool keeper_detect(Node *node, Detection *out) {
    switch (keeper_target(node)) {
    case TARGET_INSTALL: describe_install(node, out); return true;
    case TARGET_LEVEL: describe_level(node, out); return true;
    case TARGET_LEVEL_FOLDER: describe_levels(node, out); return true;
    case TARGET_CAMPAIGN_FILE: describe_campaign(node, out); return true;
    default: return false;
    }
}
