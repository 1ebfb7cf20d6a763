/* A saved game of Dungeon Keeper is damaged, loaded, played and pointed at. Most of a save is rule tables, so the input
 * is not a save but a list of changes to one: three bytes say where, and the fourth what. */
#include "fuzz/harness/fuzz.h"
#include "fuzz/keeper_level.h"
#include "keeper/view/play_state.h"

enum { TURNS_BEFORE = 300, TICKS_AFTER = 24, QUICK_TURNS = 8, CHANGE_SIZE = 4, WIDTH = 640, HEIGHT = 480 };

static const char SCRIPT[] = "LEVEL_VERSION(1)\nCOMPUTER_PLAYER(PLAYER1,0)\nSTART_MONEY(ALL_PLAYERS,90000)\n"
                             "QUICK_OBJECTIVE(1,\"Win\",PLAYER0)\nSET_TIMER(PLAYER0,TIMER0)\n"
                             "IF(PLAYER0,GAME_TURN > 270)\nADD_CREATURE_TO_LEVEL(PLAYER_GOOD,WIZARD,PLAYER0,2,9,50)\n"
                             "ADD_CREATURE_TO_LEVEL(PLAYER0,DRAGON,PLAYER0,2,9,50)\nENDIF\n";

static void save_busy_world(Buffer *fields) {
    static const char *const orders[] = {
        "dev-learn",   "build TREASURE 2 2 6 2", "build GARDEN 2 6 6 6", "place POISON_GAS 2 4",
        "dig 2 7 4 9", "cast POWER_IMP 6 4"};
    Level level = {.script = SCRIPT};
    make_level(&level);
    World *world = world_open(&(WorldStart){.level = &level, .seed = 1, .is_dev = true}, &(Fault){0});
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        Order order;
        if (order_parse(&order, orders[i], &(Fault){0}))
            order_queue(world, order);
    }
    while (world->turn < TURNS_BEFORE)
        world_tick(world);
    Visitor *saver = visitor_open_save();
    world_visit(world, saver);
    visitor_write(saver, fields);
    visitor_close(saver);
    world_close(world);
    level_free(&level);
}

static Bytes whole_save(void) {
    static Buffer fields;
    if (!fields.size)
        save_busy_world(&fields);
    return buffer_bytes(&fields);
}

/* With empty art, which is enough to lay the panel out and to pick. */
static void play_on(World *world) {
    Host host = {
        .font = font_open(), .settings = settings_open(NULL), .silent = true, .width = WIDTH, .height = HEIGHT};
    LevelPlay *play = NEW(LevelPlay);
    seat_open(&play->seat, &host, world, NEW(LevelArt), NULL, NULL, 1);
    notices_recall_objective(&play->seat.notices, world);
    for (int tick = 0; tick < TICKS_AFTER; tick++) {
        level_play_event(play, &(Event){EVENT_PRESS, (Key)('1' + tick % TAB_COUNT)});
        level_play_event(play,
                         &(Event){EVENT_MOVE, .x = tick < TICKS_AFTER - 1 ? 40 : WIDTH / 2, .y = HEIGHT - 11 * tick});
        level_play_event(play, &(Event){EVENT_PRESS, KEY_MOUSE_LEFT});
        level_play_event(play, &(Event){EVENT_RELEASE, KEY_MOUSE_LEFT});
        level_play_tick(play);
    }
    Buffer state = {0};
    level_play_report(play, &(Json){&state});
    buffer_free(&state);
    level_play_close(play);
    font_close(host.font);
    settings_close(host.settings);
}

static void run_on(World *world) {
    for (int turn = 0; turn < QUICK_TURNS; turn++)
        world_tick(world);
    world_close(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes whole = whole_save();
    uint8_t *fields = memory_copy(whole.data, whole.size);
    for (const uint8_t *change = data; change + CHANGE_SIZE <= data + size; change += CHANGE_SIZE)
        fields[((size_t)change[0] | (size_t)change[1] << 8 | (size_t)change[2] << 16) % whole.size] = change[3];
    Fault fault = {0};
    Visitor *loader = visitor_open_load((Bytes){fields, whole.size}, "save", &fault);
    World *world = fault.failed ? NULL : world_load(loader);
    if (world)
        (fuzz_is_thorough((Bytes){data, size}) ? play_on : run_on)(world);
    visitor_close(loader);
    free(fields);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    enum { SEED_COUNT = 48 };
    size_t size = whole_save().size;
    seeds_add(seeds, (Bytes){(const uint8_t *)"", 1});
    for (size_t i = 1; i < SEED_COUNT; i++) {
        Buffer change = {0};
        buffer_u32le(&change, (int64_t)(size * i / SEED_COUNT | 0x7EU << 24));
        seeds_add(seeds, buffer_bytes(&change));
        buffer_free(&change);
    }
}
