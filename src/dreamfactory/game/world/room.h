/* The open set, and the camera in it. */
#pragma once
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/game/files.h"

/* Our saved games hold these numbers. */
typedef enum { DF_AT_REST, DF_TURNING_LEFT, DF_TURNING_RIGHT, DF_WALKING, DF_MOVES } DfMove;

typedef struct {
    int file;
    uint32_t openings; /* tells a command whether a handler has replaced the set under it */
    bool visible;
    int scene, view; /* during a move, those that it started from */
    DfMove move;
    int shot; /* in the ring or road being played */
    DfPlace camera;
    int angle, lift;
    DfFrameBuffer buffer;
} DfRoom;

/* NULL when none is open. */
const DfSet *df_open_set(const DfGame *game);
/* A set must be open. */
const DfScene *df_current_scene(const DfGame *game);
/* `moving` during a move. A set must be open. */
const char *df_current_view_name(const DfGame *game);
DfPlace df_player_place(const DfGame *game);
/* Whether that is the name of the open set. */
bool df_set_is_open(const DfGame *game, const char *name);
/* NULL for none. */
const DfStar *df_find_star(const DfSet *set, const char *name);
const DfShots *df_road_ahead(const DfScene *scene, int view);

/* Each is NULL after raising the error. */
const DfSet *df_need_set(DfGame *game);
const DfScene *df_need_scene(DfGame *game, const char *name);
const DfView *df_need_view(DfGame *game, const DfScene *scene, const char *name);
/* By the names of its scene, its view and itself. */
const DfHotspot *df_need_painting(DfGame *game, const char *const *names);
const DfStar *df_need_star(DfGame *game, const char *name);

/* Puts the camera in a set without any message. An unknown scene is the first, and an unknown view the nearest. */
void df_room_enter(DfGame *game, int file, const char *scene, const char *view);
/* One pass of a move; it sends `openscene` on arrival. */
void df_room_step(DfGame *game);
