/* One way of showing a node: a tab of the browser. A pane knows no format, only which decoders a node has. */
#pragma once
#include "app/desktop/desktop.h"
#include "asset/export/export.h"
#include "asset/mixer.h"

enum { PANE_TICKS_A_SECOND = 60 };

/* Shared by the browser and the open pane. */
typedef struct {
    Desktop *desktop;
    Ui *ui;
    Mixer *mixer;
    Node *node;
    Facts facts;
    Fault fault; /* once set, it is shown in place of the pane */

    bool has_keys;      /* the keyboard is the pane's and not the tree's */
    bool is_playing;    /* the pane wants ticks */
    char *wanted_path;  /* for the browser to go to, and free */
    const Form *export; /* for the browser to write once the frame is done */
    bool exports_below;
} Subject;

typedef struct {
    const char *title;
    bool (*applies)(Node *node);
    size_t state_size; /* the state starts zeroed, and is closed even if opening set the fault */
    void (*open)(void *state, Subject *subject);
    void (*draw)(void *state, Subject *subject, Rect area);
    void (*tick)(void *state, Subject *subject);
    void (*close)(void *state, Subject *subject);
    bool is_wide; /* it needs the room of the facts too */
} Pane;

extern const Pane model_pane, movie_pane, picture_pane, sound_pane, shader_pane, text_pane, gallery_pane, bytes_pane,
    export_pane;

/* The bar under a sound or movie: play or pause, the time, and a slider. *position is 0 to 1. Returns whether the
 * player moved it. */
bool pane_transport(Subject *subject, Rect *area, double seconds, float *position);
/* A row of controls cut off the top of the area. */
Rect pane_toolbar(const Ui *ui, Rect *area);
/* The chequer that transparent pixels show. */
void pane_chequer(Ui *ui, Rect area);
