/* The asset tree. A path continues into whatever it meets: folders, disc images, archives, the sprites of a bank. Each
 * step ignores letter case and prefers an exact match, and packed files unpack unasked. Everything is lazy.
 *
 * Nodes are counted references: release each one that a function returns. A node keeps its parent alive but not its
 * children, so hold on to an archive that is read often. A tree belongs to one thread; workers open one each. */
#pragma once
#include "base/array.h"
#include "base/source.h"

typedef enum {
    KIND_UNKNOWN, /* only in an Entry: open it to find out */
    KIND_FOLDER,
    KIND_ARCHIVE,
    KIND_PICTURE,
    KIND_SOUND,
    KIND_MOVIE,
    KIND_MODEL,
    KIND_LEVEL,
    KIND_SCRIPT,
    KIND_TEXT,
    KIND_DATA,
    KIND_COUNT
} Kind;

typedef struct Format Format;
typedef struct Node Node;

/* A child as its parent lists it. */
typedef struct {
    const char *name;
    const char *label; /* a name found in the data, shown beside a number; or NULL */
    uint64_t size;     /* stored */
    uint64_t offset;   /* where it lies in the parent, or whatever the parent's format wants */
    uint32_t id;       /* for the parent's format */
    Kind kind;
    bool has_parts; /* it may have children although its kind is not one that holds others, as a sound has blocks */
} Entry;

typedef ARRAY(Entry) Entries;

/* A file built into the program, opened by a path such as "demo:keeper". */
typedef struct {
    const char *name;
    Bytes bytes;
} BuiltInFile;

/* What a tree knows. It must outlive the nodes. */
typedef struct {
    ARRAY(const Format *) formats; /* tried in order */
    ARRAY(BuiltInFile) built_in;
} Catalog;

struct Node {
    const Catalog *catalog;
    const char *path;  /* for messages; opening it gives this node again */
    Entry entry;       /* entry.name is the last step of the path */
    Source *stored;    /* as it lies in its parent; NULL for a folder */
    bool has_checksum; /* which is tried when `stored` is read from end to end */
    void *state;       /* the format's own */
    Arena arena;       /* lives as long as the node */

    /* The rest is filled in on demand: use the functions. */
    Node *parent;
    const Format *format;
    const char *system_path; /* of a real file or folder, else NULL */
    Source *unpacked;
    const Format *packing;
    Bytes bytes;
    Entries entries;
    const Entry **by_name; /* entries sorted for look-up, in long lists */
    bool opened, listed, searched;
    Fault *failure; /* why opening failed, told again to each caller */
    int references;
};

const char *kind_name(Kind kind);
/* KIND_UNKNOWN when there is no such kind. */
Kind kind_from_name(const char *name);

/* A path as a person gives it. */
Node *node_open(const Catalog *catalog, const char *path, Fault *fault);
/* A path below `node`; "" is the node itself. ".." is refused, so a name from game data cannot leave the game. */
Node *node_walk(Node *node, const char *path, Fault *fault);
/* The same for something optional: NULL if it cannot be reached. */
Node *node_find(Node *node, const char *path);
Node *node_open_entry(Node *node, const Entry *entry, Fault *fault);
/* A tree over bytes that are no file. */
Node *node_of_source(const Catalog *catalog, Source *source);
/* Borrowed, not retained. For a real file this goes above where the tree was opened. NULL at the top. */
Node *node_parent(Node *node);
/* node_find in the parent. */
Node *node_sibling(Node *node, const char *name);
Node *node_retain(Node *node);
/* Accepts NULL. */
void node_release(Node *node);

/* Recognises the node and opens its format. NULL on a fault; bytes that nothing recognises have a format of KIND_DATA.
 */
const Format *node_format(Node *node, Fault *fault);
/* Never fails: what cannot be recognised is KIND_DATA. */
Kind node_kind(Node *node);
Kind node_entry_kind(Node *node, const Entry *entry);
/* The children, none for a leaf. NULL on a fault. */
const Entries *node_entries(Node *node, Fault *fault);
/* The child of that name, or NULL. */
const Entry *node_lookup(Node *node, const char *name);

/* The unpacked contents, borrowed: retain the source to keep it beyond the node. */
Source *node_source(Node *node, Fault *fault);
/* The same in memory, for as long as the node lives. */
bool node_bytes(Node *node, Bytes *out, Fault *fault);
/* Walks to a file and copies its unpacked contents into an arena, with a zero byte after them. */
bool node_load(Node *folder, const char *path, Arena *arena, Bytes *out, Fault *fault);
