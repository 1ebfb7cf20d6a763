/* Shows and sounds a story, and turns the player's keys, mouse and pad into its orders. */
#pragma once
#include "media/movie_player.h"
#include "quantic/game/story.h"
#include "quantic/view/library.h"
#include "quantic/view/scene/stage_view.h"
#include "quantic/view/speakers.h"

#define QD_INK 0xF4F1EAFFU
#define QD_FAINT_INK 0xF4F1EAA8U
#define QD_LAMPLIGHT 0xFFC877FFU
#define QD_SHADE 0x07090EC0U

typedef struct QdView {
    QdStory *story;
    Host *host;
    bool shows_subtitles;
    QdStageView *stage; /* opened when first drawn */
    QdSpeakers speakers;
    QdLibrary *library; /* opened when first shown */
    MoviePlayer *video;
    uint32_t video_serial;

    bool held[KEY_COUNT];
    int stick_x, stick_y;
    int press_x, press_y; /* where the mouse button went down */
    int drag_x, drag_y;
    size_t selected;
    uint32_t prompt_serial; /* of the prompt that `selected` belongs to */
    uint32_t news;          /* changes when the story has something new to show */
    int idle_ticks, hint_ticks;
} QdView;

/* Ends with a NULL label. */
extern const Control qd_controls[];

QdView *qd_view_open(QdStory *story, Host *host);
/* Accepts NULL. */
void qd_view_close(QdView *view);
void qd_view_tick(QdView *view);
bool qd_view_draw(QdView *view, const Frame *frame, Fault *fault);

/* controls.c */
void qd_view_event(QdView *view, const Event *event);
/* Gives an order to the story, and records it. */
void qd_view_order(QdView *view, const char *format, ...) PRINTF_LIKE(2, 3);

/* hud.c. Sizes are given for a picture 720 high, and this scales them. */
float qd_hud_unit(const QdView *view);
TextStyle qd_hud_style(const QdView *view, float size, Colour colour, Align align);
/* Where a character or mark is, kept well inside the picture; a point low in the middle when that is not known. */
void qd_hud_anchor(const QdView *view, QdRef ref, float *x, float *y);
/* A key's or button's name on a disc, or a bar with round ends, centred on the point. */
void qd_hud_badge(const QdView *view, Canvas *canvas, float x, float y, const char *name, Colour colour);
/* One line on a dark plate, so that it can be read over any picture. x is as for font_draw. */
void qd_hud_caption(const QdView *view, Canvas *canvas, const TextStyle *style, float x, float y, const char *text);
void qd_hud_draw(QdView *view, Canvas *canvas);

/* choices.c */
Rect qd_choice_box(const QdView *view, size_t index);
void qd_choices_draw(const QdView *view, Canvas *canvas);

/* action_prompt.c */
void qd_action_prompt_draw(const QdView *view, Canvas *canvas);
