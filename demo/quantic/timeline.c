#include "quantic/timeline.h"

#include "common/package.h"
#include "quantic/story_writer.h"

#include <string.h>

static void require(bool holds, const char *movie, const char *flaw) {
    if (!holds)
        package_fail("the movie %s %s", movie, flaw);
}

static QdMovie *last_movie(DemoTimeline *timeline) {
    return &timeline->movies[timeline->count - 1];
}

void demo_movie(DemoTimeline *timeline, const char *name) {
    require(timeline->count < DEMO_MOST_MOVIES, name, "is one too many");
    const DemoMovieParts *parts = &timeline->parts[timeline->count];
    timeline->movies[timeline->count++] = (QdMovie){name, .events = parts->events, .links = parts->links};
}

void demo_event(DemoTimeline *timeline, QdEvent event) {
    QdMovie *movie = last_movie(timeline);
    require(movie->event_count < DEMO_MOST_STEPS, movie->name, "has too many events");
    event.start = movie->length;
    timeline->parts[timeline->count - 1].events[movie->event_count++] = event;
}

void demo_wait(DemoTimeline *timeline, uint32_t ticks) {
    last_movie(timeline)->length += ticks;
}

void demo_ask(DemoTimeline *timeline, QdAsk ask) {
    last_movie(timeline)->ask = ask;
}

void demo_link(DemoTimeline *timeline, const char *target, QdLink link) {
    QdMovie *movie = last_movie(timeline);
    DemoMovieParts *parts = &timeline->parts[timeline->count - 1];
    require(movie->link_count < DEMO_MOST_STEPS, movie->name, "has too many links");
    parts->targets[movie->link_count] = target;
    parts->links[movie->link_count++] = link;
}

static int32_t find_movie(const DemoTimeline *timeline, const char *name) {
    for (size_t i = 0; name && i < timeline->count; i++)
        if (strcmp(timeline->movies[i].name, name) == 0)
            return (int32_t)i;
    require(!name, name ? name : "", "is linked to, but is not there");
    return QD_SEQUENCE_END;
}

void demo_timeline_write(DemoTimeline *timeline, const char *name, QdRef texts, Buffer *out) {
    for (size_t i = 0; i < timeline->count; i++)
        for (size_t j = 0; j < timeline->movies[i].link_count; j++)
            timeline->parts[i].links[j].target = find_movie(timeline, timeline->parts[i].targets[j]);
    demo_put_sequence(out, &(QdSequence){name, texts, timeline->movies, timeline->count});
}
