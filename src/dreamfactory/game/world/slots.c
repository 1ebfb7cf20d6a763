#include "dreamfactory/game/world/slots.h"

#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"
#include "dreamfactory/game/world/members.h"

#include <string.h>

static const struct {
    const char *things;
    size_t offset, size;
    int count;
} layouts[] = {
    [DF_LOOPS] = {"loops", offsetof(DfTables, loops), sizeof(DfLoop), DF_LOOP_SLOTS},
    [DF_CRICKETS] = {"crickets", offsetof(DfTables, crickets), sizeof(DfCricket), DF_CRICKET_SLOTS},
    [DF_WALKS] = {"walks", offsetof(DfTables, walks), sizeof(DfWalk), DF_WALK_SLOTS},
};

static const char *const kind_names[] = {NULL, "actor", "prop", "scene", "flat"};

/* The slots that a builtin's first arguments mean. */
typedef struct {
    DfSlotTable table;
    DfLoopKind kind;
    int next; /* the argument after the kind */
} Selection;

static DfSlotHead *head_at(DfGame *game, DfSlotTable table, int slot) {
    return (DfSlotHead *)((char *)&game->tables + layouts[table].offset + (size_t)slot * layouts[table].size);
}

static bool matches(const DfSlotHead *head, DfLoopKind kind, const char *name) {
    return head->used && head->kind == kind && (!name || text_same(head->name, name));
}

static void release(DfSlotTable table, DfSlotHead *head) {
    if (table == DF_WALKS)
        ARRAY_FREE(&((DfWalk *)head)->route);
    memset(head, 0, layouts[table].size);
}

DfSlotHead *df_slot_find(DfGame *game, DfSlotTable table, DfLoopKind kind, const char *name) {
    for (int slot = 0; slot < layouts[table].count; slot++)
        if (matches(head_at(game, table, slot), kind, name))
            return head_at(game, table, slot);
    return NULL;
}

void df_slot_free(DfGame *game, DfSlotTable table, DfLoopKind kind, const char *name) {
    DfSlotHead *head = df_slot_find(game, table, kind, name);
    if (head)
        release(table, head);
}

void *df_slot_take(DfGame *game, DfSlotTable table, DfLoopKind kind, const char *name) {
    if (!df_check_name(game, name))
        return NULL;
    df_slot_free(game, table, kind, name);
    for (int slot = 0; slot < layouts[table].count; slot++) {
        DfSlotHead *head = head_at(game, table, slot);
        if (!head->used) {
            release(table, head);
            *head = (DfSlotHead){.used = true, .kind = kind};
            DF_COPY(head->name, name);
            return head;
        }
    }
    df_error(game, "there cannot be more than %d %s", layouts[table].count, layouts[table].things);
    return NULL;
}

static bool has_owner(DfGame *game, const DfSlotHead *loop) {
    const DfSet *set = df_open_set(game);
    const DfStage *stage = df_open_stage(game);
    if (loop->kind == DF_LOOP_SCENE)
        return set && DF_FIND(DfScene, set->scenes, set->scene_count, loop->name) >= 0;
    if (loop->kind == DF_LOOP_FLAT)
        return stage && DF_FIND(DfFlat, stage->flats, stage->flat_count, loop->name) >= 0;
    return df_find_member(game, loop->kind == DF_LOOP_ACTOR ? DF_ACTOR : DF_PROP, loop->name);
}

/* A loop that outlives its owner is no fault of the script that happens to run the pass. */
bool df_loop_step(DfGame *game, int slot) {
    static const DfReceiver receivers[] = {DF_TO_POST, DF_TO_ACTOR, DF_TO_PROP, DF_TO_SCENE, DF_TO_FLAT};
    DfLoop *loop = &game->tables.loops[slot];
    if (!loop->head.used || loop->head.pauses > 0 || (loop->passes_left > 0 && --loop->passes_left > 0))
        return false;
    DfLoop due = *loop;
    release(DF_LOOPS, &loop->head);
    if (has_owner(game, &due.head))
        return df_send(game, receivers[due.head.kind], due.head.name, due.handler);
    df_complain(game, "the loop %s fell due for %s, which is gone", due.handler, due.head.name);
    return false;
}

/* An unknown kind of loop selects nothing, and as in the original that is no error. */
static Selection select_slots(const DfTask *task) {
    DfSlotTable table = (DfSlotTable)df_variant(task);
    int kind = table == DF_LOOPS ? text_find(df_text(task, 0), kind_names, COUNT_OF(kind_names)) : DF_LOOP_FREE;
    return (Selection){table, kind < 0 ? DF_LOOP_FREE : (DfLoopKind)kind, table == DF_LOOPS};
}

static const char *name_or_all(const DfTask *task, Selection selection) {
    return text_same(df_text(task, selection.next), DF_ALL) ? NULL : df_text(task, selection.next);
}

static void make_loop(DfGame *game, DfTask *task) {
    DfLoopKind kind = select_slots(task).kind;
    if (kind == DF_LOOP_FREE)
        df_error(game, "no such kind of loop: %s", df_text(task, 0));
    bool is_valid = kind != DF_LOOP_FREE && df_check_name(game, df_text(task, 2));
    DfLoop *loop = is_valid ? df_slot_take(game, DF_LOOPS, kind, df_text(task, 1)) : NULL;
    if (!loop)
        return;
    DF_COPY(loop->handler, df_text(task, 2));
    loop->passes_left = df_number(task, 3);
}

static void stop(DfGame *game, DfTask *task) {
    Selection selection = select_slots(task);
    for (DfSlotHead *head; (head = df_slot_find(game, selection.table, selection.kind, name_or_all(task, selection)));)
        release(selection.table, head);
}

static void set_paused(DfGame *game, DfTask *task) {
    Selection selection = select_slots(task);
    for (int slot = 0; slot < layouts[selection.table].count; slot++) {
        DfSlotHead *head = head_at(game, selection.table, slot);
        int pauses = head->pauses + (df_number(task, selection.next + 1) ? 1 : -1);
        if (matches(head, selection.kind, name_or_all(task, selection)))
            head->pauses = CLAMP(pauses, 0, INT16_MAX);
    }
}

static const DfSlotHead *named_slot(DfGame *game, const DfTask *task) {
    Selection selection = select_slots(task);
    return df_slot_find(game, selection.table, selection.kind, df_text(task, selection.next));
}

static void get_paused(DfGame *game, DfTask *task) {
    const DfSlotHead *head = named_slot(game, task);
    df_give_logic(game, head && head->pauses > 0);
}

static void exists(DfGame *game, DfTask *task) {
    df_give_logic(game, named_slot(game, task));
}

static size_t list_slots(DfGame *game, Selection selection, DfSlotHead out[DF_LOOP_SLOTS]) {
    size_t count = 0;
    for (int slot = 0; slot < layouts[selection.table].count; slot++)
        if (matches(head_at(game, selection.table, slot), selection.kind, NULL))
            out[count++] = *head_at(game, selection.table, slot);
    return count;
}

static void count_slots(DfGame *game, DfTask *task) {
    DfSlotHead heads[DF_LOOP_SLOTS];
    df_give_number(game, (int64_t)list_slots(game, select_slots(task), heads));
}

static void index_to_slot(DfGame *game, DfTask *task) {
    Selection selection = select_slots(task);
    DfSlotHead heads[DF_LOOP_SLOTS];
    size_t count = list_slots(game, selection, heads);
    DF_GIVE_NAME(game, heads, count, df_number(task, selection.next));
}

/* clang-format off */
#define SLOT_BUILTINS(thing, kind, table)                                                                              \
    {"stop" thing, kind "t", stop, table},                                                                             \
    {"pause" thing, kind "tl", set_paused, table},                                                                     \
    {"pause" thing, "=" kind "t", get_paused, table},                                                                  \
    {"is" thing, "=" kind "t", exists, table},                                                                         \
    {"count" thing "s", "=" kind, count_slots, table},                                                                 \
    {"indexto" thing, "=" kind "n", index_to_slot, table}
/* clang-format on */

const DfBuiltin df_slot_builtins[] = {
    {"makeloop", "tttn", make_loop, DF_LOOPS},
    SLOT_BUILTINS("loop", "t", DF_LOOPS),
    SLOT_BUILTINS("cricket", "", DF_CRICKETS),
    SLOT_BUILTINS("walk", "", DF_WALKS),
    {NULL},
};
