/* What the land view's input and drawing share. */
#pragma once
#include "keeper/view/front/state.h"

enum { LAND_ZOOM_TICKS = 20, LAND_TICKS_A_WAVE = 4 };

/* Where the map and its frame lie in the window, whole. */
typedef struct {
    Rect map, frame;
    float scale;
} LandLayout;

/* The size of the view on the map. It never grows as wide as the frame, so that both can move and show no edge. */
Rect land_view_size(const Host *host);
LandLayout land_layout(const Front *front, float between);
Rect land_flag_box(const LandLayout *layout, const Realm *realm);
void land_draw(Front *front, const Frame *frame);

typedef enum { TALE_BEFORE, TALE_AFTER } Tale;

/* Its sound file may have a caption of ours beside it. */
void narrator_queue(Front *front, const Realm *realm, Tale tale);
void narrator_tick(Front *front);
void narrator_stop(Front *front);
