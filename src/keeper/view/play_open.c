/* Opening a level from its files or from a save, and saving it. */
#include "base/hash.h"
#include "base/text.h"
#include "keeper/game/script/script.h"
#include "keeper/view/art/words.h"
#include "keeper/view/play_state.h"

static void choose_edition(KeeperCopy *copy, const Host *host, int number) {
    copy->install.deeper = keeper_copy_has_retail_numbers(copy) && retail_level_is_deeper(number);
    keeper_copy_follow_language(copy, host->settings);
}

static bool read_level(KeeperCopy *copy, int number, Level *level, Fault *fault) {
    Node *slabs = keeper_copy_open_level(copy, number, fault);
    bool ok = slabs && level_load(level, slabs, fault);
    node_release(slabs);
    campaign_file_describe(&copy->campaign, &level->info);
    return ok;
}

static uint64_t hash_of_level(const Level *level) {
    uint64_t hash = (uint64_t)level->width;
    for (int slab = 0; slab < level->width * level->height; slab++)
        hash = hash_add(hash, level->slabs[slab]);
    return hash;
}

static World *open_world(KeeperCopy *copy, const LevelChoice *choice, const Level *level, Fault *fault) {
    bool has_sheet = install_has(&copy->install, "DATA/CREATURE.TXT");
    RuleSheet sheet = {0};
    WorldStart start = {
        .level = level,
        .sheet = has_sheet ? &sheet : NULL,
        .seed = choice->seed,
        .legacy = choice->legacy,
        .is_skirmish = choice->is_skirmish,
        .autoplay = choice->autoplay,
        .is_dev = choice->is_dev,
        .trace = choice->trace,
    };
    bool ready = !has_sheet || install_load_rule_sheet(&copy->install, &sheet, fault);
    World *world = ready ? world_open(&start, fault) : NULL;
    rule_sheet_free(&sheet);
    return world;
}

static void name_level(LevelPlay *play, const KeeperCopy *copy, const LevelInfo *info) {
    ShortText name = words_for_level(&play->seat.art->strings, info, keeper_copy_has_retail_numbers(copy));
    text_copy(play->name, sizeof play->name, name.text);
}

/* Takes the world, which may be NULL after a fault. */
static bool take_seat(LevelPlay *play, KeeperCopy *copy, Host *host, World *world, const Level *level, Fault *fault) {
    LevelArt *art = world ? level_art_open(&copy->install, play->texture_set, fault) : NULL;
    if (art)
        seat_open(&play->seat, host, world, art, level, &copy->install, play->choice.number);
    else if (world)
        world_close(world);
    play->seat.level_name = play->name;
    return art != NULL;
}

static bool start_level(LevelPlay *play, KeeperCopy *copy, Host *host, const Level *level, Fault *fault) {
    LevelChoice *choice = &play->choice;
    choice->is_skirmish =
        choice->is_skirmish || level->info.multiplayer ||
        (keeper_copy_has_retail_numbers(copy) && retail_level_series(choice->number) == SERIES_MULTIPLAYER);
    play->texture_set = level->texture_set;
    play->level_hash = hash_of_level(level);
    if (!take_seat(play, copy, host, open_world(copy, choice, level, fault), level, fault))
        return false;
    name_level(play, copy, &level->info);
    seat_take_cues(&play->seat);
    return true;
}

LevelPlay *level_play_open(KeeperCopy *copy, Host *host, const LevelChoice *choice, Fault *fault) {
    LevelPlay *play = NEW(LevelPlay);
    play->choice = *choice;
    choose_edition(copy, host, choice->number);
    Level level = {0};
    bool ok = read_level(copy, choice->number, &level, fault) && level_check_playable(&level, fault) &&
              start_level(play, copy, host, &level, fault);
    level_free(&level);
    if (ok)
        return play;
    free(play);
    return NULL;
}

void level_play_close(LevelPlay *play) {
    if (play)
        seat_close(&play->seat);
    free(play);
}

/* How the level was started, so that it can be started again. */
static void visit_origin(LevelPlay *play, Visitor *v) {
    LevelChoice *choice = &play->choice;
    visit_enter(v, "level");
    VISIT(v, choice, number);
    VISIT(v, choice, seed);
    VISIT(v, choice, is_skirmish);
    legacy_visit(v, &choice->legacy);
    visit_text(v, "name", play->name, sizeof play->name);
    VISIT(v, play, texture_set);
    VISIT(v, play, level_hash);
    visit_require(v, choice->number >= 0 && play->texture_set >= 0, "the level's number");
    visit_leave(v);
}

void level_play_visit(LevelPlay *play, Visitor *v) {
    if (!visit_is_hashing(v))
        visit_origin(play, v);
    visit_enter(v, "world");
    world_visit(play->seat.world, v);
    visit_leave(v);
    if (!visit_is_hashing(v))
        seat_visit(&play->seat, v);
}

/* A save holds all the rules need. The level's files add its stored columns and decoration, if they are still here. */
static bool resume_level(LevelPlay *play, KeeperCopy *copy, Host *host, Visitor *v, Fault *fault) {
    visit_enter(v, "world");
    World *world = world_load(v);
    visit_leave(v);
    choose_edition(copy, host, play->choice.number);
    Level level = {0};
    bool has_files =
        read_level(copy, play->choice.number, &level, &(Fault){0}) && hash_of_level(&level) == play->level_hash;
    bool ok = take_seat(play, copy, host, world, has_files ? &level : NULL, fault);
    level_free(&level);
    return ok;
}

LevelPlay *level_play_load(KeeperCopy *copy, Host *host, const LevelChoice *wanted, Visitor *v, Fault *fault) {
    LevelPlay *play = NEW(LevelPlay);
    play->choice = *wanted;
    visit_origin(play, v);
    if (!visit_ok(v) || !resume_level(play, copy, host, v, fault)) {
        free(play);
        return NULL;
    }
    World *world = play->seat.world;
    world->script->trace = wanted->trace;
    if (wanted->autoplay)
        computers_take_over(world);
    seat_visit(&play->seat, v);
    if (visit_ok(v))
        return play;
    level_play_close(play);
    return NULL;
}
