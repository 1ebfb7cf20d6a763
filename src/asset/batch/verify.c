#include "asset/batch/verify.h"

#include "asset/export/export.h"
#include "asset/model.h"

typedef struct {
    Node *node;
    Lint *lint;
    Budget *budget;
    Fault *fault;
} Verifier;

static bool spend(const Verifier *v, uint64_t bytes) {
    return budget_spend(v->budget, bytes, v->node->path, v->fault);
}

static bool verify_form(const Verifier *v, const char *form, int track) {
    Sink nowhere = sink_to_nowhere();
    BudgetSink spending = budget_sink(v->budget, &nowhere, v->node->path);
    return export_node(&(Export){v->node, track, &spending.sink, v->fault}, export_form_named(form));
}

static bool verify_picture(const Verifier *v) {
    Picture picture;
    bool is_sound = node_picture(v->node, &picture, v->fault) && spend(v, picture_pixels(&picture));
    picture_free(&picture);
    return is_sound;
}

static bool verify_model(const Verifier *v) {
    model_free(node_model(v->node, v->fault));
    return !v->fault->failed;
}

static bool verify_movie(const Verifier *v) {
    Movie *movie = node_movie(v->node, v->fault);
    if (!movie)
        return false;
    if (movie->undecodable)
        v->lint->unknown(v->lint, v->node->format->title);
    MovieFrame frame;
    for (bool goes_on = !movie->undecodable; goes_on;)
        goes_on =
            movie->next_frame(movie, &frame, v->fault) && spend(v, (uint64_t)movie->width * (uint64_t)movie->height);
    for (int track = 0; track < movie->tracks && !v->fault->failed; track++)
        verify_form(v, "s16le", track);
    movie_close(movie);
    return !v->fault->failed;
}

static bool is_understood(const Format *format) {
    return format->kind != KIND_DATA || format->open || format->list || format->facts || format->lint || format->text ||
           format->picture || format->sound || format->model || format->glsl;
}

bool node_verify_checksum(Node *node, Budget *budget, Fault *fault) {
    return !node->has_checksum || verify_form(&(Verifier){node, NULL, budget, fault}, "stored", 0);
}

/* An archive's own bytes are read through its children, but not in the order that a checksum over them needs. */
bool node_verify(Node *node, Lint *lint, Budget *budget, Fault *fault) {
    const Format *format = node_format(node, fault);
    if (!format)
        return false;
    const Verifier *v = &(Verifier){node, lint, budget, fault};
    if (!is_understood(format))
        lint->unknown(lint, format->title);
    bool is_whole = format->kind == KIND_ARCHIVE ? node_verify_checksum(node, budget, fault)
                                                 : !node->stored || verify_form(v, "bytes", 0);
    return is_whole && (!format->picture || verify_picture(v)) && (!format->movie || verify_movie(v)) &&
           (!format->sound || format->movie || verify_form(v, "s16le", 0)) && (!format->model || verify_model(v)) &&
           (!format->text || verify_form(v, "text", 0)) && (!format->glsl || verify_form(v, "glsl", 0)) &&
           (!format->lint || format->lint(node, lint, fault));
}
