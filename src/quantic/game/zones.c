#include "quantic/game/zones.h"

#include "base/log.h"
#include "quantic/formats/script.h"
#include "quantic/game/story.h"

static size_t find_ref(const QdRefs *refs, QdRef ref) {
    size_t at = 0;
    while (at < refs->count && !qd_ref_same(refs->items[at], ref))
        at++;
    return at;
}

static bool lists(const QdRefs *refs, QdRef ref) {
    return find_ref(refs, ref) < refs->count;
}

static int compare_refs(const void *a, const void *b) {
    uint64_t left = qd_ref_key(*(const QdRef *)a);
    uint64_t right = qd_ref_key(*(const QdRef *)b);
    return (left > right) - (left < right);
}

/* The view loads things too, so neither they nor the order of loading may count. */
static void add_new_scripted(QdStory *story, QdRefs *out) {
    size_t first = out->count;
    qd_registry_unload(story->registry, (QdRef){0});
    for (size_t i = 0; i < qd_registry_count(story->registry); i++) {
        const QdObject *object = qd_registry_at(story->registry, i);
        if (object->node->format == &qd_scripted_format && !lists(&story->zones.lasting, object->ref) &&
            !lists(out, object->ref))
            ARRAY_PUSH(out, object->ref);
    }
    if (out->count > first)
        qsort(out->items + first, out->count - first, sizeof(QdRef), compare_refs);
}

static void run_scripts_of(QdStory *story, QdRef ref) {
    const QdObject *object = qd_registry_get(story->registry, ref);
    if (!object)
        return;
    /* A script may unload its own zone. */
    Node *node = node_retain(object->node);
    QdScripts scripts = {0};
    Fault fault = {0};
    if (!qd_find_scripts(object, &scripts, &fault))
        log_warning("%s", fault.message);
    ARRAY_EACH (const Bytes, script, &scripts)
        qd_sandbox_run(&story->sandbox, *script, qd_ref_name(ref).text);
    ARRAY_FREE(&scripts);
    node_release(node);
}

void qd_zones_boot(QdStory *story) {
    QdZones *zones = &story->zones;
    Node *manager = qd_open_game_manager(story->set, &zones->manager);
    if (!manager)
        return;
    qd_registry_adopt(story->registry, zones->manager, manager);
    node_release(manager);
    if (!qd_registry_load(story->registry, zones->manager))
        return;
    const QdObject *object = qd_registry_get(story->registry, zones->manager);
    for (size_t i = 0; i < object->reference_count; i++)
        if (object->references[i].type == QD_TYPE_LOADING_ZONE)
            qd_registry_load(story->registry, object->references[i]);
    ARRAY_PUSH(&zones->lasting, zones->manager);
    add_new_scripted(story, &zones->lasting);
}

void qd_zones_run_lasting_scripts(QdStory *story) {
    ARRAY_EACH (const QdRef, ref, &story->zones.lasting)
        run_scripts_of(story, *ref);
}

bool qd_zones_has(const QdStory *story, QdRef root) {
    return lists(&story->zones.loaded, root);
}

void qd_zones_load(QdStory *story, QdRef root) {
    if (story->registry && !qd_zones_has(story, root) && qd_registry_load(story->registry, root))
        ARRAY_PUSH(&story->zones.loaded, root);
}

void qd_zones_unload(QdStory *story, QdRef root) {
    if (!qd_zones_has(story, root))
        return;
    ARRAY_REMOVE(&story->zones.loaded, find_ref(&story->zones.loaded, root));
    qd_registry_unload(story->registry, root);
}

void qd_zones_unload_scene(QdStory *story) {
    while (story->zones.loaded.count > 0)
        qd_zones_unload(story, story->zones.loaded.items[0]);
    story->zones.run.count = 0;
}

void qd_zones_run_scripts(QdStory *story) {
    QdRefs *run = &story->zones.run;
    size_t first = run->count;
    if (story->registry)
        add_new_scripted(story, run);
    for (size_t i = first; i < run->count; i++)
        run_scripts_of(story, run->items[i]);
}

void qd_zones_free(QdZones *zones) {
    ARRAY_FREE(&zones->lasting);
    ARRAY_FREE(&zones->loaded);
    ARRAY_FREE(&zones->run);
}
