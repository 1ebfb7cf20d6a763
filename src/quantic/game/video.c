#include "quantic/game/video.h"

#include "base/log.h"
#include "base/text.h"
#include "quantic/game/scene/stage.h"

#include <math.h>
#include <string.h>

enum { LONGEST_VIDEO = QD_STAGE_TICK_RATE * 3600 * 4 };

/* Only the last part of a name counts, so that a script cannot reach outside these folders. */
static Node *find_file(Node *folder, const char *name) {
    static const char *const places[] = {"Videos", "."};
    const char *last = path_name(name);
    last = strrchr(last, '\\') ? strrchr(last, '\\') + 1 : last;
    Node *file = NULL;
    for (size_t i = 0; folder && *last && !file && i < COUNT_OF(places); i++) {
        char *path = path_join(places[i], last);
        file = node_find(folder, path);
        free(path);
    }
    return file;
}

static int64_t measure(Node *file, Fault *fault) {
    Movie *movie = node_movie(file, fault);
    if (!movie)
        return 0;
    if (movie->undecodable)
        log_warning("%s: shown as black: %s", file->path, movie->undecodable);
    double ticks = ceil((double)(movie->frames - movie->has_ring_frame) * QD_STAGE_TICK_RATE / movie->fps);
    movie_close(movie);
    return ticks > 0 ? (int64_t)MIN(ticks, LONGEST_VIDEO) : 0;
}

void qd_video_play(QdVideo *video, const char *name) {
    qd_video_stop(video);
    video->serial++;
    Fault fault = {0};
    video->file = find_file(video->folder, name);
    video->ticks_left = video->file ? measure(video->file, &fault) : 0;
    if (!video->file)
        log_warning("the video \"%.200s\" is missing, and is left out", name);
    else if (fault.failed)
        log_warning("%s; the video is left out", fault.message);
    if (video->ticks_left == 0)
        qd_video_stop(video);
}

void qd_video_tick(QdVideo *video) {
    if (video->file && --video->ticks_left == 0)
        qd_video_stop(video);
}

void qd_video_stop(QdVideo *video) {
    node_release(video->file);
    video->file = NULL;
    video->ticks_left = 0;
}
