/* Modal boxes. They are part of the rules, so that a recording answers them; the view only paints them. Their text is
 * UTF-8. */
#pragma once
#include "base/event.h"
#include "dreamfactory/game/saves/save_list.h"

enum { DF_DIALOG_TEXT_SIZE = 13, DF_DIALOG_LINE = 17, DF_DIALOG_ROWS = 9, DF_DIALOG_BUTTONS = 2 };

/* Our saved games hold these numbers. */
typedef enum { DF_DIALOG_NONE, DF_DIALOG_PLAIN, DF_DIALOG_ENTRY, DF_DIALOG_SAVES, DF_DIALOG_KINDS } DfDialogKind;
typedef enum { DF_UNANSWERED, DF_ACCEPTED, DF_DECLINED, DF_ANSWERS } DfAnswer;

typedef struct {
    DfDialogKind kind;
    char prompt[4 * DF_TEXT_SIZE];
    char buttons[DF_DIALOG_BUTTONS][DF_NAME_SIZE]; /* the second may be empty */
    char entry[DF_TEXT_SIZE];                      /* what was typed or picked; it outlasts the box */
    bool entry_is_offer;                           /* typing replaces it */
    int focus;                                     /* the button that Enter presses */
    int row, first_row;
    DfAnswer answer;
    DfSaveList saves;
} DfDialog;

typedef struct {
    DfDialogKind kind;
    const char *prompt, *accept, *decline, *offer; /* the last two may be NULL */
} DfQuestion;

typedef struct {
    DfRect box, prompt, content, buttons[DF_DIALOG_BUTTONS];
} DfDialogLayout;

/* Opens the box and waits. Call it again on each tick until it has an answer. */
DfAnswer df_ask(DfGame *game, const DfQuestion *question);
void df_dialog_event(DfGame *game, const Event *event);
void df_dialog_close(DfDialog *dialog);
DfDialogLayout df_dialog_layout(const DfGame *game);

/* Whether the disc with that volume name is there. If not, it waits with a box that names the disc. */
bool df_await_disc(DfGame *game, const char *volume);
