/* What every communicator shows in the asset tree: its parts, its chunks and its references. */
#include "quantic/formats/archive/set.h"
#include "quantic/formats/layouts.h"

#include <inttypes.h>
#include <stdio.h>

void qd_object_prepare(Node *node, QdObject object) {
    object.node = node;
    object.arena = &node->arena;
    node->state = arena_copy(&node->arena, &object, sizeof object);
    node->format = qd_format_of_object(node->state);
}

bool qd_object_list(Node *node, Fault *fault) {
    (void)fault;
    const QdObject *object = node->state;
    for (uint32_t i = 0; i < object->part_count; i++) {
        const char *name = arena_format(&node->arena, "%" PRIu32, i);
        node_add_entry(node, (Entry){.name = name, .size = object->parts[i].stored_size, .id = i, .kind = KIND_DATA});
    }
    return true;
}

static bool name_owner(Node *part, Facts *facts, Fault *fault) {
    (void)fault;
    facts_text(facts, "part_of", "%s", qd_ref_name(((const QdObject *)part->parent->state)->ref).text);
    return true;
}

bool qd_object_open_part(Node *node, Node *child, Fault *fault) {
    static const Format part_format = {.name = "part", .title = "Bulk part", .kind = KIND_DATA, .facts = name_owner};
    child->stored = qd_object_stored_part(node->state, child->entry.id, child->path, fault);
    child->format = &part_format;
    return child->stored != NULL;
}

static QdName chunk_name(const QdChunk *chunk) {
    int length = QD_TAG_SIZE;
    while (chunk->tag[length - 1] == ' ')
        length--;
    QdName name;
    snprintf(name.text, sizeof name.text, "%.*s version %" PRIu32, length, chunk->tag, chunk->version);
    return name;
}

static void add_chunk_facts(const QdObject *object, Facts *facts) {
    static const char *const origins[] = {[QD_LAYOUT_RETAIL] = "retail",
                                          [QD_LAYOUT_PARTIAL] = "retail, known in part",
                                          [QD_LAYOUT_OURS] = "our own layout"};
    Buffer text = {0};
    for (const QdChunk *chunk = object->chunks; chunk < object->chunks + object->chunk_count; chunk++)
        buffer_format(&text, "%s%s (%s)", text.size ? ", " : "", chunk_name(chunk).text,
                      chunk->layout ? origins[chunk->layout->origin] : "layout not known");
    facts_text(facts, "chunks", "%s", text.size ? buffer_string(&text) : "none");
    buffer_free(&text);
}

static void name_single_sourced(const QdObject *object, Facts *facts) {
    Buffer text = {0};
    for (const QdChunk *chunk = object->chunks; chunk < object->chunks + object->chunk_count; chunk++)
        if (chunk->layout && chunk->layout->origin != QD_LAYOUT_OURS && !chunk->layout->has_two_sources)
            buffer_format(&text, "%s%s", text.size ? ", " : "", chunk_name(chunk).text);
    if (text.size)
        facts_text(facts, "one_source_only", "%s", buffer_string(&text));
    buffer_free(&text);
}

/* Returns false when the target is nowhere in the game. */
static bool add_reference(QdSet *set, QdRef ref, Facts *facts) {
    QdPlace place;
    if (!set || !qd_locate(set, ref, &place))
        return false;
    char *path = memory_format("%s/%s%s%s", place.set->node->path, qd_ref_name(place.row->ref).text,
                               place.is_member ? "/" : "", place.is_member ? qd_ref_name(ref).text : "");
    facts_reference(facts, path);
    free(path);
    return true;
}

bool qd_object_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    const QdObject *object = node->state;
    facts_text(facts, "communicator", "%s", qd_ref_name(object->ref).text);
    add_chunk_facts(object, facts);
    name_single_sourced(object, facts);
    if (object->part_count)
        facts_number(facts, "parts", (double)object->part_count);

    Fault stands_alone = {0};
    QdSet *set = qd_set_of(node, &stands_alone);
    Buffer missing = {0};
    for (size_t i = 0; i < object->reference_count; i++)
        if (!qd_ref_is_none(object->references[i]) && !add_reference(set, object->references[i], facts))
            buffer_format(&missing, "%s%s", missing.size ? ", " : "", qd_ref_name(object->references[i]).text);
    if (missing.size)
        facts_text(facts, "missing_references", "%s", buffer_string(&missing));
    buffer_free(&missing);
    return true;
}

bool qd_object_lint(Node *node, Lint *lint, Fault *fault) {
    (void)fault;
    const QdObject *object = node->state;
    for (const QdChunk *chunk = object->chunks; chunk < object->chunks + object->chunk_count; chunk++)
        if (!chunk->layout || chunk->layout->origin == QD_LAYOUT_OURS)
            (chunk->layout ? lint->ours : lint->unknown)(lint, chunk_name(chunk).text);
    if (object->chunk_count == 0 && !object->is_member)
        lint->unknown(lint, arena_format(&node->arena, "%s without chunks", qd_type_name(object->ref.type).text));
    return true;
}
