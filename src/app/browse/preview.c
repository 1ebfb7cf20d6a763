#include "app/browse/preview.h"

#include "app/browse/facts_view.h"
#include "app/options.h"
#include "asset/describe.h"
#include "system/clock.h"

enum { FACTS_WIDTH = 236, NARROWEST_WITH_FACTS = 640, FRAMES_A_TICK = MIXER_RATE / PANE_TICKS_A_SECOND };
static const double longest_catch_up = 0.25;

/* The first that applies opens unasked. */
static const Pane *const panes[] = {&model_pane,  &movie_pane,   &picture_pane, &sound_pane, &text_pane,
                                    &shader_pane, &gallery_pane, &bytes_pane,   &export_pane};

void preview_open(Preview *preview, Desktop *desktop) {
    *preview = (Preview){.subject = {desktop, desktop->ui, mixer_open(2)}};
    for (Bus bus = 0; bus < BUS_COUNT; bus++)
        mixer_set_bus_gain(preview->subject.mixer, bus, (float)option_value(desktop->settings, OPTION_VOLUME) / 100);
}

static void switch_pane(Preview *preview, const Pane *pane) {
    Subject *subject = &preview->subject;
    canvas_flush(subject->desktop->canvas);
    if (preview->pane)
        preview->pane->close(preview->state, subject);
    free(preview->state);
    subject->fault = (Fault){0};
    subject->has_keys = subject->is_playing = false;
    preview->pane = pane;
    preview->state = pane ? memory_alloc(1, pane->state_size) : NULL;
    if (pane && pane->open)
        pane->open(preview->state, subject);
}

static void forget_node(Preview *preview) {
    switch_pane(preview, NULL);
    facts_free(&preview->subject.facts);
    node_release(preview->subject.node);
    preview->subject.node = NULL;
    preview->subject.facts = (Facts){0};
    preview->offered.count = 0;
    preview->facts_scroll = (UiScroll){0};
}

void preview_close(Preview *preview) {
    forget_node(preview);
    ARRAY_FREE(&preview->offered);
    mixer_close(preview->subject.mixer);
    speaker_close(preview->speaker);
    free(preview->subject.wanted_path);
}

void preview_show(Preview *preview, Node *node, const Fault *fault) {
    forget_node(preview);
    preview->subject.node = node;
    preview->trouble = *fault;
    if (!node)
        return;
    node_describe(node, DESCRIBE_QUICK, &preview->subject.facts, &preview->trouble);
    bool opens = node_format(node, &(Fault){0}) != NULL;
    const Pane *first = NULL;
    for (size_t i = 0; i < COUNT_OF(panes); i++) {
        if ((opens || panes[i] == &bytes_pane) && panes[i]->applies(node)) {
            ARRAY_PUSH(&preview->offered, panes[i]);
            first = !first || panes[i] == preview->favourite ? panes[i] : first;
        }
    }
    switch_pane(preview, first);
}

static void run_due_ticks(Preview *preview) {
    Subject *subject = &preview->subject;
    double now = clock_seconds();
    preview->ticked_at = subject->is_playing ? MAX(preview->ticked_at, now - longest_catch_up) : now;
    while (subject->is_playing && !subject->fault.failed && preview->ticked_at < now) {
        preview->ticked_at += 1.0 / PANE_TICKS_A_SECOND;
        int16_t samples[2 * FRAMES_A_TICK];
        preview->pane->tick(preview->state, subject);
        mixer_render(subject->mixer, samples, FRAMES_A_TICK);
        speaker_write(preview->speaker, samples, FRAMES_A_TICK);
    }
}

static void draw_tabs(Preview *preview, Rect bar) {
    Ui *ui = preview->subject.ui;
    size_t count = preview->offered.count;
    size_t step = ui_key(ui, KEY_TAB) ? (ui->modifiers & MODIFIER_SHIFT ? count - 1 : 1) : 0;
    const Pane *wanted = preview->pane;
    for (size_t i = 0; i < count; i++) {
        const Pane *pane = preview->offered.items[i];
        if (ui_button_left(ui, &bar, pane->title, pane == preview->pane ? BUTTON_CHOSEN : BUTTON_PLAIN))
            wanted = pane;
        else if (step && pane == preview->pane)
            wanted = preview->offered.items[(i + step) % count];
    }
    if (wanted != preview->pane) {
        preview->favourite = wanted == preview->offered.items[0] ? NULL : wanted;
        switch_pane(preview, wanted);
    }
}

static void draw_pane(Preview *preview, Rect area) {
    Subject *subject = &preview->subject;
    const Fault *fault = subject->fault.failed ? &subject->fault : &preview->trouble;
    if (fault->failed) {
        ui_paragraph(subject->ui, &area, UI_ERROR, fault->message);
        rect_cut_top(&area, ui_px(subject->ui, UI_GAP));
    }
    if (preview->pane && !subject->fault.failed)
        preview->pane->draw(preview->state, subject, area);
}

void preview_draw(Preview *preview, Rect area) {
    Subject *subject = &preview->subject;
    Ui *ui = subject->ui;
    run_due_ticks(preview);
    if (subject->node && !(preview->pane && preview->pane->is_wide) && area.w > ui_px(ui, NARROWEST_WITH_FACTS)) {
        facts_draw(subject, &preview->facts_scroll, rect_cut_right(&area, ui_px(ui, FACTS_WIDTH)));
        rect_cut_right(&area, ui_px(ui, 12));
    }
    draw_tabs(preview, pane_toolbar(ui, &area));
    draw_pane(preview, area);
    if (subject->node && ui->modifiers & MODIFIER_CTRL && ui_key(ui, 'e')) {
        subject->export = export_usual_form(subject->node);
        subject->exports_below = !subject->export;
    }
    if (subject->is_playing && !preview->speaker)
        preview->speaker = speaker_open(2);
    ui->wants_frame |= subject->is_playing && !subject->fault.failed;
}
