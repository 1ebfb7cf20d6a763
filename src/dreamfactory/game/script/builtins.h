/* What the engine's commands, properties and functions are made of. Each topic has a table of them. */
#pragma once
#include "dreamfactory/game/game.h"

#define DF_NONE "None"

/* A signature starts with = for the form that gives a value. Then comes a letter for each argument: n number, t text,
 * l logic, a any, m a message. Those after | may be left out. */
struct DfBuiltin {
    const char *name, *signature;
    void (*run)(DfGame *game, DfTask *task);
    int variant; /* for a routine that serves several rows */
};

/* Each ends with a NULL name. */
extern const DfBuiltin df_library_builtins[], df_system_builtins[], df_variable_builtins[], df_message_builtins[],
    df_file_builtins[], df_input_builtins[], df_loop_builtins[], df_room_builtins[], df_set_builtins[],
    df_stage_builtins[], df_troupe_builtins[], df_member_builtins[], df_sprite_builtins[], df_slot_builtins[],
    df_walk_builtins[], df_sound_builtins[], df_bank_builtins[], df_cricket_builtins[], df_effect_builtins[],
    df_text_builtins[], df_movie_builtins[], df_puppet_builtins[], df_speech_builtins[], df_dialog_builtins[],
    df_menu_builtins[], df_cursor_builtins[], df_saving_builtins[];

void df_builtins_index(DfMachine *machine);
/* NULL if the keyword has no such form. */
const DfBuiltin *df_builtin_find(const DfMachine *machine, int keyword, bool for_value);
bool df_check_arguments(DfGame *game, const DfTask *task);

/* An argument that was left out is the number 0, and as text empty. */
int df_count(const DfTask *task);
const DfValue *df_argument(const DfTask *task, int index);
int32_t df_number(const DfTask *task, int index);
const char *df_text(const DfTask *task, int index);
/* Cut to 16 bits, as the engine stores coordinates. */
int df_short(const DfTask *task, int index);
DfPoint df_point(const DfTask *task, int index);

static inline int df_variant(const DfTask *task) {
    return task->builtin->variant;
}

/* Numbers wrap at 32 bits. */
void df_give_number(DfGame *game, int64_t number);
void df_give_logic(DfGame *game, bool logic);
void df_give_text(DfGame *game, const char *text);
/* Part 1, 2 or 3 of a place, or for 4 its point on the floor. */
void df_give_coordinate(DfGame *game, DfPlace place, int32_t which);
/* The name of the item at a script's index, which counts from 1. */
#define DF_GIVE_NAME(game, items, count, index)                                                                        \
    df_give_text(game, df_check_range(game, index, 1, (int64_t)(count)) ? (items)[(index)-1].name : "")

/* Each is false, or NULL, after raising the error. */
bool df_check_range(DfGame *game, int32_t number, int64_t low, int64_t high);
/* `open` is the set, stage or puppet that is open, or NULL. */
bool df_check_closed(DfGame *game, const void *open, const char *what);
bool df_check_name(DfGame *game, const char *name);
bool df_check_room(DfGame *game, size_t count, const char *things);
void *df_need(DfGame *game, const void *items, size_t count, size_t item_size, size_t name_offset, const char *what,
              const char *name);
#define DF_NEED(game, Type, items, count, what, wanted)                                                                \
    ((Type *)df_need(game, items, (size_t)(count), sizeof(Type), offsetof(Type, name), what, wanted))
