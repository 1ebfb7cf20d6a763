/* The dialogs: each is a title over a list of choices. */
#include "keeper/view/hud/parts.h"

enum { MOST_ROWS = 8 };

typedef struct {
    ShortText caption;
    Order order; /* what choosing it orders, unless it has one of these: */
    Request request;
    PlayWish wish;
    DialogKind next;
} Choice;

typedef ARRAY(Choice) Choices;

static void list_menu(const Seat *seat, Choices *choices) {
    (void)seat;
    ARRAY_PUSH(choices, (Choice){{"Save or load"}, .request = REQUEST_SAVE});
    ARRAY_PUSH(choices, (Choice){{"Settings"}, .request = REQUEST_SETTINGS});
    ARRAY_PUSH(choices, (Choice){{"Restart the level"}, .next = DIALOG_RESTART});
    ARRAY_PUSH(choices, (Choice){{"Leave the level"}, .next = DIALOG_LEAVE});
}

static void list_assent(const Seat *seat, Choices *choices) {
    ARRAY_PUSH(choices, (Choice){{"Yes"}, .wish = seat->dialog.kind == DIALOG_RESTART ? PLAY_RESTART : PLAY_LEFT});
}

static void list_assistants(const Seat *seat, Choices *choices) {
    static const struct {
        int model;
        const char *name;
    } assistants[] = {
        {NO_ASSISTANT, "None"}, {6, "Aggressive"}, {7, "Defensive"}, {8, "Building only"}, {9, "Moving creatures only"},
    };
    for (size_t i = 0; i < COUNT_OF(assistants); i++) {
        ShortText name = words_for_label(&seat->art->strings, assistants[i].name);
        ShortText caption = short_text(assistants[i].model == seat->assistant ? "> %s <" : "%s", name.text);
        ARRAY_PUSH(choices, (Choice){caption, {ORDER_ASSIST, .amount = assistants[i].model}});
    }
}

static void list_dead(const Seat *seat, Choices *choices) {
    Point box = seat->dialog.box;
    for (int level = MAX_LEVEL; level > 0; level--)
        for (int kind = 0; kind < CREATURE_KIND_COUNT; kind++)
            if (seat_player(seat)->dead[kind][level - 1] > 0)
                ARRAY_PUSH(choices, (Choice){words_for_rank(&seat->art->strings, kind, level),
                                             {ORDER_RESURRECT, .kind = kind, .amount = level, .x = box.x, .y = box.y}});
}

static void list_living(const Seat *seat, Choices *choices) {
    Point box = seat->dialog.box;
    for (int level = MAX_LEVEL; level > 0; level--) {
        bool is_listed[CREATURE_KIND_COUNT] = {0};
        EACH_CREATURE (creature, seat->world) {
            Order order = {ORDER_TRANSFER, .x = box.x, .y = box.y, .id = creature->ref.id};
            if (creature->owner != seat->player || creature->level != level || is_listed[creature->kind] ||
                !seat_may(seat, order))
                continue;
            is_listed[creature->kind] = true;
            ARRAY_PUSH(choices, (Choice){words_for_rank(&seat->art->strings, (int)creature->kind, level), order});
        }
    }
}

static const struct {
    const char *title, *way_out;
    void (*list)(const Seat *seat, Choices *choices);
} dialogs[] = {
    [DIALOG_MENU] = {"Options", "Back to the game", list_menu},
    [DIALOG_ASSISTANT] = {"Assistant", "Cancel", list_assistants},
    [DIALOG_RESURRECT] = {"Resurrect whom?", "Not now", list_dead},
    [DIALOG_TRANSFER] = {"Take whom to the next land?", "Not now", list_living},
    [DIALOG_RESTART] = {"Start this level again?", "No", list_assent},
    [DIALOG_LEAVE] = {"Give this level up?", "No", list_assent},
};

static void choose(Seat *seat, const Choice *choice) {
    seat_show_dialog(seat, choice->next);
    if (choice->next)
        return;
    if (choice->request)
        seat->host->request = choice->request;
    else if (choice->wish)
        seat_wish(seat, choice->wish);
    else
        seat_try(seat, choice->order);
}

/* Returns the choice that was clicked, or NULL. */
static const Choice *run_choices(Hud *hud, const Choices *choices, Rect *row, float step) {
    Dialog *dialog = &hud->seat->dialog;
    int count = (int)choices->count;
    const Choice *chosen = NULL;
    dialog->first_row = CLAMP(dialog->first_row - hud->wheel, 0, MAX(count - MOST_ROWS, 0));
    for (int i = 0; i < MIN(count, MOST_ROWS); i++) {
        if (hud_text_button(hud, *row, choices->items[dialog->first_row + i].caption.text))
            chosen = &choices->items[dialog->first_row + i];
        row->y += step;
    }
    if (count <= MOST_ROWS)
        return chosen;
    if (hud_text_button(hud, *row, "More..."))
        dialog->first_row = dialog->first_row + MOST_ROWS < count ? dialog->first_row + MOST_ROWS : 0;
    row->y += step;
    return chosen;
}

/* The buttons are `step` apart from the first, and the last is a little further. */
static void step_pointer(const Hud *hud, Rect first, Rect last, float step) {
    int count = (int)((last.y - first.y) / step) + 1;
    bool is_on_one = rect_contains((Rect){first.x, first.y, first.w, last.y + last.h - first.y}, hud->x, hud->y);
    int from = is_on_one ? MIN((int)((hud->y - first.y) / step), count - 1) : hud->step > 0 ? -1 : count;
    int to = (from + hud->step + count) % count;
    hud->seat->pointer_x = (int)(first.x + first.w * 0.9F);
    hud->seat->pointer_y = (int)((to == count - 1 ? last.y : first.y + (float)to * step) + first.h / 2);
}

void dialog_run(Hud *hud) {
    Seat *seat = hud->seat;
    DialogKind kind = seat->dialog.kind;
    Choices choices = {0};
    dialogs[kind].list(seat, &choices);
    float unit = hud->small_scale;
    float step = 32 * unit;
    float height = step * (float)(MIN(choices.count, MOST_ROWS + 1) + 1) + 70 * unit;
    Rect box = {hud->view.x + hud->view.w / 2 - 140 * unit, (hud->view.h - height) / 2, 280 * unit, height};
    Rect row = {box.x + 20 * unit, box.y + 14 * unit, box.w - 40 * unit, 28 * unit};
    hud_hover(hud, hud->window);
    hud_fill(hud, hud->window, 0x00000070);
    hud_framed(hud, box);
    TextStyle style = hud_style(hud, 22, ALIGN_CENTRE, INK_GOLD);
    if (hud->canvas)
        lettering_draw_in(&hud->font, hud->canvas, &style, row, hud_words(hud, dialogs[kind].title).text);
    row.y += step + 2 * unit;
    Rect first = row;
    const Choice *chosen = run_choices(hud, &choices, &row, step);
    row.y += 8 * unit;
    if (hud->step)
        step_pointer(hud, first, row, step);
    if (hud_text_button(hud, row, dialogs[kind].way_out) || hud_clicked(hud, hud->window, KEY_MOUSE_RIGHT))
        seat_show_dialog(seat, DIALOG_NONE);
    if (chosen)
        choose(seat, chosen);
    ARRAY_FREE(&choices);
}
