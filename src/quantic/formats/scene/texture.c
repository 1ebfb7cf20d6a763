#include "quantic/formats/scene/texture.h"

#include "base/limits.h"
#include "base/text.h"
#include "quantic/formats/scene/detroit_texture.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_GUESS = 8192, MOST_OBLONG = 16, MOST_GUESSES = 32, BLOCK_SIDE = 4 };

typedef struct {
    ModelTexture shapes[MOST_GUESSES]; /* the likeliest first */
    size_t count;
    bool is_guessed;
} Shapes;

static int full_chain(int width, int height) {
    int levels = 1;
    while (MAX(width, height) >> levels)
        levels++;
    return levels;
}

static size_t level_size(const ModelTexture *texture, int level) {
    return dxt_size(texture->format, dxt_level_side(texture->width, level), dxt_level_side(texture->height, level));
}

const void *qd_read_texture(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    ModelTexture *texture = ARENA_NEW(object->arena, ModelTexture, 1);
    unsigned format = reader_u8(r);
    texture->format = (DxtFormat)(format % DXT_FORMAT_COUNT);
    texture->width = reader_u16(r);
    texture->height = reader_u16(r);
    texture->level_count = reader_u8(r);
    if (format >= DXT_FORMAT_COUNT || MIN(texture->width, texture->height) == 0 || texture->level_count == 0 ||
        texture->level_count > full_chain(texture->width, texture->height))
        reader_fail(r, "there is no texture of format %u and %dx%d in %d levels", format, texture->width,
                    texture->height, texture->level_count);
    limit_picture((uint64_t)texture->width, (uint64_t)texture->height, r->file, r->fault);
    return texture;
}

/* How many levels fill the parts exactly, each part ending with a level; 0 if no number does. */
static int levels_that_fill(const ModelTexture *shape, const QdObject *object) {
    int levels = 0;
    for (size_t i = 0; i < object->part_count; i++) {
        size_t size = 0;
        while (size < object->parts[i].size && levels < full_chain(shape->width, shape->height))
            size += level_size(shape, levels++);
        if (size != object->parts[i].size)
            return 0;
    }
    return levels;
}

static void try_shape(Shapes *shapes, const QdObject *object, ModelTexture shape, bool whole_chain) {
    shape.level_count = levels_that_fill(&shape, object);
    bool is_whole = shape.level_count == full_chain(shape.width, shape.height);
    if (shape.level_count > 0 && is_whole == whole_chain && shapes->count < MOST_GUESSES)
        shapes->shapes[shapes->count++] = shape;
}

/* Sides are powers of two. A chain that ends at one texel is likelier than one that does not, then a square than an
 * oblong, then a wide picture than a tall one. */
static void guess_shapes(Shapes *shapes, const QdObject *object, bool whole_chain) {
    static const DxtFormat formats[] = {DXT1, DXT5, DXT3};
    for (int oblong = 1; oblong <= MOST_OBLONG; oblong *= 2) {
        for (size_t i = 0; i < COUNT_OF(formats); i++) {
            for (int side = BLOCK_SIDE; side * oblong <= LARGEST_GUESS; side *= 2) {
                try_shape(shapes, object, (ModelTexture){NULL, formats[i], side * oblong, side}, whole_chain);
                if (oblong > 1)
                    try_shape(shapes, object, (ModelTexture){NULL, formats[i], side, side * oblong}, whole_chain);
            }
        }
    }
}

/* How the smallest levels of an oblong are stored is not known, so shapes whose top level alone fits are offered last.
 */
static void add_near_misses(Shapes *shapes, const QdObject *object) {
    QdObject top = {.parts = object->parts, .part_count = 1};
    Shapes more = {0};
    guess_shapes(&more, &top, false);
    for (const ModelTexture *shape = more.shapes; shape < more.shapes + more.count; shape++)
        if (levels_that_fill(shape, object) == 0 && shapes->count < MOST_GUESSES)
            shapes->shapes[shapes->count++] = *shape;
}

static Shapes shapes_of(const QdObject *object) {
    const ModelTexture *given = qd_object_data(object, QD_GIVES_TEXTURE);
    Shapes shapes = {.is_guessed = !given};
    if (given) {
        shapes.shapes[shapes.count++] = *given;
    } else if (object->big_endian && object->part_count > 0) {
        guess_shapes(&shapes, object, true);
        guess_shapes(&shapes, object, false);
        add_near_misses(&shapes, object);
    }
    return shapes;
}

/* Takes the levels that the shape wants from one part after another. */
static bool load_levels(const QdObject *object, Arena *arena, ModelTexture *texture, Fault *fault) {
    texture->name = arena_text(arena, qd_ref_name(object->ref).text);
    int level = 0;
    for (size_t i = 0; level < texture->level_count && !fault->failed; i++) {
        Source *part = qd_object_part(object, i, fault);
        for (uint64_t at = 0; part && at < part->size && level < texture->level_count; level++) {
            Bytes bytes;
            if (!source_load(part, at, level_size(texture, level), arena, &bytes, fault))
                break;
            texture->levels[level] = bytes.data;
            at += bytes.size;
        }
        source_release(part);
    }
    return !fault->failed;
}

static bool find_shape(const QdObject *object, size_t choice, ModelTexture *out, Fault *fault) {
    Shapes shapes = shapes_of(object);
    *out = shapes.shapes[choice];
    return choice < shapes.count || fault_in(fault, object->node->path, "the layout of this texture is not known");
}

bool qd_texture_load(const QdObject *object, Arena *arena, ModelTexture *out, Fault *fault) {
    return find_shape(object, 0, out, fault) && load_levels(object, arena, out, fault);
}

static bool picture_in_shape(const QdObject *object, size_t choice, Picture *out, Fault *fault) {
    Arena arena = {0};
    ModelTexture texture;
    bool found = find_shape(object, choice, &texture, fault);
    texture.level_count = 1;
    bool made = found && load_levels(object, &arena, &texture, fault) && model_texture_picture(&texture, out, fault);
    arena_free(&arena);
    return made;
}

static bool texture_picture(Node *node, Picture *out, Fault *fault) {
    return picture_in_shape(node->state, 0, out, fault);
}

static bool other_shape_picture(Node *node, Picture *out, Fault *fault) {
    return picture_in_shape(node->parent->state, node->entry.id, out, fault);
}

static QdName shape_name(const ModelTexture *shape) {
    QdName name;
    snprintf(name.text, sizeof name.text, "%dx%d-%s", shape->width, shape->height, dxt_name(shape->format));
    return name;
}

static void link_shapes(const Node *texture, const Shapes *shapes, size_t shown, Facts *facts) {
    for (size_t i = 0; i < shapes->count; i++)
        if (i != shown)
            facts_reference(facts,
                            arena_format(&facts->arena, "%s/%s", texture->path, shape_name(&shapes->shapes[i]).text));
}

static bool other_shape_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    Shapes shapes = shapes_of(node->parent->state);
    facts_text(facts, "compression", "%s", dxt_name(shapes.shapes[node->entry.id].format));
    link_shapes(node->parent, &shapes, node->entry.id, facts);
    return true;
}

static const Entry *texture_alias(Node *node, const char *name) {
    const QdObject *object = node->state;
    Shapes shapes = shapes_of(object);
    for (uint32_t i = 0; i < shapes.count && shapes.is_guessed; i++) {
        QdName spelt = shape_name(&shapes.shapes[i]);
        if (!text_same(spelt.text, name))
            continue;
        Entry entry = {arena_text(&node->arena, spelt.text), NULL, object->parts[0].stored_size, 0, i, KIND_PICTURE};
        return arena_copy(&node->arena, &entry, sizeof entry);
    }
    return NULL;
}

static bool texture_open_child(Node *node, Node *child, Fault *fault) {
    static const Format other_shape_format = {.name = "quantic-texture-guess",
                                              .title = "Texture in a guessed shape",
                                              KIND_PICTURE,
                                              .picture = other_shape_picture,
                                              .facts = other_shape_facts};
    if (child->entry.kind != KIND_PICTURE)
        return qd_object_open_part(node, child, fault);
    child->format = &other_shape_format;
    child->stored = qd_object_part(node->state, 0, fault);
    return child->stored != NULL;
}

static bool texture_facts(Node *node, Facts *facts, Fault *fault) {
    Shapes shapes = shapes_of(node->state);
    Buffer others = {0};
    link_shapes(node, &shapes, 0, facts);
    for (size_t i = 1; i < shapes.count; i++)
        buffer_format(&others, "%s%s", others.size ? ", " : "", shape_name(&shapes.shapes[i]).text);
    facts_text(facts, "compression", "%s", dxt_name(shapes.shapes[0].format));
    facts_number(facts, "levels", shapes.shapes[0].level_count);
    facts_text(facts, "shape", "%s", shapes.is_guessed ? "guessed from the sizes of its parts" : "given");
    if (others.size)
        facts_text(facts, "other_shapes", "%s", buffer_string(&others));
    buffer_free(&others);
    return qd_object_facts(node, facts, fault);
}

const Format qd_texture_format = {
    .name = "quantic-texture",
    .title = "Quantic Dream texture",
    .kind = KIND_PICTURE,
    .open = qd_object_open,
    .list = qd_object_list,
    .open_child = texture_open_child,
    .alias = texture_alias,
    .picture = texture_picture,
    .facts = texture_facts,
    .lint = qd_object_lint,
};

const Format *qd_texture_choose(const QdObject *object) {
    if (qd_object_data(object, QD_GIVES_DETROIT_TEXTURE))
        return qd_detroit_texture_choose(object);
    return shapes_of(object).count > 0 ? &qd_texture_format : NULL;
}
