#include "quantic/detect.h"

#include "base/text.h"
#include "quantic/formats/script.h"
#include "quantic/formats/storyboard.h"

/* Heavy Rain's PC edition keeps its sets in this folder. */
static const char resources[] = "Resources";

bool qd_is_lone_script(Node *node) {
    const Format *format = node_format(node, &(Fault){0});
    return format == &qd_lua_chunk_format || format == &qd_lua_source_format;
}

static Node *first_set_in(Node *folder) {
    QdNodes sets = {0};
    qd_sets_in_game(folder, &sets);
    Node *first = sets.count ? node_retain(sets.items[0]) : NULL;
    qd_nodes_free(&sets);
    return first;
}

/* The start-up set of the game that the node is, or NULL. */
static Node *find_first_set(Node *node) {
    if (qd_is_set(node))
        return node_retain(node);
    Kind kind = node_kind(node);
    if (kind != KIND_FOLDER && kind != KIND_ARCHIVE)
        return NULL;
    Node *set = first_set_in(node);
    Node *below = set ? NULL : node_find(node, resources);
    if (below)
        set = first_set_in(below);
    node_release(below);
    return set;
}

Node *qd_game_folder(Node *set) {
    Node *folder = node_parent(set);
    return folder && text_same(folder->entry.name, resources) && node_parent(folder) ? node_parent(folder) : folder;
}

/* No sizes or hashes of retail files are public, so the index's version and name must do. */
static const char *retail_title(const QdSet *set) {
    if (set->index.kind == QD_INDEX_FAHRENHEIT)
        return "Fahrenheit";
    if (set->index.kind != QD_INDEX_IDX)
        return text_contains(set->stem, "_PS3") ? "Quantic Dream game (PS3)" : "Quantic Dream game";
    if (set->index.version == QD_INDEX_HEAVY_RAIN)
        return "Heavy Rain";
    return set->index.version == QD_INDEX_BEYOND ? "Beyond: Two Souls" : "Detroit: Become Human";
}

static void name_game(QdSet *set, Detection *out) {
    Node *manager = qd_open_game_manager(set, &(QdRef){0});
    const QdTitle *own = manager ? qd_object_data(qd_object_of(manager, &(Fault){0}), "title") : NULL;
    Node *folder = qd_game_folder(set->node);
    text_copy(out->title, sizeof out->title, own ? own->title : retail_title(set));
    Node *cover = own && folder && *own->cover ? node_find(folder, own->cover) : NULL;
    out->cover = cover ? arena_text(&out->arena, cover->path) : NULL;
    if (!own)
        out->advice = "Its files, scenes and spoken lines can be explored, but too little is public to play it.";
    node_release(cover);
    node_release(manager);
}

static void note_missing_volumes(QdSet *set, Detection *out) {
    bool is_used[QD_VOLUME_COUNT] = {0};
    ARRAY_EACH (const QdIndexRow, row, &set->index.rows)
        is_used[row->volume] = true;
    for (uint32_t volume = 0; volume < QD_VOLUME_COUNT; volume++) {
        char *name = qd_volume_name(set->stem, volume);
        if (is_used[volume] && !qd_set_volume(set, volume, &(Fault){0}))
            ARRAY_PUSH(&out->missing, arena_text(&out->arena, name));
        free(name);
    }
}

bool qd_detect(Node *node, Detection *out) {
    if (qd_is_lone_script(node)) {
        text_copy(out->title, sizeof out->title, node->entry.name);
        return true;
    }
    Node *first = find_first_set(node);
    if (!first)
        return false;
    Fault fault = {0};
    QdSet *set = qd_set_of(first, &fault);
    if (set) {
        name_game(set, out);
        for (size_t i = 0; qd_set_in_game(set, i); i++)
            note_missing_volumes(qd_set_in_game(set, i), out);
    } else {
        text_copy(out->title, sizeof out->title, "Quantic Dream game");
        out->advice = arena_text(&out->arena, fault.message);
    }
    out->opened = first;
    return true;
}
