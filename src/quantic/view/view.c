#include "quantic/view/view.h"

#include "base/log.h"

/* A menu that is left alone dims its picture and then holds it, so that it costs nothing. */
enum { TICKS_BEFORE_DIMMING = 6 * QD_STAGE_TICK_RATE, DIMMING_TICKS = 2 * QD_STAGE_TICK_RATE };

QdView *qd_view_open(QdStory *story, Host *host) {
    QdView *view = NEW(QdView);
    *view = (QdView){.story = story, .host = host, .speakers = {.story = story, .host = host}};
    return view;
}

static void hide_browser(Host *host) {
    host->browser_area = (Rect){0};
    host->browser_start = NULL;
}

void qd_view_close(QdView *view) {
    if (!view)
        return;
    movie_player_close(view->video);
    hide_browser(view->host);
    qd_library_close(view->library);
    qd_stage_view_close(view->stage);
    qd_speakers_free(&view->speakers);
    free(view);
}

static void close_video(QdView *view) {
    const Fault *fault = view->video ? movie_player_fault(view->video) : NULL;
    if (fault)
        log_warning("%s", fault->message);
    movie_player_close(view->video);
    view->video = NULL;
}

static void follow_video(QdView *view) {
    const QdVideo *video = &view->story->video;
    if (!video->file || video->serial != view->video_serial)
        close_video(view);
    if (video->file && video->serial != view->video_serial) {
        MovieSettings settings = {.ticks_per_second = QD_STAGE_TICK_RATE, .bus = BUS_EFFECTS};
        Mixer *mixer = view->host->silent ? NULL : view->host->mixer;
        view->video = movie_player_open(node_movie(video->file, &(Fault){0}), mixer, &settings);
    }
    view->video_serial = video->serial;
}

static bool is_still(const QdView *view) {
    const QdStory *story = view->story;
    if (story->shows_scene_list)
        return view->library && !ui_is_busy(view->library->ui);
    if (view->stage && qd_stage_view_is_inspecting(view->stage))
        return false;
    if (story->is_paused)
        return true;
    if (story->prompt.title)
        return view->idle_ticks > TICKS_BEFORE_DIMMING + DIMMING_TICKS;
    return !view->video && !story->player.movie && story->stage->areas.count == 0 && view->idle_ticks > 1;
}

/* The arrows walk and cannot also select, so the action button leads to the nearest place. */
static void select_nearest_place(QdView *view) {
    const QdPrompt *prompt = &view->story->prompt;
    int64_t nearest = INT64_MAX;
    for (size_t i = 0; prompt->ask.kind == QD_ASK_EXPLORE && i < prompt->choices.count; i++) {
        int64_t distance = qd_stage_distance(view->story->stage, prompt->ask.subject, prompt->choices.items[i].mark);
        view->selected = distance < nearest ? i : view->selected;
        nearest = MIN(nearest, distance);
    }
}

void qd_view_tick(QdView *view) {
    const QdStory *story = view->story;
    bool is_halted = story->is_paused || story->shows_scene_list;
    bool was_showing = view->video && view->video_serial == story->video.serial;
    follow_video(view);
    if (view->video)
        movie_player_pause(view->video, is_halted);
    if (view->video && was_showing)
        movie_player_tick(view->video);
    qd_speakers_tick(&view->speakers, is_halted);
    uint32_t news = story->beat + story->prompt.serial + (uint32_t)story->journal.messages.count;
    view->idle_ticks = news == view->news ? MIN(view->idle_ticks + 1, INT16_MAX) : 0;
    view->news = news;
    if (view->prompt_serial != story->prompt.serial)
        view->selected = 0;
    view->prompt_serial = story->prompt.serial;
    select_nearest_place(view);
    view->hint_ticks -= view->hint_ticks > 0;
    view->host->wants_text = story->shows_scene_list;
    view->host->at_rest = is_still(view);
}

static float darkness(const QdView *view) {
    float dimming = CLAMP((float)(view->idle_ticks - TICKS_BEFORE_DIMMING) / DIMMING_TICKS, 0.0F, 1.0F);
    bool dims = view->story->prompt.title && !view->host->headless;
    return MAX((float)qd_effects_darkness(&view->story->effects) / 100, dims ? dimming * 0.45F : 0);
}

static bool draw_stage(QdView *view, const Frame *frame, Fault *fault) {
    Frame shown = *frame;
    if (view->story->is_paused)
        shown.between = 1;
    if (!view->stage && view->story->stage->areas.count > 0)
        view->stage = qd_stage_view_open(frame->gpu, fault);
    return view->stage ? qd_stage_view_draw(view->stage, view->story->stage, &shown, view->host, fault)
                       : !fault->failed;
}

bool qd_view_draw(QdView *view, const Frame *frame, Fault *fault) {
    Canvas *canvas = frame->canvas;
    hide_browser(view->host);
    if (view->story->shows_scene_list) {
        view->library = view->library ? view->library : qd_library_open(view);
        qd_library_draw(view->library, canvas);
        return true;
    }
    follow_video(view);
    if (view->video)
        movie_player_draw(view->video, canvas, canvas_bounds(canvas), view->story->is_paused ? 0 : frame->between);
    else if (!draw_stage(view, frame, fault))
        return false;
    if (view->stage && qd_stage_view_is_inspecting(view->stage))
        return true;
    if (!view->video && darkness(view) > 0)
        canvas_fill(canvas, canvas_bounds(canvas), colour_fade(COLOUR_BLACK, darkness(view)));
    qd_hud_draw(view, canvas);
    return true;
}
