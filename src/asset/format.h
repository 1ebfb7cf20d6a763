/* A format is one row: how to recognise it, list its children and decode it. Only name, title and kind are required.
 * The commands and the browser are written against these rows and know no format. */
#pragma once
#include "asset/movie.h"
#include "asset/node.h"
#include "base/sink.h"

/* `recognise` sees this many unpacked bytes, or all of a shorter node. */
enum { FORMAT_HEAD_SIZE = 256 };

/* What `info` and the browser say of a node. A fact with a group is a member of the JSON object of that name.
 * The browser plays neighbouring pictures with the same "animation" in turn, each placed by "left" and "top". */
typedef struct {
    const char *group, *name;
    const char *text; /* NULL for a number */
    double number;
} Fact;

typedef struct {
    Arena arena;
    ARRAY(Fact) list;
    ARRAY(const char *) references; /* paths of nodes that this one refers to, as node_open takes them */
} Facts;

/* Strings are copied. */
void facts_number(Facts *facts, const char *name, double number);
void facts_text(Facts *facts, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
/* Keep a group's members together. A NULL name only makes the group appear. */
void facts_member(Facts *facts, const char *group, const char *name, double number);
void facts_reference(Facts *facts, const char *path);
/* The number of that name, outside any group. */
double facts_find(const Facts *facts, const char *name, double fallback);
void facts_free(Facts *facts);

/* Where `check` collects what is not a fault. */
typedef struct Lint Lint;

struct Lint {
    /* line is 0 where there is none. */
    void (*warn)(Lint *lint, const char *path, int line, const char *message);
    /* Counts one thing whose layout is not known, such as "MESHDATA version 7". */
    void (*unknown)(Lint *lint, const char *what);
    /* Counts one thing in a layout of our own, which no retail file has. */
    void (*ours)(Lint *lint, const char *what);
};

void lint_warn(Lint *lint, const char *path, int line, const char *format, ...) PRINTF_LIKE(4, 5);

struct Format {
    const char *name;  /* "smacker" */
    const char *title; /* "Smacker movie" */
    Kind kind;

    /* NULL for a format that only a parent gives to its children. May look at the name, siblings and node_source. */
    bool (*recognise)(Node *node, Bytes head);
    /* Makes this row a packing, such as RNC, and `recognise` then sees stored bytes. Returns a new source. */
    Source *(*unpack)(Source *packed, Fault *fault);

    /* Runs once before anything below, to fill node->state. `close` runs even if it failed. */
    bool (*open)(Node *node, Fault *fault);
    void (*close)(Node *node);

    /* Calls node_add_entry for each child. */
    bool (*list)(Node *node, Fault *fault);
    /* Sets child->stored, and child->format unless the child is to be recognised; child->entry and child->parent are
     * set already. Without it a child is entry.size bytes at entry.offset. */
    bool (*open_child)(Node *node, Node *child, Fault *fault);
    /* Another spelling of a child's name, such as a type's number; NULL if it is none. Labels match without this. */
    const Entry *(*alias)(Node *node, const char *name);

    bool (*picture)(Node *node, Picture *out, Fault *fault);
    Sound *(*sound)(Node *node, Fault *fault);
    Movie *(*movie)(Node *node, Fault *fault);
    /* Builds *out, which asset/model.h defines and frees. */
    struct Model *(*model)(Node *node, Fault *fault);
    /* Appends UTF-8. */
    bool (*text)(Node *node, Buffer *out, Fault *fault);
    bool (*glsl)(Node *node, Buffer *out, Fault *fault);
    /* The stored MP3 frames, joined. */
    bool (*mp3)(Node *node, int track, Sink *out, Fault *fault);

    /* Adds to the sizes and rates that `info` gets from the decoders above. */
    bool (*facts)(Node *node, Facts *facts, Fault *fault);
    /* Runs in `check` after the decoders. */
    bool (*lint)(Node *node, Lint *lint, Fault *fault);
    /* Whether a sibling leads to the same children, so that `check` of their folder must not tally them again. */
    bool (*repeats_sibling)(const Node *node);
};

/* Copies name and label. The result is valid until the next is added. */
Entry *node_add_entry(Node *node, Entry entry);

/* Each opens the node's format, and fails with a clear message if the node is not of that sort. */
bool node_picture(Node *node, Picture *out, Fault *fault);
Sound *node_sound(Node *node, Fault *fault);
Movie *node_movie(Node *node, Fault *fault);
bool node_text(Node *node, Buffer *out, Fault *fault);

/* Adds a NULL-terminated list of rows. */
void catalog_add(Catalog *catalog, const Format *const *formats);
void catalog_free(Catalog *catalog);
