/* Lines of Keeper orders, played in a small world in which every order has something to work on. Whatever they say,
 * each must be written back as it was read, the invariants must hold, and a save must load. */
#include "base/text.h"
#include "fuzz/harness/fuzz.h"
#include "keeper/game/tumult.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ORDERS = 48, SEEDS = 32, ORDERS_A_SEED = 12, TURNS_AN_ORDER = 3 };

static void require(bool holds, const Fault *fault) {
    if (holds)
        return;
    fprintf(stderr, "%s\n", fault->message);
    abort();
}

static void play_line(World *world, const char *line) {
    Order order;
    Order again;
    Buffer written = {0};
    Fault fault = {0};
    if (!order_parse(&order, line, &(Fault){0}))
        return;
    order_format(&order, &written);
    require(order_parse(&again, buffer_string(&written), &fault) && memcmp(&order, &again, sizeof order) == 0, &fault);
    buffer_free(&written);
    order_queue(world, order);
    for (int turn = 0; turn < TURNS_AN_ORDER; turn++)
        world_tick(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memory_format("%.*s", (int)size, size ? (const char *)data : "");
    char *rest = text;
    Fault fault = {0};
    World *world = tumult_open(1);
    const char *line = NULL;
    for (int count = 0; count < MOST_ORDERS && (line = text_next_line(&rest)); count++)
        play_line(world, line);
    require(world_check(world, &fault), &fault);
    if (fuzz_is_thorough((Bytes){data, size})) {
        World *copy = sketch_reload(world, &fault);
        require(copy != NULL, &fault);
        world_close(copy);
    }
    world_close(world);
    free(text);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    World *world = tumult_open(1);
    Random random = {1};
    for (int seed = 0; seed < SEEDS; seed++) {
        Buffer lines = {0};
        for (int i = 0; i < ORDERS_A_SEED; i++) {
            Order order = tumult_order(world, &random);
            order_format(&order, &lines);
            buffer_text(&lines, "\n");
        }
        seeds_add(seeds, buffer_bytes(&lines));
        buffer_free(&lines);
    }
    world_close(world);
}
