/* Immediate-mode widgets: each call draws one and says what the player did to it. Events are queued and let in one
 * press at a time, so none is lost between frames. Where `navigating` is set, the arrow keys move the pointer from
 * widget to widget and Enter clicks, which is all that keyboard and pad need. */
#pragma once
#include "base/array.h"
#include "base/event.h"
#include "ui/font.h"

#define UI_BACKGROUND 0x14121AFFU
#define UI_PANEL 0x1E1B26FFU
#define UI_CONTROL 0x2E2A3AFFU
#define UI_HOVER 0x443D58FFU
#define UI_LINE 0x353044FFU
#define UI_TEXT 0xEAE6F0FFU
#define UI_DIM 0x9D96AEFFU
#define UI_ACCENT 0xF0A648FFU
#define UI_SELECTED 0x5A4426FFU
#define UI_ERROR 0xFF8478FFU

/* In points, which ui_px turns into pixels. */
enum { UI_TEXT_SIZE = 17, UI_ROW = 26, UI_BUTTON = 36, UI_GAP = 8 };

/* What happened since the last frame. A widget that acts on key, text or wheel clears it. */
typedef struct {
    bool pressed, released, double_clicked; /* the left button */
    float dx, dy;
    int wheel;
    Key key;
    char text[32];
} UiFrame;

typedef struct {
    Event event;
    char text[32];
} UiQueued;

typedef struct Ui {
    Font *font;
    Canvas *canvas;
    float scale;
    bool navigating; /* set it after ui_begin, each frame */
    bool wants_text; /* a field had the keys on this frame */
    bool covered;    /* widgets lie under a dialog, and are only drawn */

    float x, y; /* the pointer */
    float press_x, press_y;
    bool down, right_down, middle_down;
    unsigned modifiers;
    UiFrame now;

    ARRAY(UiQueued) queue;
    ARRAY(Rect) targets; /* this frame's widgets, for the arrow keys */
    double last_press_time;
    bool wants_frame;
    bool wants_first_target; /* the pointer goes there when a frame next ends */
} Ui;

Ui *ui_open(Font *font);
void ui_close(Ui *ui);
void ui_event(Ui *ui, const Event *event);
/* Whether something is still to be shown. An animation sets wants_frame on each frame. */
bool ui_is_busy(const Ui *ui);
/* The canvas has been begun. The scale follows its size. */
void ui_begin(Ui *ui, Canvas *canvas);
void ui_end(Ui *ui);

float ui_px(const Ui *ui, float points);
bool ui_hovers(const Ui *ui, Rect rect);
/* Whether the left button went down inside it and still is. */
bool ui_drags(const Ui *ui, Rect rect);
/* Makes the rectangle a target for the arrow keys. */
bool ui_clicked(Ui *ui, Rect rect);
/* Takes this frame's key if it is that one. */
bool ui_key(Ui *ui, Key key);

/* Layout: each cuts that many pixels off one side of *rect and returns them. */
Rect rect_cut_top(Rect *rect, float pixels);
Rect rect_cut_bottom(Rect *rect, float pixels);
Rect rect_cut_left(Rect *rect, float pixels);
Rect rect_cut_right(Rect *rect, float pixels);
/* A rectangle of that size, or as much as fits, in the middle of `within`. */
Rect rect_centred(Rect within, float width, float height);

TextStyle ui_style(const Ui *ui, Colour colour);
void ui_label(Ui *ui, Rect rect, Colour colour, const char *text);
void ui_heading(Ui *ui, Rect rect, const char *text);
/* Wrapped, and cut off the top of *area. */
void ui_paragraph(Ui *ui, Rect *area, Colour colour, const char *text);
void ui_panel(Ui *ui, Rect rect);
/* Dims the window and draws a titled panel of that many points. Returns the room inside. */
Rect ui_dialog(Ui *ui, int width, int height, const char *title);
/* A short message at the foot of the window. */
void ui_toast(Ui *ui, const char *text);
/* An arrow with its tip there. */
void ui_pointer(Ui *ui, float x, float y);

typedef enum { BUTTON_PLAIN, BUTTON_MAIN, BUTTON_CHOSEN, BUTTON_DISABLED } ButtonLook;

bool ui_button(Ui *ui, Rect rect, const char *label, ButtonLook look);
/* The background of a list's row. Returns whether it was clicked. */
bool ui_row(Ui *ui, Rect rect, bool selected);
/* A button as wide as its label, cut off the left or right of *bar with a gap after it. */
bool ui_button_left(Ui *ui, Rect *bar, const char *label, ButtonLook look);
bool ui_button_right(Ui *ui, Rect *bar, const char *label, ButtonLook look);
/* Shows the text between two arrows. Returns -1, 0 or 1. */
int ui_stepper(Ui *ui, Rect rect, const char *text);
/* *value is 0 to 1, and an arrow key moves it by `step`. Returns whether it changed. */
bool ui_slider(Ui *ui, Rect rect, float *value, float step);
/* While focused it takes typing. Returns whether the text changed. */
bool ui_field(Ui *ui, Rect rect, char *text, size_t capacity, const char *hint, bool focused);

/* How far a list of equal rows is scrolled. It starts zeroed, and is exact for any number of rows. */
typedef struct {
    uint64_t first, visible;
} UiScroll;

/* Handles the wheel over *area and draws a bar, which it cuts off the right side. */
void ui_scroll(Ui *ui, UiScroll *scroll, Rect *area, uint64_t rows, float row_height);
/* For a list whose rows are targets of the arrow keys. */
void ui_scroll_under_pointer(Ui *ui, UiScroll *scroll, Rect area, uint64_t rows, float row_height);
void ui_scroll_to(UiScroll *scroll, uint64_t row);
/* Moves *row by the arrow, page, Home and End keys, keeping it in view. Returns whether it moved. */
bool ui_scroll_keys(Ui *ui, UiScroll *scroll, uint64_t rows, uint64_t *row);
