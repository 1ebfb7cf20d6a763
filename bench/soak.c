/* Lets the computer play Dungeon Keeper levels while the rules' invariants are checked, and prints how each ended.
 *
 *     bench-soak [--turns N] [--seed N] [PATH...]
 *
 * A path is a level's .slb file or a folder to search; with none, the corpus's levels are played. The status is 1 if an
 * invariant broke. */
#include "asset/formats/formats.h"
#include "base/log.h"
#include "base/text.h"
#include "bench/harness/bench.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/world.h"

#include <stdio.h>

enum { CHECK_GAP = 100, LEAST_TURNS = 5000 /* played even after the level is decided */ };

typedef struct {
    int64_t turns, seed;
    int played, won, won_against_rivals, lost, broken;
} Soak;

static int count_rivals(const World *world) {
    int rivals = 0;
    for (Owner owner = OWNER_BLUE; owner_is_keeper(owner); owner++)
        rivals += heart_of(world, owner) && world_is_enemy(world, OWNER_RED, owner);
    return rivals;
}

static void print_row(Node *slabs, const World *world, int rivals, const char *outcome) {
    const Player *red = &world->players[OWNER_RED];
    printf("| %s %d | %s | %d | %d of %d | %d | %d | %d |\n", path_name(node_parent(slabs)->path),
           level_number_of_file(slabs->entry.name), outcome,
           red->outcome == OUTCOME_PLAYING ? world->turn : red->decided_turn, rivals - count_rivals(world), rivals,
           red->stats[STAT_BATTLES_WON], red->stats[STAT_BATTLES_LOST], red->stats[STAT_SLABS_DUG]);
    fflush(stdout);
}

static void play(Soak *soak, Node *slabs, World *world) {
    static const char *const words[] = {[OUTCOME_PLAYING] = "", [OUTCOME_WON] = "**won**", [OUTCOME_LOST] = "lost"};
    const Player *red = &world->players[OWNER_RED];
    int rivals = count_rivals(world);
    Fault fault = {0};
    while (world->turn < soak->turns && (red->outcome == OUTCOME_PLAYING || world->turn < LEAST_TURNS) &&
           (world->turn % CHECK_GAP != 0 || world_check(world, &fault)))
        world_tick(world);
    print_row(slabs, world, rivals, fault.failed ? "**broken**" : words[red->outcome]);
    if (fault.failed)
        log_error("%s: %s", slabs->path, fault.message);
    soak->played++;
    soak->won += red->outcome == OUTCOME_WON;
    soak->won_against_rivals += red->outcome == OUTCOME_WON && count_rivals(world) < rivals;
    soak->lost += red->outcome == OUTCOME_LOST;
    soak->broken += fault.failed;
}

/* One that needs KeeperFX, or is no whole level, is passed over. */
static void soak_level(Soak *soak, Node *slabs) {
    Level level = {0};
    Fault fault = {0};
    World *world = NULL;
    if (level_load(&level, slabs, &fault) && level_check_playable(&level, &fault))
        world = world_open(&(WorldStart){.level = &level, .seed = (uint64_t)soak->seed, .autoplay = true}, &fault);
    if (world) {
        play(soak, slabs, world);
        world_close(world);
    } else {
        log_note("%s", fault.message);
    }
    level_free(&level);
}

static void soak_node(Soak *soak, Node *node) {
    if (level_number_of_file(node->entry.name) >= 0) {
        soak_level(soak, node);
        return;
    }
    const Entries *entries = node_entries(node, &(Fault){0});
    for (size_t i = 0; entries && i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        bool is_wanted = entry->kind == KIND_FOLDER || level_number_of_file(entry->name) >= 0;
        Node *child = is_wanted ? node_open_entry(node, entry, &(Fault){0}) : NULL;
        if (child)
            soak_node(soak, child);
        node_release(child);
    }
}

static void soak_path(Soak *soak, const char *path) {
    Catalog catalog = {0};
    Fault fault = {0};
    catalog_add(&catalog, asset_formats);
    Node *node = node_open(&catalog, path, &fault);
    bench_require(node != NULL, fault.message);
    soak_node(soak, node);
    node_release(node);
    catalog_free(&catalog);
}

int main(int argc, char **argv) {
    Soak soak = {.turns = 40000, .seed = 1};
    int next = 1;
    for (; next < argc && text_starts_with(argv[next], "--"); next += 2) {
        bool is_seed = text_same(argv[next], "--seed");
        bench_require(next + 1 < argc && (is_seed || text_same(argv[next], "--turns")) &&
                          text_to_integer(argv[next + 1], 0, INT32_MAX, is_seed ? &soak.seed : &soak.turns),
                      "usage: bench-soak [--turns N] [--seed N] [PATH...]");
    }
    char *corpus = next == argc ? bench_corpus("keeper/levels") : NULL;
    bench_require(corpus || next < argc, "there is no corpus: name a folder of levels");
    puts("| Level | Result | Turns | Rivals beaten | Kills | Losses | Slabs dug |\n|---|---|--:|--:|--:|--:|--:|");
    if (corpus)
        soak_path(&soak, corpus);
    for (; next < argc; next++)
        soak_path(&soak, argv[next]);
    printf("\n%d levels: %d won (%d by beating a rival keeper), %d lost, %d with a broken invariant.\n", soak.played,
           soak.won, soak.won_against_rivals, soak.lost, soak.broken);
    free(corpus);
    return soak.broken > 0;
}
