#include "quantic/formats/storyboard.h"

#include "quantic/formats/order.h"

#include <inttypes.h>
#include <string.h>

enum { NESTED_HEADER_SIZE = 21, SMALLEST_RULE = 12 };

static bool nested_object_follows(const Reader *r, uint32_t type) {
    return reader_ok(r) && reader_left(r) >= NESTED_HEADER_SIZE && r->data[r->pos] == 1 &&
           qd_load_u32(r->data + r->pos + 1, r->big_endian) == type;
}

/* The type settles the layout; the tag is spelt in two ways by those who have seen it. */
static void enter_nested_object(Reader *r, uint32_t type) {
    if (!nested_object_follows(r, type))
        reader_fail(r, "a %s should start here", qd_type_name(type).text);
    reader_skip(r, NESTED_HEADER_SIZE);
}

static void read_story_element(Reader *r, Arena *arena, QdStoryElement *element) {
    enter_nested_object(r, QD_TYPE_STORYBOARD_ELEMENT);
    reader_skip(r, 4);
    uint32_t count = reader_u32(r);
    if (!reader_has(r, count, sizeof(uint32_t)))
        return;
    uint32_t *scenes = ARENA_NEW(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        scenes[i] = reader_u32(r);
    *element = (QdStoryElement){scenes, count};
}

static QdSceneElement read_scene_element(Reader *r) {
    enter_nested_object(r, QD_TYPE_STORYBOARD_SCENE_ELEMENT);
    QdSceneElement element = {.scene = qd_read_ref(r)};
    qd_read_sized(r); /* label */
    qd_read_sized(r); /* preload message */
    element.zone = qd_read_ref(r);
    qd_read_sized(r); /* stop message */
    return element;
}

static void read_scene(Reader *r, QdObject *object, QdScene *scene) {
    enter_nested_object(r, QD_TYPE_STORYBOARD_SCENE);
    scene->label = qd_read_text(r, object);
    scene->save_label = qd_read_text(r, object);
    scene->call = qd_read_text(r, object);
    reader_skip(r, 8);
    /* No field is known to count the elements. */
    ARRAY(QdSceneElement) elements = {0};
    while (nested_object_follows(r, QD_TYPE_STORYBOARD_SCENE_ELEMENT))
        ARRAY_PUSH(&elements, read_scene_element(r));
    scene->elements = arena_copy(object->arena, elements.items, elements.count * sizeof(QdSceneElement));
    scene->element_count = elements.count;
    ARRAY_FREE(&elements);
}

const void *qd_read_storyboard(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdStoryboard board = {.element_count = qd_read_count(r, NESTED_HEADER_SIZE)};
    QdStoryElement *elements = ARENA_NEW(object->arena, QdStoryElement, board.element_count);
    for (size_t i = 0; i < board.element_count; i++)
        read_story_element(r, object->arena, &elements[i]);
    board.scene_count = qd_read_count(r, NESTED_HEADER_SIZE);
    QdScene *scenes = ARENA_NEW(object->arena, QdScene, board.scene_count);
    for (size_t i = 0; i < board.scene_count; i++)
        read_scene(r, object, &scenes[i]);
    board.elements = elements;
    board.scenes = scenes;
    return arena_copy(object->arena, &board, sizeof board);
}

const void *qd_read_story_rules(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdStoryRules story = {.title = qd_read_text(r, object)};
    story.count = qd_read_count(r, SMALLEST_RULE);
    QdStoryRule *rules = ARENA_NEW(object->arena, QdStoryRule, story.count);
    for (size_t i = 0; i < story.count; i++) {
        rules[i].from = reader_i32(r);
        rules[i].to = reader_i32(r);
        rules[i].condition = qd_read_text(r, object);
    }
    story.rules = rules;
    return arena_copy(object->arena, &story, sizeof story);
}

const void *qd_read_title(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdTitle title = {.title = qd_read_text(r, object)};
    title.cover = qd_read_text(r, object);
    return arena_copy(object->arena, &title, sizeof title);
}

const QdStoryboard *qd_storyboard_of(const QdObject *object, Fault *fault) {
    const QdStoryboard *board = qd_object_data(object, "storyboard");
    Bytes bytes;
    if (board || !object->is_member || !node_bytes(object->node, &bytes, fault))
        return board;
    Reader r = reader_over(bytes, object->node->path, fault);
    r.big_endian = object->big_endian;
    for (; reader_left(&r) >= QD_TAG_SIZE + 4; r.pos++) {
        const uint8_t *at = r.data + r.pos;
        if (memcmp(at, "STORYBRD", QD_TAG_SIZE) == 0 && qd_load_u32(at + QD_TAG_SIZE, r.big_endian) == 1) {
            reader_skip(&r, QD_TAG_SIZE + 4);
            board = qd_read_storyboard(&r, object->node->state, 1);
            return reader_ok(&r) ? board : NULL;
        }
    }
    return NULL;
}

static void describe_scene(const QdScene *scene, size_t index, Buffer *out) {
    buffer_format(out, "scene %zu %s\n", index, scene->label);
    for (const QdSceneElement *e = scene->elements; e < scene->elements + scene->element_count; e++)
        buffer_format(out, " %" PRIu32 ":%" PRIu32 " in zone %" PRIu32 ":%" PRIu32 "\n", e->scene.type, e->scene.id,
                      e->zone.type, e->zone.id);
}

static bool describe(Node *node, Buffer *out, Fault *fault) {
    const QdStoryboard *board = qd_storyboard_of(node->state, fault);
    for (size_t i = 0; board && i < board->element_count; i++) {
        buffer_format(out, "element %zu scenes", i);
        for (size_t j = 0; j < board->elements[i].count; j++)
            buffer_format(out, " %" PRIu32, board->elements[i].scenes[j]);
        buffer_u8(out, '\n');
    }
    for (size_t i = 0; board && i < board->scene_count; i++)
        describe_scene(&board->scenes[i], i, out);
    const QdStoryRules *story = qd_object_data(node->state, "story rules");
    for (size_t i = 0; story && i < story->count; i++) {
        const QdStoryRule *rule = &story->rules[i];
        buffer_format(out, "rule %" PRId32 " to %" PRId32 "%s%s\n", rule->from, rule->to,
                      *rule->condition ? " if " : "", rule->condition);
    }
    if (!board)
        buffer_text(out, "layout not known\n");
    return !fault->failed;
}

const Format qd_storyboard_format = {
    .name = "storyboard", .title = "Quantic Dream storyboard", .kind = KIND_TEXT, QD_OBJECT_FORMAT, .text = describe};
