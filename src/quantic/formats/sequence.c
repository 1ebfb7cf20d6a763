#include "quantic/formats/sequence.h"

#include <inttypes.h>

enum { SMALLEST_EVENT = 36, SMALLEST_LINK = 24, SMALLEST_MOVIE = 40 };
/* An hour, so that skipping a movie always ends soon. */
enum { LONGEST_MOVIE = 30 * 3600 };

static const char *const event_names[QD_EVENT_KINDS] = {
    "sound", "soundtrack", "dialogue", "animation", "shot", "insert", "fade", "video", "call", "place", "walk", "show"};
const char *const qd_ask_names[QD_ASK_KINDS] = {"nothing", "choice", "explore", "press", "hold", "mash", "stick"};
static const char *const link_names[QD_LINK_KINDS] = {"always", "choice", "success", "timeout"};

static uint32_t read_below(Reader *r, uint32_t limit, const char *what) {
    uint32_t value = reader_u32(r);
    if (value < limit)
        return value;
    reader_fail(r, "%s is %" PRIu32 ", and must be below %" PRIu32, what, value, limit);
    return 0;
}

static void read_events(Reader *r, QdObject *object, QdMovie *movie) {
    movie->event_count = qd_read_count(r, SMALLEST_EVENT);
    QdEvent *events = ARENA_NEW(object->arena, QdEvent, movie->event_count);
    for (QdEvent *event = events; event < events + movie->event_count; event++) {
        event->kind = read_below(r, QD_EVENT_KINDS, "an event's kind");
        event->start = read_below(r, movie->length + 1, "an event's start");
        event->length = read_below(r, LONGEST_MOVIE, "an event's length");
        event->subject = qd_read_ref(r);
        event->asset = qd_read_ref(r);
        event->value = reader_i32(r);
        event->text = qd_read_text(r, object);
        if (event > events && event->start < event[-1].start)
            reader_fail(r, "the events of a movie are out of order");
    }
    movie->events = events;
}

static void read_links(Reader *r, QdObject *object, QdMovie *movie, size_t movie_count) {
    movie->link_count = qd_read_count(r, SMALLEST_LINK);
    QdLink *links = ARENA_NEW(object->arena, QdLink, movie->link_count);
    for (QdLink *link = links; link < links + movie->link_count; link++) {
        link->kind = read_below(r, QD_LINK_KINDS, "a link's kind");
        link->target = reader_i32(r);
        if (link->target != QD_SEQUENCE_END && (uint32_t)link->target >= movie_count)
            reader_fail(r, "a link leads to movie %" PRId32 " of %zu", link->target, movie_count);
        link->mark = qd_read_ref(r);
        link->label = qd_read_text(r, object);
        link->condition = qd_read_text(r, object);
    }
    movie->links = links;
}

static void read_ask(Reader *r, QdObject *object, QdAsk *ask) {
    ask->kind = read_below(r, QD_ASK_KINDS, "a prompt's kind");
    ask->timeout = read_below(r, LONGEST_MOVIE, "a prompt's time");
    ask->amount = read_below(r, ask->kind == QD_ASK_STICK ? QD_DIRECTIONS : LONGEST_MOVIE, "a prompt's amount");
    ask->subject = qd_read_ref(r);
    ask->label = qd_read_text(r, object);
}

const void *qd_read_sequence(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdSequence sequence = {.name = qd_read_text(r, object)};
    sequence.texts = qd_read_ref(r);
    sequence.movie_count = qd_read_count(r, SMALLEST_MOVIE);
    if (sequence.movie_count == 0)
        reader_fail(r, "a sequence must have a movie");
    QdMovie *movies = ARENA_NEW(object->arena, QdMovie, sequence.movie_count);
    for (QdMovie *movie = movies; movie < movies + sequence.movie_count; movie++) {
        movie->name = qd_read_text(r, object);
        movie->length = read_below(r, LONGEST_MOVIE, "a movie's length");
        read_ask(r, object, &movie->ask);
        read_events(r, object, movie);
        read_links(r, object, movie, sequence.movie_count);
    }
    sequence.movies = movies;
    return arena_copy(object->arena, &sequence, sizeof sequence);
}

static void describe_ref(Buffer *out, QdRef ref) {
    if (!qd_ref_is_none(ref))
        buffer_format(out, " %s", qd_ref_name(ref).text);
}

static void describe_movie(const QdSequence *sequence, const QdMovie *movie, Buffer *out) {
    buffer_format(out, "\nmovie %s, %" PRIu32 " ticks\n", movie->name, movie->length);
    for (const QdEvent *event = movie->events; event < movie->events + movie->event_count; event++) {
        buffer_format(out, "%6" PRIu32 " %s", event->start, event_names[event->kind]);
        describe_ref(out, event->subject);
        describe_ref(out, event->asset);
        buffer_format(out, "%s%s\n", *event->text ? " " : "", event->text);
    }
    if (movie->ask.kind != QD_ASK_NOTHING)
        buffer_format(out, "  ask %s %s\n", qd_ask_names[movie->ask.kind], movie->ask.label);
    for (const QdLink *link = movie->links; link < movie->links + movie->link_count; link++)
        buffer_format(out, "  %s%s%s -> %s%s%s\n", link_names[link->kind], *link->label ? " " : "", link->label,
                      link->target == QD_SEQUENCE_END ? "end" : sequence->movies[link->target].name,
                      *link->condition ? " if " : "", link->condition);
}

static bool describe(Node *node, Buffer *out, Fault *fault) {
    const QdSequence *sequence = qd_object_require(node->state, "sequence", fault);
    if (!sequence)
        return false;
    buffer_format(out, "sequence %s\n", sequence->name);
    for (size_t i = 0; i < sequence->movie_count; i++)
        describe_movie(sequence, &sequence->movies[i], out);
    return true;
}

const Format qd_sequence_format = {
    .name = "sequence", .title = "Sequence (our own layout)", .kind = KIND_TEXT, QD_OBJECT_FORMAT, .text = describe};
