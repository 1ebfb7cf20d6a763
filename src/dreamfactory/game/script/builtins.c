#include "dreamfactory/game/script/builtins.h"

#include "dreamfactory/game/script/messages.h"
#include "dreamfactory/game/script/syntax.h"
#include "dreamfactory/game/world/angles.h"

#include <string.h>

static const DfBuiltin *const topics[] = {
    df_library_builtins, df_system_builtins, df_variable_builtins, df_message_builtins, df_file_builtins,
    df_input_builtins,   df_loop_builtins,   df_room_builtins,     df_set_builtins,     df_stage_builtins,
    df_troupe_builtins,  df_member_builtins, df_sprite_builtins,   df_slot_builtins,    df_walk_builtins,
    df_sound_builtins,   df_bank_builtins,   df_cricket_builtins,  df_effect_builtins,  df_text_builtins,
    df_movie_builtins,   df_puppet_builtins, df_speech_builtins,   df_dialog_builtins,  df_menu_builtins,
    df_cursor_builtins,  df_saving_builtins};

void df_builtins_index(DfMachine *machine) {
    for (size_t topic = 0; topic < COUNT_OF(topics); topic++)
        for (const DfBuiltin *row = topics[topic]; row->name; row++) {
            int keyword = df_keyword_number(row->name);
            machine->builtins[row->signature[0] == '='][df_keyword_group(keyword)][keyword % DF_GROUP_SPAN] = row;
        }
}

const DfBuiltin *df_builtin_find(const DfMachine *machine, int keyword, bool for_value) {
    int group = df_keyword_group(keyword);
    if (group < DF_GROUP_COMMANDS || group > DF_GROUP_FUNCTIONS || keyword % DF_GROUP_SPAN >= DF_KEYWORDS_IN_GROUP)
        return NULL;
    /* A function may stand as a statement, and its value is then dropped. */
    return machine->builtins[for_value || group == DF_GROUP_FUNCTIONS][group][keyword % DF_GROUP_SPAN];
}

/* Extra arguments are let pass, in case a retail script gives one that we do not know of. */
bool df_check_arguments(DfGame *game, const DfTask *task) {
    const DfBuiltin *builtin = task->builtin;
    bool optional = false;
    int index = 0;
    for (const char *letter = builtin->signature; *letter && *letter != 'm'; letter++) {
        optional |= *letter == '|';
        if (*letter == '=' || *letter == '|')
            continue;
        if (index == df_count(task))
            return optional || df_error(game, "%s needs more than %d arguments", builtin->name, index);
        DfType given = df_argument(task, index++)->type;
        DfType wanted = *letter == 'n' ? DF_NUMBER : *letter == 't' ? DF_TEXT : *letter == 'l' ? DF_LOGIC : given;
        if (given != wanted)
            return df_error(game, "argument %d of %s must be %s, not %s", index, builtin->name, df_type_name(wanted),
                            df_type_name(given));
    }
    return true;
}

void df_push_call(DfGame *game, bool wants_value) {
    const DfTask *handler = df_scope(game);
    if (df_peek(game)->kind == DF_TOKEN_NAME) {
        df_push_message(game, &handler->chain, handler->link, wants_value);
        return;
    }
    const DfToken *token = df_take(game);
    const DfBuiltin *builtin = df_builtin_find(&game->machine, token->kind, wants_value);
    if (!builtin) {
        df_unexpected(game, token, wants_value ? "a value" : "a statement");
    } else if (strchr(builtin->signature, 'm')) {
        df_push(game, token->kind, wants_value);
    } else {
        df_push(game, DF_TASK_CALL, wants_value)->index = token->kind;
        df_push_arguments(game);
    }
}

/* Once it has its arguments, a call becomes the builtin itself. */
void df_run_call(DfGame *game, DfTask *task) {
    task->builtin = df_builtin_find(&game->machine, task->index, task->wants_value);
    if (!task->builtin || !df_check_arguments(game, task))
        return;
    task->routine = task->index;
    task->index = 0;
    df_trace(game, task, "", task->builtin->name);
    df_give_number(game, 0);
    df_again(game);
}

int df_count(const DfTask *task) {
    return task->machine->value_count - task->base;
}

const DfValue *df_argument(const DfTask *task, int index) {
    static const DfValue absent = {.type = DF_NUMBER};
    return index < df_count(task) ? &task->machine->values[task->base + index] : &absent;
}

int32_t df_number(const DfTask *task, int index) {
    return df_argument(task, index)->number;
}

const char *df_text(const DfTask *task, int index) {
    return df_argument(task, index)->text;
}

int df_short(const DfTask *task, int index) {
    return (int16_t)df_number(task, index);
}

DfPoint df_point(const DfTask *task, int index) {
    return df_point_unpack(df_number(task, index));
}

static void give(DfGame *game, DfType type, int32_t number) {
    game->machine.answer.type = type;
    game->machine.answer.number = number;
}

void df_give_number(DfGame *game, int64_t number) {
    give(game, DF_NUMBER, (int32_t)number);
}

void df_give_logic(DfGame *game, bool logic) {
    give(game, DF_LOGIC, logic);
}

void df_give_text(DfGame *game, const char *text) {
    give(game, DF_TEXT, 0);
    DF_COPY(game->machine.answer.text, text);
}

void df_give_coordinate(DfGame *game, DfPlace place, int32_t which) {
    const int32_t parts[] = {place.x, place.y, place.z, df_point_pack((DfPoint){place.x, place.y})};
    if (df_check_range(game, which, 1, COUNT_OF(parts)))
        df_give_number(game, parts[which - 1]);
}

bool df_check_range(DfGame *game, int32_t number, int64_t low, int64_t high) {
    return (number >= low && number <= high) ||
           df_error(game, "%d is not within %lld to %lld", number, (long long)low, (long long)high);
}

bool df_check_closed(DfGame *game, const void *open, const char *what) {
    return !open || df_error(game, "a %s is open already", what);
}

bool df_check_name(DfGame *game, const char *name) {
    return strlen(name) < DF_NAME_SIZE || df_error(game, "a name has over %d characters: %s", DF_NAME_SIZE - 1, name);
}

bool df_check_room(DfGame *game, size_t count, const char *things) {
    return count < DF_MOST_RECORDS || df_error(game, "there cannot be more than %d %s", DF_MOST_RECORDS, things);
}

void *df_need(DfGame *game, const void *items, size_t count, size_t item_size, size_t name_offset, const char *what,
              const char *name) {
    int index = df_find_name(name, items, count, item_size, name_offset);
    df_charge(game, (int64_t)count);
    if (index < 0)
        df_error(game, "no such %s: %s", what, name);
    return index < 0 ? NULL : (char *)items + (size_t)index * item_size;
}
