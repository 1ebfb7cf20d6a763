#include "asset/export/writers.h"

#include "asset/gltf.h"
#include "base/text.h"
#include "system/output.h"

static bool has_bytes(const Format *format) {
    return format->kind != KIND_FOLDER;
}
static bool has_pixels(const Format *format) {
    return format->picture || format->movie;
}
static bool has_picture(const Format *format) {
    return format->picture;
}
static bool has_samples(const Format *format) {
    return format->sound || format->movie;
}
static bool has_movie(const Format *format) {
    return format->movie;
}
static bool has_model(const Format *format) {
    return format->model;
}
static bool has_text(const Format *format) {
    return format->text;
}
static bool has_glsl(const Format *format) {
    return format->glsl;
}
static bool has_mp3(const Format *format) {
    return format->mp3;
}

static bool export_bytes(const Export *export) {
    Source *source = node_source(export->node, export->fault);
    return source && source_copy(source, export->sink, export->fault);
}

static bool export_stored(const Export *export) {
    return export->node->stored ? source_copy(export->node->stored, export->sink, export->fault) : export_bytes(export);
}

static bool write_decoded(const Export *export, bool (*decode)(Node *node, Buffer *out, Fault *fault)) {
    Buffer text = {0};
    bool written =
        decode(export->node, &text, export->fault) && sink_write(export->sink, text.data, text.size, export->fault);
    buffer_free(&text);
    return written;
}

static bool export_text(const Export *export) {
    return write_decoded(export, export->node->format->text);
}

static bool export_glsl(const Export *export) {
    return write_decoded(export, export->node->format->glsl);
}

static bool export_mp3(const Export *export) {
    return export->node->format->mp3(export->node, export->track, export->sink, export->fault);
}

static bool export_gltf(const Export *export) {
    Model *model = node_model(export->node, export->fault);
    bool written = model && gltf_write(model, export->sink, export->fault);
    model_free(model);
    return written;
}

const Form export_forms[] = {
    {"bytes", "bin", has_bytes, export_bytes},
    {"stored", "bin", has_bytes, export_stored},
    {"indexed", "indexed", has_pixels, export_indexed},
    {"mask", "mask", has_pixels, export_mask},
    {"depth", "depth", has_pixels, export_depth},
    {"rgb24", "rgb", has_pixels, export_rgb24},
    {"rgba", "rgba", has_pixels, export_rgba},
    {"yuv420p", "yuv", has_pixels, export_yuv420p},
    {"s16le", "pcm", has_samples, export_s16le},
    {"text", "txt", has_text, export_text},
    {"png", "png", has_picture, export_png},
    {"wav", "wav", has_samples, export_wav},
    {"mp3", "mp3", has_mp3, export_mp3},
    {"gltf", "gltf", has_model, export_gltf},
    {"glsl", "glsl", has_glsl, export_glsl},
    {"mkv", "mkv", has_movie, export_mkv},
    {NULL},
};

const Form *export_form_named(const char *name) {
    for (const Form *form = export_forms; form->name; form++)
        if (text_same(form->name, name))
            return form;
    return NULL;
}

bool export_is_verbatim(const Form *form) {
    return form->applies == has_bytes;
}

/* A movie may lack sound, or have pictures that nobody can decode. */
static bool movie_offers(Node *node, const Form *form) {
    Fault ignored = {0};
    Movie *movie = node_movie(node, &ignored);
    bool offers = !movie || (form->applies == has_samples ? movie->tracks > 0 : !movie->undecodable);
    movie_close(movie);
    return offers;
}

bool export_offers(Node *node, const Form *form) {
    node_kind(node);
    const Format *format = node->format;
    if (!format || !form->applies(format))
        return !format && export_is_verbatim(form);
    Format without_movie = *format;
    without_movie.movie = NULL;
    return form->applies(&without_movie) || movie_offers(node, form);
}

const Form *export_usual_form(Node *node) {
    static const char *const of_kind[KIND_COUNT] = {
        [KIND_PICTURE] = "png", [KIND_SOUND] = "wav", [KIND_MOVIE] = "mkv",
        [KIND_MODEL] = "gltf",  [KIND_TEXT] = "text", [KIND_SCRIPT] = "text"};
    static const char *const otherwise[] = {"png", "wav", "gltf", "glsl", "text"};
    Kind kind = node_kind(node);
    if (of_kind[kind] && export_offers(node, export_form_named(of_kind[kind])))
        return export_form_named(of_kind[kind]);
    for (size_t i = 0; kind != KIND_MOVIE && i < COUNT_OF(otherwise); i++)
        if (export_offers(node, export_form_named(otherwise[i])))
            return export_form_named(otherwise[i]);
    return kind == KIND_FOLDER ? NULL : export_form_named("bytes");
}

static bool refuse(const Export *export, const Form *form) {
    Buffer others = {0};
    for (const Form *other = export_forms; other->name; other++)
        if (export_offers(export->node, other))
            buffer_format(&others, "%s %s", others.size ? "," : "; it offers", other->name);
    fault_in(export->fault, export->node->path, "cannot be written as %s (it is: %s)%s", form->name,
             export->node->format->title, buffer_string(&others));
    buffer_free(&others);
    return false;
}

/* The bytes can be had even where the format's reader refuses them. */
bool export_node(const Export *export, const Form *form) {
    if (export_is_verbatim(form))
        return form->write(export);
    const Format *format = node_format(export->node, export->fault);
    return format && (form->applies(format) ? form->write(export) : refuse(export, form));
}

bool export_to_file(Node *node, const Form *form, int track, const char *path, Fault *fault) {
    Output *output = output_open(path, OUTPUT_QUICK, fault);
    if (!output)
        return false;
    export_node(&(Export){node, track, output_sink(output), fault}, form);
    return output_close(output, fault);
}
