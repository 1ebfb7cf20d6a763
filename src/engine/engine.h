/* What the program needs of a game engine, and what it offers one. A game is a function of data, seed and input: it
 * gets events, advances in fixed ticks, and must reach the same state whether or not it is ever drawn.
 *
 * The play loop owns the window, recording, screenshots, volumes, the overlay (save, load, settings, keys, quit), quick
 * saves, autosaves and rewind. It keeps Alt+Enter for itself, and without Ctrl F1 (overlay), F5, F8, F9 and F12. */
#pragma once
#include "asset/format.h"
#include "asset/mixer.h"
#include "base/event.h"
#include "codec/json.h"
#include "engine/settings.h"
#include "engine/visitor.h"
#include "ui/font.h"

/* Each engine casts this to its own struct. */
typedef struct Game Game;

typedef struct {
    char title[128];
    Arena arena;
    ARRAY(const char *) missing; /* files that a whole copy would have */
    const char *cover;           /* for the launcher's card: the whole path of a picture or movie; or NULL */
    const char *advice;          /* what to do about them or about an unknown edition, or NULL */
    bool is_disc;                /* one part of a game: the parts found in one search under one title are listed once */
    Node *opened;                /* a costly index, retained so that the game need not read it again; or NULL */
} Detection;

typedef enum { REQUEST_NONE, REQUEST_OVERLAY, REQUEST_SAVE, REQUEST_LOAD, REQUEST_SETTINGS, REQUEST_BROWSE } Request;
typedef enum { POINTER_SYSTEM, POINTER_HIDDEN, POINTER_LOOK /* hidden and held: only dx and dy count */ } PointerMode;

/* Shared by the loop and the game for as long as the game is open. */
typedef struct {
    /* The loop sets these. */
    const Catalog *catalog;
    Mixer *mixer;
    Font *font;
    Settings *settings;
    const char *save_folder; /* for files of the game's own, not yet created; NULL when it must write none */
    bool headless;
    bool silent;           /* nobody hears the mixer, so sounds need not be loaded or started */
    bool uses_pad;         /* hints should name its buttons and not keys. Never for the rules */
    int width, height;     /* of the picture, in pixels */
    int64_t tick;          /* the next to run */
    Buffer *recording;     /* for host_record; NULL when not recording */
    bool browser_has_keys; /* see browser_area */

    /* The game sets these. */
    Request request; /* the loop serves it and clears it */
    Fault trouble;   /* a file failed and the game goes on: the loop shows it in the window, and clears it */
    PointerMode pointer;
    bool confine_pointer;
    bool wants_text;   /* a text field has the keys, so rebinding is off */
    bool at_rest;      /* the picture will not change until an event or a tick that clears this, so drawing may stop */
    bool busy;         /* in a movie or the like, which the timed autosave waits out */
    int speed_percent; /* of the tick rate in a window; 100 at first */
    Rect browser_area; /* where in a window the loop draws the asset browser over the picture; or empty */
    const char *browser_start; /* the whole path of the node in the game that it shows first; or NULL */
} Host;

/* Adds a command, as an input file would give it, to the recording at the next tick to run. */
void host_record(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);

/* All borrowed for the call to `open`. */
typedef struct {
    Node *const *paths; /* what `detect` accepted, then any further discs as given */
    size_t path_count;
    Node *opened;                 /* Detection.opened */
    Node *data;                   /* --data, or NULL */
    const char *scene, *language; /* or NULL */
    int level;                    /* or -1 */
    uint64_t seed;
    bool autoplay, dev, trace;
    Visitor *saved;           /* load the state from this, with the routine behind `visit`; or NULL */
    const char *foreign_save; /* --load named a file that is not one of our saves; or NULL */
} GameStart;

typedef struct {
    Gpu *gpu;
    Canvas *canvas; /* begun, over a cleared window of host->width by host->height */
    float between;  /* 0 to 1: how far time has gone from the last tick to the next */
    float seconds;  /* since the last frame; 0 when headless */
} Frame;

typedef enum {
    GAME_RUNNING,
    GAME_DECIDED, /* a headless run ends here; a window plays on */
    GAME_QUIT,
    GAME_FAILED, /* with the fault set */
} GameStatus;

/* A key that the overlay lists and lets the player rebind. The game always sees `key`. */
typedef struct {
    const char *label;
    Key key;
    Key pad; /* the pad button that stands for it, or KEY_NONE */
} Control;

typedef struct {
    const char *name, *title; /* "keeper", "Dungeon Keeper" */
    int ticks_per_second;
    const Format *const *formats; /* NULL-terminated */
    const Option *options;        /* ends with a NULL name; may be NULL */
    const Control *controls;      /* ends with a NULL label; may be NULL */
    bool rewinds;                 /* saving is exact on any tick, so the loop offers rewind */
    bool takes_foreign_saves;     /* see GameStart */
    bool mixes_surround;          /* a headless --audio-out is 5.1 unless --channels says otherwise */
    /* Without it the loop makes a pad a mouse: the left stick points, A and B click, the right stick is the arrows. */
    bool reads_pad;

    /* Whether this very node is something to play: a game's folder, a level, a movie, a script. It does not search. */
    bool (*detect)(Node *node, Detection *out);
    /* A game that is returned with the fault set has failed as it began: its state is still reported. */
    Game *(*open)(const GameStart *start, Host *host, Fault *fault);
    /* The Gpu is still open, and the mixer's voices have been stopped. */
    void (*close)(Game *game);

    /* Whether a line of an input file, such as "dig 3 4", is well formed; the fault gives only the cause. NULL for an
     * engine with no verbs of its own. */
    bool (*check_command)(const char *command, Fault *fault);
    /* Returns whether the event itself belongs in a recording: not if it was recorded as commands, or only moved the
     * camera. */
    bool (*event)(Game *game, const Event *event);
    GameStatus (*tick)(Game *game, Fault *fault);

    /* An engine gives one of these two. `screen` is a picture of its own size, which the loop scales, maps the pointer
     * onto and can capture without OpenGL. */
    bool (*draw)(Game *game, const Frame *frame, Fault *fault);
    const Picture *(*screen)(Game *game);

    /* The state, for the hash and for saving. */
    void (*visit)(Game *game, Visitor *visitor);
    /* Whether a save can be made now, and a few words for the list of saves. NULL for an engine that never saves. */
    bool (*describe_save)(Game *game, char *label, size_t capacity);
    /* Adds `messages` and the engine's own members to the state object. */
    void (*report)(Game *game, Json *json);
} Engine;
