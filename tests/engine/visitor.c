#include "engine/visitor.h"
#include "base/random.h"
#include "engine/save.h"
#include "harness/check.h"

#include <string.h>

typedef struct {
    int16_t x;
    bool awake;
} Item;

typedef struct {
    uint64_t seed;
    float speed;
    uint8_t map[16];
    char *name;
    ARRAY(Item) items;
} State;

static void visit_item(Visitor *v, Item *item) {
    VISIT(v, item, x);
    VISIT(v, item, awake);
}

static void visit_state(Visitor *v, State *state) {
    VISIT(v, state, seed);
    VISIT(v, state, speed);
    VISIT_ARRAY(v, state, map);
    visit_string(v, "name", &state->name);
    VISIT_LIST(v, "items", &state->items, 100, visit_item);
}

static State invent(Random *random) {
    State state = {random_next(random), (float)random_below(random, 999) / -7};
    state.map[random_below(random, 16)] = (uint8_t)random_next(random);
    state.name = random_below(random, 2) ? memory_format("%d", random_below(random, 99)) : NULL;
    for (int count = random_below(random, 9); count > 0; count--)
        ARRAY_PUSH(&state.items, (Item){(int16_t)random_next(random), count % 2});
    return state;
}

static uint64_t hash_and_free(State *state) {
    Visitor *v = visitor_open_hash();
    visit_state(v, state);
    uint64_t hash = visitor_hash(v);
    visitor_close(v);
    free(state->name);
    ARRAY_FREE(&state->items);
    return hash;
}

static Buffer written(Visitor *v) {
    Buffer fields = {0};
    visitor_write(v, &fields);
    visitor_close(v);
    return fields;
}

TEST(a_state_survives_a_save_and_no_two_hash_alike) {
    Random random = {1};
    uint64_t last_hash = 0;
    for (int round = 0; round < 200; round++) {
        State state = invent(&random);
        Visitor *v = visitor_open_save();
        visit_state(v, &state);
        Save save = {.engine = "test", .tick = round, .state = written(v)};
        Buffer file = {0};
        save_encode(&save, &file);
        save_free(&save);

        Fault fault = {0};
        CHECK(save_decode(buffer_bytes(&file), "x.sav", true, &save, &fault) && save.tick == round);
        State loaded = {0};
        v = visitor_open_load(buffer_bytes(&save.state), "x.sav", &fault);
        visit_state(v, &loaded);
        visitor_close(v);
        CHECK_NO_FAULT(&fault);
        uint64_t hash = hash_and_free(&state);
        CHECK(hash == hash_and_free(&loaded) && hash != last_hash);
        last_hash = hash;
        save_free(&save);
        buffer_free(&file);
    }
}

TEST(fields_may_be_added_dropped_reordered_and_widened_but_must_fit) {
    Visitor *v = visitor_open_save();
    int16_t gold = 300;
    int dropped = 5;
    VISIT_VALUE(v, "gold", gold);
    VISIT_VALUE(v, "dropped", dropped);
    VISIT_VALUE(v, "last", dropped);
    Buffer fields = written(v);

    Fault fault = {0};
    int64_t wide = 0;
    int added = 42;
    uint8_t narrow = 0;
    v = visitor_open_load(buffer_bytes(&fields), "old.sav", &fault);
    VISIT_VALUE(v, "last", narrow);
    VISIT_VALUE(v, "added", added);
    VISIT_VALUE(v, "gold", wide);
    CHECK(!fault.failed && narrow == 5 && added == 42 && wide == 300);
    VISIT_VALUE(v, "gold", narrow);
    CHECK_FAULT(&fault, "gold");
    visitor_close(v);
    buffer_free(&fields);
}

TEST(any_changed_or_missing_byte_of_a_save_is_noticed) {
    Save save = {.engine = "test", .state = written(visitor_open_save())};
    Buffer file = {0};
    save_encode(&save, &file);
    save_free(&save);
    for (size_t at = 0; at < file.size; at++) {
        CHECK(!save_decode((Bytes){file.data, at}, "x.sav", true, &save, &(Fault){0}));
        save_free(&save);
        file.data[at] ^= 0x10;
        CHECK(!save_decode(buffer_bytes(&file), "x.sav", true, &save, &(Fault){0}));
        save_free(&save);
        file.data[at] ^= 0x10;
    }
    buffer_free(&file);
}
