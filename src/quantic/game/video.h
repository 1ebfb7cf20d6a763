/* The video on the screen. Its length comes from its header alone, so it ends on the same tick whether or not anything
 * decodes it. One that is missing or damaged is a warning, and is over at once. */
#pragma once
#include "asset/format.h"

typedef struct {
    Node *folder; /* the game's or the lone script's; borrowed, and may be NULL */
    Node *file;   /* while one plays */
    int64_t ticks_left;
    uint32_t serial; /* counts those started */
} QdVideo;

static inline bool qd_video_is_playing(const QdVideo *video) {
    return video->file != NULL;
}

void qd_video_play(QdVideo *video, const char *name);
void qd_video_tick(QdVideo *video);
void qd_video_stop(QdVideo *video);
