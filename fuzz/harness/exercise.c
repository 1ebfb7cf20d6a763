/* Drives every function of a Format row, with bounds that keep one input quick. */
#include "fuzz/harness/fuzz.h"

#include "asset/model.h"

enum { MOST_NODES = 64, MOST_FRAMES = 8, SOUND_FRAMES = 8192 };

static void ignore_warning(Lint *lint, const char *path, int line, const char *message) {
    (void)lint, (void)path, (void)line, (void)message;
}

static void ignore_unknown(Lint *lint, const char *what) {
    (void)lint, (void)what;
}

static void exercise_sound(Sound *sound) {
    if (!sound)
        return;
    int16_t *samples = memory_alloc(SOUND_FRAMES, (size_t)sound->channels * sizeof *samples);
    Fault fault = {0};
    sound->read(sound, samples, SOUND_FRAMES, &fault);
    if (!fault.failed && sound->rewind(sound, &fault))
        sound->read(sound, samples, 1, &fault);
    free(samples);
    sound_close(sound);
}

static void exercise_movie(Movie *movie) {
    if (!movie)
        return;
    MovieFrame frame;
    Fault fault = {0};
    for (int i = 0; i < MOST_FRAMES && movie->next_frame(movie, &frame, &fault);)
        i++;
    for (int track = 0; track < movie->tracks; track++)
        exercise_sound(movie->open_track(movie, track, &(Fault){0}));
    movie->close(movie);
}

static void exercise_decoders(Node *node, const Format *format) {
    Picture picture;
    Buffer text = {0};
    if (format->picture && node_picture(node, &picture, &(Fault){0}))
        picture_free(&picture);
    if (format->sound)
        exercise_sound(node_sound(node, &(Fault){0}));
    if (format->movie)
        exercise_movie(node_movie(node, &(Fault){0}));
    if (format->model)
        model_free(node_model(node, &(Fault){0}));
    if (format->text)
        node_text(node, &text, &(Fault){0});
    if (format->glsl)
        format->glsl(node, &text, &(Fault){0});
    Sink nowhere = sink_to_nowhere();
    if (format->mp3)
        format->mp3(node, 0, &nowhere, &(Fault){0});
    buffer_free(&text);
}

static void exercise(Node *node, int *budget) {
    const Format *format = node ? node_format(node, &(Fault){0}) : NULL;
    if (!format)
        return;
    exercise_decoders(node, format);
    Facts facts = {0};
    if (format->facts)
        format->facts(node, &facts, &(Fault){0});
    facts_free(&facts);
    if (format->lint)
        format->lint(node, &(Lint){ignore_warning, ignore_unknown, ignore_unknown}, &(Fault){0});
    const Entries *entries = node_entries(node, &(Fault){0});
    for (size_t i = 0; entries && i < entries->count && --*budget > 0; i++) {
        Node *child = node_open_entry(node, &entries->items[i], &(Fault){0});
        exercise(child, budget);
        node_release(child);
    }
}

void fuzz_node(Node *node) {
    int budget = MOST_NODES;
    exercise(node, &budget);
}

void fuzz_file(const Format *const *formats, const char *name, Bytes input) {
    Catalog catalog = {0};
    catalog_add(&catalog, formats);
    Source *source = source_of_bytes(input, name);
    Node *node = node_of_source(&catalog, source);
    fuzz_node(node);
    node_release(node);
    source_release(source);
    catalog_free(&catalog);
}
