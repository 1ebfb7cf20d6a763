/* One player's place at a level: the World, and everything about it that is no rule, such as the camera, the chosen
 * tool and the open tab. The controls change it and the display shows it. It reaches the World only through orders. */
#pragma once
#include "keeper/view/art/lettering.h"
#include "keeper/view/hud/chart.h"
#include "keeper/view/notices.h"
#include "keeper/view/play.h"
#include "keeper/view/scene/camera.h"
#include "keeper/view/scene/scene.h"
#include "keeper/view/sound/mentor.h"
#include "keeper/view/sound/soundscape.h"

enum { PANEL_WIDTH = 140, PANEL_HEIGHT = 400, CLOSEST_MAP_ZOOM = 3, USUAL_SPEED = 100, NO_ASSISTANT = -1 };

typedef enum { TOOL_HAND, TOOL_ROOM, TOOL_POWER, TOOL_WARE, TOOL_SELL, TOOL_QUERY } ToolKind;

typedef struct {
    ToolKind kind;
    int item; /* a RoomKind, PowerKind or Ware */
} Tool;

typedef enum { TAB_INFORMATION, TAB_ROOMS, TAB_POWERS, TAB_WORKSHOP, TAB_CREATURES, TAB_COUNT } PanelTab;

typedef struct {
    bool is_hidden;
    PanelTab tab;
    Ref queried; /* the creature whose page covers the tab */
    int first_row;
    int map_zoom;
} Panel;

typedef enum {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_ASSISTANT,
    DIALOG_RESURRECT,
    DIALOG_TRANSFER,
    DIALOG_RESTART,
    DIALOG_LEAVE
} DialogKind;

typedef struct {
    DialogKind kind;
    Point box; /* the special that it is about */
    int first_row;
    bool has_paused;
} Dialog;

/* What the pointer is on. */
typedef struct {
    int slab; /* or NO_SLAB */
    Point at;
    int figure; /* as ScenePick's */
    Ref creature, thing;
} Aim;

/* The left button, held since it went down on the dungeon. */
typedef struct {
    bool is_on;
    Order order; /* that it began */
    int64_t since;
} Press;

/* The hand's last move. */
typedef struct {
    OrderVerb verb;
    int64_t since;
} HandMove;

/* How a possessed creature is steered. */
typedef struct {
    bool is_on;
    float heading, tilt;
    Order sent;
    int slot;
    bool is_attacking, is_releasing;
} Steering;

typedef struct {
    bool shows_fog, shows_script;
    CreatureKind spawn;
} DevTools;

typedef struct {
    Host *host;
    const char *level_name;
    World *world;
    Owner player;
    LevelArt *art;
    Scene scene;
    Camera camera;
    Chart chart;
    SoundLibrary *sounds;
    Soundscape soundscape;
    Mentor mentor;
    Notices notices;
    size_t cues_taken;
    int last_outsider; /* the id of the last tunneller that the player was told is shut out */

    bool held[KEY_COUNT];
    int pointer_x, pointer_y;     /* -1 outside the window */
    int64_t moved_at, touched_at; /* the ticks of the pointer's last move, and of any event */
    float between;                /* of the last frame */
    Tool tool;
    Aim aim;
    Press press;
    HandMove hand;
    Steering steering;
    int last_visited; /* the id or slab that the camera was last sent to, so that the next one can follow */

    Panel panel;
    Dialog dialog;
    DevTools dev;
    bool shows_parchment, is_paused;
    int speed_percent;
    int assistant; /* a computer keeper's model */
    PlayWish wish;
} Seat;

/* Takes the world and the art. The host and the install are borrowed; `level` is only read, and may be NULL. */
void seat_open(Seat *seat, Host *host, World *world, LevelArt *art, const Level *level, Install *install, int number);
void seat_close(Seat *seat);
/* Saves and loads the little that should survive. */
void seat_visit(Seat *seat, Visitor *v);

/* Shows and sounds the cues that it has not yet taken. */
void seat_take_cues(Seat *seat);
/* One tick of what is no rule. */
void seat_pass_time(Seat *seat);

bool seat_may(const Seat *seat, Order order);
/* Queues and records it, whether or not it can be carried out. */
void seat_send(Seat *seat, Order order);
/* The same if it is allowed; otherwise the player hears a refusal. */
bool seat_try(Seat *seat, Order order);
/* For a line of an input file, which is recorded as it stands. */
void seat_queue(Seat *seat, Order order);
/* After a turn: records what the computer has ordered for this player, so that the file replays without it. */
void seat_record_autoplay(const Seat *seat);
/* These are recorded too. */
void seat_pause(Seat *seat, bool paused);
void seat_wish(Seat *seat, PlayWish wish);

void seat_take_tool(Seat *seat, Tool tool);
void seat_show_tab(Seat *seat, PanelTab tab);
/* The game waits while a dialog is open. DIALOG_NONE closes it. */
void seat_show_dialog(Seat *seat, DialogKind kind);

/* Pixels to one of the panel's own. */
float seat_panel_scale(const Seat *seat);
/* Where the dungeon is drawn. */
Rect seat_viewport(const Seat *seat);
Viewpoint seat_viewpoint(const Seat *seat);

static inline const Player *seat_player(const Seat *seat) {
    return &seat->world->players[seat->player];
}
static inline bool seat_is_possessing(const Seat *seat) {
    return seat->steering.is_on;
}
/* NULL unless a creature is possessed. */
static inline const Creature *seat_body(const Seat *seat) {
    return target_creature(seat->world, seat_player(seat)->possession.body);
}
