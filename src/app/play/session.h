/* One game being played, with or without a window: its input file, recording, sound, pictures and saves. Whoever drives
 * it calls session_event and session_tick, and session_finish at the end. */
#pragma once
#include "app/command.h"
#include "app/desktop/desktop.h"
#include "app/find.h"
#include "codec/wav.h"
#include "engine/input_file.h"
#include "engine/save.h"
#include "media/speaker.h"
#include "system/output.h"

/* The keys and pointer as a game, or a recording, last heard of them. */
typedef struct {
    bool held[KEY_COUNT];
    int x, y;
} InputState;

/* A moment to rewind to. */
typedef struct {
    Save save;
    size_t recording_size;
} Moment;

typedef struct {
    const Arguments *arguments;
    const Engine *engine;
    char title[128];
    ARRAY(Node *) paths;
    GameStart start;
    Host host;
    Game *game;
    GameStatus status;
    int64_t ticks_left; /* -1 for no limit */

    Desktop *desktop;   /* NULL when headless */
    Window *hidden;     /* opened for a headless run's first screenshot */
    Canvas *canvas;     /* the desktop's or the hidden window's */
    GpuTexture *screen; /* for an engine with a screen of its own */

    InputFile input;
    size_t next_input;
    InputState given, recorded;
    Buffer recording;

    Speaker *speaker;
    Output *audio_out;
    WavWriter wav;
    ARRAY(int16_t) samples;
    int64_t frames_owed; /* a remainder, so that ticks and sound never drift apart */

    char *save_folder;
    bool keeps_moments;
    ARRAY(Moment) moments;
    int64_t saved_at; /* the tick of the last save or load */
} Session;

/* The arguments and desktop must outlive it. */
Session *session_open(const FoundGame *found, const Arguments *arguments, Desktop *desktop, Fault *fault);
void session_close(Session *session);
/* Opens the game again from a save. On a fault the game goes on as it was. */
bool session_restore(Session *session, const Save *save, const char *name, Fault *fault);
/* A line for the player: on the screen, or on standard error. */
void session_tell(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Runs one tick, after its events from the input file. Returns whether there may be another. */
bool session_tick(Session *session, Fault *fault);
bool session_is_over(const Session *session);
/* Writes what the options ask for at the end, even after a fault. */
bool session_finish(Session *session, Fault *fault);

/* session_input.c */
bool session_read_input_file(Session *session, Fault *fault);
/* Points are in the game's own screen. */
void session_event(Session *session, const Event *event);
void session_release_keys(Session *session);
bool session_apply_input_file(Session *session, Fault *fault);

/* session_sound.c */
bool session_open_sound(Session *session, Fault *fault);
void session_set_volumes(Session *session);
bool session_render_sound(Session *session, Fault *fault);
bool session_close_sound(Session *session, Fault *fault);

/* session_picture.c */
/* Where the game's own screen lies in the window. */
Rect session_screen_area(Session *session);
/* Onto the canvas, which has been begun. */
bool session_draw(Session *session, float between, float seconds, Fault *fault);
bool session_capture(Session *session, Picture *out, Fault *fault);
bool session_screenshot(Session *session, const char *path, Fault *fault);
