/* A sound with its waveform, which fills in a little each frame so that a long one does not hold up the window. */
#include "app/browse/pane.h"
#include "system/clock.h"

enum { MOST_PEAKS = 4096, MOST_LANES = 6, READ_SAMPLES = 8192, TALLEST_LANE = 240 };
static const double reading_seconds = 0.008;

typedef struct {
    int16_t low, high;
} Peak;

typedef struct {
    Sound *reading; /* NULL once the waveform is whole */
    int rate, lanes;
    uint64_t frames, frames_read, frames_a_peak;
    Peak peaks[MOST_LANES][MOST_PEAKS];
    Voice voice;
    double seconds_played;
} SoundView;

static bool applies(Node *node) {
    return node->format->sound != NULL;
}

static void open_view(void *state, Subject *subject) {
    SoundView *view = state;
    view->reading = node_sound(subject->node, &subject->fault);
    if (!view->reading)
        return;
    view->rate = view->reading->rate;
    view->lanes = MIN(view->reading->channels, MOST_LANES);
    view->frames = view->reading->frames;
    view->frames_a_peak = 1;
}

static void halve_peaks(SoundView *view) {
    for (int lane = 0; lane < view->lanes; lane++) {
        Peak *peaks = view->peaks[lane];
        for (int i = 0; i < MOST_PEAKS; i++) {
            const Peak *pair = i < MOST_PEAKS / 2 ? &peaks[2 * i] : (const Peak[2]){{0}};
            peaks[i] = (Peak){MIN(pair[0].low, pair[1].low), MAX(pair[0].high, pair[1].high)};
        }
    }
    view->frames_a_peak *= 2;
}

static void read_more(SoundView *view, Fault *fault) {
    int16_t samples[READ_SAMPLES];
    size_t channels = (size_t)view->reading->channels;
    size_t count = view->reading->read(view->reading, samples, READ_SAMPLES / channels, fault);
    for (size_t i = 0; i < count; i++, view->frames_read++) {
        if (view->frames_read / view->frames_a_peak >= MOST_PEAKS)
            halve_peaks(view);
        for (int lane = 0; lane < view->lanes; lane++) {
            Peak *peak = &view->peaks[lane][view->frames_read / view->frames_a_peak];
            int16_t sample = samples[i * channels + (size_t)lane];
            *peak = (Peak){MIN(peak->low, sample), MAX(peak->high, sample)};
        }
    }
    view->frames = MAX(view->frames, view->frames_read);
    if (count < READ_SAMPLES / channels) {
        sound_close(view->reading);
        view->reading = NULL;
    }
}

static void draw_lane(const SoundView *view, Canvas *canvas, Rect lane, const Peak *peaks, float position) {
    canvas_fill(canvas, lane, UI_PANEL);
    double peaks_a_pixel = (double)view->frames / (double)view->frames_a_peak / MAX(lane.w, 1.0F);
    for (int x = 0; x < (int)lane.w; x++) {
        Peak peak = {0};
        for (size_t i = (size_t)(x * peaks_a_pixel); i <= (size_t)((x + 1) * peaks_a_pixel) && i < MOST_PEAKS; i++)
            peak = (Peak){MIN(peak.low, peaks[i].low), MAX(peak.high, peaks[i].high)};
        float top = lane.y + lane.h * (0.5F - (float)peak.high / 65536);
        float height = MAX(lane.h * (float)(peak.high - peak.low) / 65536, 1.0F);
        canvas_fill(canvas, (Rect){lane.x + (float)x, top, 1, height},
                    (float)x < position * lane.w ? UI_ACCENT : 0x78C4F0FF);
    }
}

static void start_voice(SoundView *view, Subject *subject) {
    Sound *sound = node_sound(subject->node, &subject->fault);
    if (!sound)
        return;
    sound_skip(sound, (uint64_t)(view->seconds_played * view->rate), &subject->fault);
    view->voice = mixer_stream(subject->mixer, sound, &(VoiceSettings){.gain = 1});
}

static void tick(void *state, Subject *subject) {
    SoundView *view = state;
    if (!view->voice)
        start_voice(view, subject);
    view->seconds_played += 1.0 / PANE_TICKS_A_SECOND;
    if (!mixer_is_playing(subject->mixer, view->voice)) {
        subject->is_playing = false;
        view->seconds_played = 0;
        view->voice = 0;
    }
}

static void draw(void *state, Subject *subject, Rect area) {
    SoundView *view = state;
    Ui *ui = subject->ui;
    for (double deadline = clock_seconds() + reading_seconds; view->reading && clock_seconds() < deadline;)
        read_more(view, &subject->fault);
    ui->wants_frame |= view->reading != NULL || subject->fault.failed;

    double seconds = (double)MAX(view->frames, 1) / view->rate;
    float position = (float)MIN(view->seconds_played / seconds, 1.0);
    bool moved = pane_transport(subject, &area, seconds, &position);
    if (ui->now.pressed && ui_hovers(ui, area)) {
        position = (ui->x - area.x) / area.w;
        moved = true;
    }
    if (moved) {
        view->seconds_played = position * seconds;
        mixer_stop(subject->mixer, view->voice, 0);
        view->voice = 0;
    }
    area = rect_centred(area, area.w, ui_px(ui, TALLEST_LANE) * (float)view->lanes);
    float height = area.h / (float)view->lanes;
    for (int lane = 0; lane < view->lanes; lane++)
        draw_lane(view, ui->canvas, rect_inset(rect_cut_top(&area, height), 2), view->peaks[lane], position);
}

static void close_view(void *state, Subject *subject) {
    SoundView *view = state;
    sound_close(view->reading);
    mixer_stop(subject->mixer, view->voice, 0);
}

const Pane sound_pane = {"Sound", applies, sizeof(SoundView), open_view, draw, tick, close_view};
