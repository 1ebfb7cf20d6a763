/* The whole of a game's state by named fields, for our own saves and for the hash. What is loaded is checked here, so
 * that the rules can trust it. */
#pragma once
#include "dreamfactory/game/game.h"
#include "engine/visitor.h"

/* Loading needs a game fresh from df_game_new, and reopens its files; `fault` says which cannot be. */
void df_game_visit(DfGame *game, Visitor *v, Fault *fault);

/* The rest is shared by the files of this folder. */
void df_visit_tables(DfGame *game, Visitor *v);
/* Returns whether the scripts that were running are the ones that this copy has. */
bool df_visit_machine(DfGame *game, Visitor *v);
void df_visit_screen(DfGame *game, Visitor *v);
void df_visit_picture(Visitor *v, DfFrameBuffer *buffer);
void df_visit_palette(Visitor *v, const char *name, Palette *palette);
void df_visit_variable(Visitor *v, DfVariable *variable);
void df_visit_sound(Visitor *v, DfSoundSetting *sound);

void df_visit_within(Visitor *v, const char *name, int *number, int low, int high);
void df_visit_time(Visitor *v, const char *name, int64_t *ticks);
void df_visit_point(Visitor *v, const char *name, DfPoint *point);
void df_visit_place(Visitor *v, const char *name, DfPlace *place);
/* DF_NO_FILE, or an open file of that kind. */
void df_visit_file(const DfGame *game, Visitor *v, int *file, DfKind kind);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DF_VISIT_TEXT(v, object, field) visit_text(v, #field, (object)->field, sizeof(object)->field)
#define DF_VISIT_SHORT(v, object, field) df_visit_within(v, #field, &(object)->field, INT16_MIN, INT16_MAX)
#define DF_VISIT_INDEX(v, object, field, count) df_visit_within(v, #field, &(object)->field, 0, (count)-1)
#define DF_VISIT_ENUM(v, object, field, count)                                                                         \
    do {                                                                                                               \
        int visited = (int)(object)->field;                                                                            \
        df_visit_within(v, #field, &visited, 0, (count)-1);                                                            \
        (object)->field = (unsigned)visited;                                                                           \
    } while (0)
/* The statement that follows runs inside one group for each index below `count`. */
#define DF_VISIT_EACH(v, name, index, count)                                                                           \
    for (int index = 0; index < (count) && visit_ok(v) && (visit_enter(v, name), true); visit_leave(v), index++)
/* NOLINTEND(bugprone-macro-parentheses) */
