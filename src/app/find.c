#include "app/find.h"

#include "app/engines.h"
#include "base/text.h"

/* Past this many nodes a search gives up, so that pointing at a whole drive stays quick. */
enum { MOST_VISITS = 20000 };

typedef struct {
    FoundGames *out;
    int visits_left;
} Search;

static void detection_free(Detection *detection) {
    node_release(detection->opened);
    ARRAY_FREE(&detection->missing);
    arena_free(&detection->arena);
}

static bool is_further_disc(const FoundGames *games, const Detection *detection) {
    ARRAY_EACH (const FoundGame, game, games)
        if (detection->is_disc && game->detection.is_disc && text_same(game->detection.title, detection->title))
            return true;
    return false;
}

static bool claim(Search *search, Node *node) {
    for (const Engine *const *engine = engines_all(); *engine; engine++) {
        Detection detection = {0};
        bool is_game = (*engine)->detect(node, &detection);
        if (is_game && !is_further_disc(search->out, &detection)) {
            ARRAY_PUSH(search->out, (FoundGame){*engine, node_retain(node), detection});
            return true;
        }
        detection_free(&detection);
        if (is_game)
            return true;
    }
    return false;
}

static void search_node(Search *search, Node *node, int depth);

static void search_children(Search *search, Node *node, int depth) {
    const Entries *entries = node_entries(node, &(Fault){0});
    for (size_t i = 0; entries && i < entries->count && search->visits_left-- > 0; i++) {
        const Entry *entry = &entries->items[i];
        bool may_hold_game =
            entry->kind == KIND_UNKNOWN || entry->kind == KIND_ARCHIVE || (entry->kind == KIND_FOLDER && depth > 0);
        Node *child = may_hold_game && entry->name[0] != '.' ? node_open_entry(node, entry, &(Fault){0}) : NULL;
        Kind kind = child ? node_kind(child) : KIND_DATA;
        if (kind == KIND_ARCHIVE || (kind == KIND_FOLDER && depth > 0))
            search_node(search, child, kind == KIND_ARCHIVE ? FIND_DEPTH : depth - 1);
        node_release(child);
    }
}

static void search_node(Search *search, Node *node, int depth) {
    Kind kind = node_kind(node);
    if (!claim(search, node) && (kind == KIND_FOLDER || kind == KIND_ARCHIVE))
        search_children(search, node, depth);
}

void find_games(Node *node, int depth, FoundGames *out) {
    search_node(&(Search){out, MOST_VISITS}, node, node_kind(node) == KIND_ARCHIVE ? FIND_DEPTH : depth);
}

bool find_games_at(const Catalog *catalog, const char *path, FoundGames *out, Fault *fault) {
    Node *node = node_open(catalog, path, fault);
    if (!node)
        return false;
    size_t before = out->count;
    find_games(node, FIND_DEPTH, out);
    bool ok = out->count > before || node_entries(node, fault);
    node_release(node);
    return ok;
}

void found_game_free(FoundGame *game) {
    node_release(game->node);
    detection_free(&game->detection);
}

void found_games_free(FoundGames *games) {
    ARRAY_EACH (FoundGame, game, games)
        found_game_free(game);
    ARRAY_FREE(games);
}
