#include "base/log.h"
#include "base/text.h"
#include "base/unicode.h"
#include "dreamfactory/game/script/builtins.h"

#include <stdio.h>
#include <string.h>

enum { BOX_WIDTH = 380, PADDING = 16, GAP = 10, BUTTON_WIDTH = 92, BUTTON_HEIGHT = 24, MOST_LINES = 12 };
enum { NOTE, QUESTION, TEXT };

DfAnswer df_ask(DfGame *game, const DfQuestion *question) {
    DfDialog *dialog = &game->dialog;
    if (dialog->kind == DF_DIALOG_NONE) {
        *dialog = (DfDialog){.kind = question->kind, .entry_is_offer = true};
        text_copy(dialog->prompt, sizeof dialog->prompt, question->prompt);
        text_copy(dialog->entry, sizeof dialog->entry, question->offer ? question->offer : "");
        DF_COPY(dialog->buttons[0], question->accept);
        DF_COPY(dialog->buttons[1], question->decline ? question->decline : "");
        if (question->kind == DF_DIALOG_SAVES)
            df_save_list_fill(game, &dialog->saves);
        game->screen.changed = true;
    }
    DfAnswer answer = dialog->answer;
    if (answer == DF_UNANSWERED) {
        df_wait(game);
    } else {
        df_dialog_close(dialog);
        game->screen.changed = true;
    }
    return answer;
}

void df_dialog_close(DfDialog *dialog) {
    dialog->kind = DF_DIALOG_NONE;
    df_save_list_free(&dialog->saves);
}

DfDialogLayout df_dialog_layout(const DfGame *game) {
    static const int content_heights[DF_DIALOG_KINDS] = {
        [DF_DIALOG_ENTRY] = BUTTON_HEIGHT, [DF_DIALOG_SAVES] = DF_DIALOG_ROWS * DF_DIALOG_LINE};
    const DfDialog *dialog = &game->dialog;
    int inner = BOX_WIDTH - 2 * PADDING;
    int lines = 0;
    for (const char *rest = dialog->prompt; *rest && lines < MOST_LINES; lines++)
        rest += df_text_first_line(game->typeface, rest, DF_DIALOG_TEXT_SIZE, inner);
    int content = content_heights[dialog->kind];
    int height = 2 * PADDING + lines * DF_DIALOG_LINE + (content ? content + 2 * GAP : GAP) + BUTTON_HEIGHT;
    DfRect box = df_rect_at((DfPoint){(game->screen.width - BOX_WIDTH) / 2, (game->screen.height - height) / 2},
                            BOX_WIDTH, height);
    DfDialogLayout layout = {
        box, df_rect_at((DfPoint){box.left + PADDING, box.top + PADDING}, inner, lines * DF_DIALOG_LINE)};
    layout.content = df_rect_at((DfPoint){layout.prompt.left, layout.prompt.bottom + GAP}, inner, content);
    DfPoint corner = {box.right - PADDING - BUTTON_WIDTH, box.bottom - PADDING - BUTTON_HEIGHT};
    for (int i = DF_DIALOG_BUTTONS - 1; i >= 0; i--)
        if (*dialog->buttons[i]) {
            layout.buttons[i] = df_rect_at(corner, BUTTON_WIDTH, BUTTON_HEIGHT);
            corner.x -= BUTTON_WIDTH + GAP;
        }
    return layout;
}

static void press_button(DfDialog *dialog, int button) {
    dialog->answer = button == 0 ? DF_ACCEPTED : DF_DECLINED;
    if (dialog->kind != DF_DIALOG_SAVES || button != 0)
        return;
    if ((size_t)dialog->row < dialog->saves.rows.count)
        DF_COPY(dialog->entry, dialog->saves.rows.items[dialog->row].label);
    else
        dialog->answer = DF_DECLINED;
}

static void select_row(DfDialog *dialog, int64_t row) {
    dialog->row = (int)CLAMP(row, 0, MAX((int64_t)dialog->saves.rows.count - 1, 0));
    dialog->first_row = CLAMP(dialog->first_row, MAX(dialog->row - DF_DIALOG_ROWS + 1, 0), dialog->row);
}

static void click(DfGame *game, DfPoint point) {
    DfDialog *dialog = &game->dialog;
    DfDialogLayout layout = df_dialog_layout(game);
    for (int i = 0; i < DF_DIALOG_BUTTONS; i++)
        if (df_rect_holds(layout.buttons[i], point))
            press_button(dialog, i);
    if (dialog->kind == DF_DIALOG_SAVES && df_rect_holds(layout.content, point))
        select_row(dialog, dialog->first_row + (point.y - layout.content.top) / DF_DIALOG_LINE);
}

static void type(DfDialog *dialog, const char *text) {
    size_t length = dialog->entry_is_offer ? 0 : strlen(dialog->entry);
    dialog->entry_is_offer = false;
    text_copy(dialog->entry + length, sizeof dialog->entry - length, text);
}

static void rub_out(DfDialog *dialog) {
    size_t length = dialog->entry_is_offer ? 0 : strlen(dialog->entry);
    while (length > 0 && (dialog->entry[--length] & 0xC0) == 0x80)
        continue;
    dialog->entry[length] = '\0';
    dialog->entry_is_offer = false;
}

static void press(DfGame *game, Key key) {
    DfDialog *dialog = &game->dialog;
    bool has_two = *dialog->buttons[1];
    switch (key) {
    case KEY_MOUSE_LEFT: click(game, game->input.pointer); break;
    case KEY_ENTER: press_button(dialog, dialog->focus); break;
    case KEY_ESCAPE: press_button(dialog, has_two); break;
    case KEY_TAB: dialog->focus = has_two && !dialog->focus; break;
    case KEY_LEFT:
    case KEY_RIGHT: dialog->focus = has_two && key == KEY_RIGHT; break;
    case KEY_UP: select_row(dialog, dialog->row - 1); break;
    case KEY_DOWN: select_row(dialog, dialog->row + 1); break;
    case KEY_PAGE_UP: select_row(dialog, dialog->row - DF_DIALOG_ROWS); break;
    case KEY_PAGE_DOWN: select_row(dialog, dialog->row + DF_DIALOG_ROWS); break;
    case KEY_BACKSPACE: rub_out(dialog); break;
    default: break;
    }
}

void df_dialog_event(DfGame *game, const Event *event) {
    DfDialog *dialog = &game->dialog;
    if (dialog->answer != DF_UNANSWERED)
        return;
    game->screen.changed = true;
    if (event->type == EVENT_PRESS)
        press(game, event->key);
    else if (event->type == EVENT_WHEEL)
        select_row(dialog, (int64_t)dialog->row - event->amount);
    else if (event->type == EVENT_TEXT && dialog->kind == DF_DIALOG_ENTRY)
        type(dialog, event->text);
}

bool df_await_disc(DfGame *game, const char *volume) {
    int disc = df_install_disc_of(volume);
    if (!*volume || df_install_has_disc(&game->install, disc)) {
        game->screen.changed |= game->dialog.kind != DF_DIALOG_NONE;
        df_dialog_close(&game->dialog);
        return true;
    }
    Buffer prompt = {0};
    buffer_format(&prompt, "The game needs disc %d (", disc + 1);
    df_text_decode(&prompt, game->encoding, volume);
    buffer_text(&prompt, "). Put its image or folder beside the other disc's, or name both when you start.");
    if (df_is_news(game, buffer_string(&prompt)))
        log_warning("%s", buffer_string(&prompt));
    DfAnswer answer = df_ask(game, &(DfQuestion){DF_DIALOG_PLAIN, buffer_string(&prompt), "Look again", "Quit"});
    buffer_free(&prompt);
    if (answer == DF_ACCEPTED)
        df_install_find_discs(&game->install);
    game->is_put_aside = answer == DF_DECLINED;
    df_wait(game);
    return false;
}

static void give_entry(DfGame *game, bool accepted) {
    char text[DF_TEXT_SIZE] = "";
    Bytes typed = utf8_bytes(accepted ? game->dialog.entry : "");
    for (size_t at = 0, length = 0; at < typed.size;) {
        int byte = df_character_byte(game->encoding, utf8_next(typed, &at));
        text[length++] = (char)(byte > 0 ? byte : '?');
    }
    df_give_text(game, text);
}

static void show_dialog(DfGame *game, DfTask *task) {
    static const DfQuestion forms[] = {[NOTE] = {DF_DIALOG_PLAIN, .accept = "OK"},
                                       [QUESTION] = {DF_DIALOG_PLAIN, .accept = "Yes", .decline = "No"},
                                       [TEXT] = {DF_DIALOG_ENTRY, .accept = "OK", .decline = "Cancel"}};
    Buffer prompt = {0};
    Buffer offer = {0};
    df_text_decode(&prompt, game->encoding, df_text(task, 0));
    df_text_decode(&offer, game->encoding, df_text(task, 1));
    DfQuestion question = forms[df_variant(task)];
    question.prompt = buffer_string(&prompt);
    question.offer = buffer_string(&offer);
    bool accepted = df_ask(game, &question) == DF_ACCEPTED;
    if (df_variant(task) == TEXT)
        give_entry(game, accepted);
    else
        df_give_logic(game, accepted);
    buffer_free(&prompt);
    buffer_free(&offer);
}

const DfBuiltin df_dialog_builtins[] = {
    {"notedialog", "t", show_dialog, NOTE},
    {"questiondialog", "=t", show_dialog, QUESTION},
    {"textdialog", "=t|t", show_dialog, TEXT},
    {NULL},
};
