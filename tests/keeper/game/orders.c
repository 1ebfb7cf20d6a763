/* Orders as text, and what holds whatever orders are given. */
#include "keeper/game/stage.h"
#include "keeper/game/tumult.h"

static void check_line(const char *line, const char *written) {
    Order order;
    Fault fault = {0};
    Buffer text = {0};
    order_parse(&order, line, &fault);
    CHECK_NO_FAULT(&fault);
    order_format(&order, &text);
    CHECK_TEXT(buffer_string(&text), written);
    buffer_free(&text);
}

TEST(rules_orders_read_in_any_case_and_are_written_in_one) {
    check_line("dig 3 4", "dig 3 4");
    check_line("DIG 3 4 3 4", "dig 3 4");
    check_line("build  garden 3 4 3 0", "build GARDEN 3 4 3 0");
    check_line("as player1 cast power_speed 1 2 0 77", "as PLAYER1 cast POWER_SPEED 1 2 0 77");
    check_line("place wood 1 2", "place WOOD 1 2");
    check_line("steer -100 20 2047", "steer -100 20 2047");
    check_line("dev-spawn KNIGHT 1 2 5 PLAYER_GOOD", "dev-spawn KNIGHT 1 2 5 PLAYER_GOOD");
}

TEST(rules_a_malformed_order_says_why) {
    static const char *const cases[][2] = {
        {"", "unknown verb"},
        {"dance 1 2", "unknown verb \"dance\""},
        {"dig 1", "lacks its Y"},
        {"dig 1 2 3", "lacks its Y2"},
        {"dig 1 2 3 4 5", "too many"},
        {"dig -1 2", "from 0 to 255"},
        {"build KITCHEN 1 2", "\"KITCHEN\" is no ROOM"},
        {"cast POWER_IMP 1 2 9", "CHARGE"},
        {"as PLAYER_GOOD dig 1 2", "PLAYER0 to PLAYER3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Fault fault = {0};
        CHECK(!order_parse(&(Order){0}, cases[i][0], &fault));
        CHECK_FAULT(&fault, cases[i][1]);
    }
}

TEST(rules_dev_orders_need_dev_mode) {
    World *world = stage_open_plain();
    world->is_dev = false;
    CHECK(!stage_order(world, "dev-gold 100") && !stage_order(world, "dev-spawn ORC 8 8"));
    CHECK(world->gold_in_play == 0 && world->creatures.count == 0);
    stage_close(world);
}

static Order through_text(const Order *order) {
    Order copy = *order;
    Buffer line = {0};
    Fault fault = {0};
    order_format(order, &line);
    if (order_is_well_formed(order))
        order_parse(&copy, buffer_string(&line), &fault);
    CHECK_NO_FAULT(&fault);
    buffer_free(&line);
    return copy;
}

/* The twin gets each order as text, only if it is allowed, and is saved and loaded again and again. */
static void run_tumult(uint64_t seed) {
    World *world = tumult_open(seed);
    World *twin = tumult_open(seed);
    Random random = {seed};
    Fault fault = {0};
    for (int turn = 0; twin && turn < 1500 && !fault.failed; turn++) {
        Order order = tumult_order(world, &random);
        orders_apply(twin);
        if (order_is_allowed(twin, &order))
            order_queue(twin, through_text(&order));
        order_queue(world, order);
        world_tick(world);
        world_tick(twin);
        if (turn % 100 != 99)
            continue;
        if (world_check(world, &fault) && world_hash(twin) != world_hash(world))
            fault_set(&fault, "seed %d: the twin differs on turn %d", (int)seed, turn);
        World *loaded = sketch_reload(twin, &fault);
        world_close(twin);
        twin = loaded;
    }
    CHECK_NO_FAULT(&fault);
    world_close(twin);
    world_close(world);
}

TEST(rules_random_orders_keep_the_invariants_and_survive_text_and_saves) {
    const char *seeds = getenv("OLDHAUNT_SEEDS");
    for (uint64_t seed = 1; seed <= (seeds ? strtoull(seeds, NULL, 10) : 6); seed++)
        run_tumult(seed);
}
