#include "quantic/formats/registry.h"

#include "base/hash.h"
#include "base/log.h"
#include "quantic/formats/archive/container.h"
#include "quantic/formats/archive/set.h"

#include <string.h>

typedef struct {
    QdRef ref;
    Node *node;             /* NULL when absent, or for a member that nothing has asked for yet */
    Node *container;        /* a loaded one that lists it; borrowed from that container's slot */
    const QdObject *object; /* NULL for a container too */
    bool tried, warned, reached;
} Slot;

typedef ARRAY(QdRef) Refs;

struct QdRegistry {
    Node *set_node;
    QdSet *set;
    ARRAY(Slot) slots;
    ARRAY(uint32_t) table; /* open addressing: a slot's index plus one, or 0 */
    ARRAY(const QdObject *) objects;
    Refs roots;
    Fault damage;
};

static uint32_t *cell_for(const QdRegistry *registry, QdRef ref) {
    size_t mask = registry->table.count - 1;
    for (size_t at = (size_t)hash_add(0, qd_ref_key(ref));; at++) {
        uint32_t *cell = &registry->table.items[at & mask];
        if (*cell == 0 || qd_ref_same(registry->slots.items[*cell - 1].ref, ref))
            return cell;
    }
}

static void rebuild_table(QdRegistry *registry) {
    size_t size = 64;
    while (size < registry->slots.count * 4)
        size *= 2;
    registry->table.count = 0;
    ARRAY_RESIZE(&registry->table, size);
    for (uint32_t i = 0; i < registry->slots.count; i++)
        *cell_for(registry, registry->slots.items[i].ref) = i + 1;
}

/* Valid until the next call. */
static Slot *slot_for(QdRegistry *registry, QdRef ref) {
    if (registry->slots.count * 2 >= registry->table.count)
        rebuild_table(registry);
    uint32_t *cell = cell_for(registry, ref);
    if (*cell == 0) {
        ARRAY_ADD(&registry->slots)->ref = ref;
        *cell = (uint32_t)registry->slots.count;
    }
    return &registry->slots.items[*cell - 1];
}

/* Takes the node. */
static void fill_slot(QdRegistry *registry, QdRef ref, Node *node, Fault *fault) {
    bool is_container = ref.type == QD_TYPE_DATA_CONTAINER;
    const QdContainer *container = node && is_container ? qd_container_of(node, fault) : NULL;
    const QdObject *object = node && !is_container ? qd_object_of(node, fault) : NULL;
    if (!container && !object) {
        node_release(node);
        node = NULL;
    }
    Slot *slot = slot_for(registry, ref);
    *slot = (Slot){ref, node, slot->container, object, .tried = true, .warned = fault->failed};
    if (fault->failed) {
        log_warning("%s", fault->message);
        registry->damage = *fault;
    }
    if (object)
        ARRAY_PUSH(&registry->objects, object);
    for (size_t i = 0; container && i < container->members.count; i++)
        slot_for(registry, container->members.items[i].ref)->container = node;
}

/* Entries come before members, since a container lists a streamed entry by an empty stand-in. */
static Node *open_node(QdRegistry *registry, QdRef ref, Fault *fault) {
    QdPlace place;
    if (qd_locate_entry(registry->set, ref, &place))
        return qd_set_open_row(place.set, place.row, fault);
    if (!slot_for(registry, ref)->container && qd_locate(registry->set, ref, &place)) {
        Slot *holder = slot_for(registry, place.row->ref);
        if (holder->node || holder->warned) {
            /* Another set's container has the same id, so this one is kept alive by its member alone. */
            return qd_follow(registry->set_node, ref);
        }
        fill_slot(registry, place.row->ref, qd_set_open_row(place.set, place.row, fault), fault);
        *fault = (Fault){0};
    }
    Node *container = slot_for(registry, ref)->container;
    return container ? qd_container_open_member(container, ref, fault) : NULL;
}

static Slot *fetch(QdRegistry *registry, QdRef ref, bool warn) {
    if (!slot_for(registry, ref)->tried) {
        Fault fault = {0};
        Node *node = open_node(registry, ref, &fault);
        fill_slot(registry, ref, node, &fault);
    }
    Slot *slot = slot_for(registry, ref);
    if (warn && !slot->node && !slot->warned) {
        log_warning("%s: %s is referred to, but is in none of the game's sets", registry->set_node->path,
                    qd_ref_name(ref).text);
        slot->warned = true;
    }
    return slot;
}

const QdObject *qd_registry_get(QdRegistry *registry, QdRef ref) {
    return !registry || qd_ref_is_none(ref) ? NULL : fetch(registry, ref, true)->object;
}

const QdObject *qd_registry_try(QdRegistry *registry, QdRef ref) {
    return !registry || qd_ref_is_none(ref) ? NULL : fetch(registry, ref, false)->object;
}

static void queue_references(const Slot *slot, Refs *queue) {
    for (size_t i = 0; slot->object && i < slot->object->reference_count; i++)
        ARRAY_PUSH(queue, slot->object->references[i]);
    const QdContainer *container = slot->node && !slot->object ? slot->node->state : NULL;
    for (size_t i = 0; container && i < container->members.count; i++)
        ARRAY_PUSH(queue, container->members.items[i].ref);
}

/* A storyboard refers to every scene of the game, and each of those must wait for its own zone. */
static bool leads_on(QdRef ref) {
    return ref.type != QD_TYPE_LOADING_ZONE && ref.type != QD_TYPE_STORYBOARD;
}

/* Loads and marks all that the roots reach, breadth first, so that a long chain needs no stack. */
static void reach_from_roots(QdRegistry *registry) {
    ARRAY_EACH (Slot, slot, &registry->slots)
        slot->reached = false;
    Refs queue = {0};
    ARRAY_EACH (const QdRef, root, &registry->roots) {
        Slot *slot = fetch(registry, *root, true);
        slot->reached = true;
        queue_references(slot, &queue);
    }
    for (size_t next = 0; next < queue.count; next++) {
        QdRef ref = queue.items[next];
        Slot *slot = qd_ref_is_none(ref) ? NULL : fetch(registry, ref, true);
        if (slot && !slot->reached && leads_on(ref))
            queue_references(slot, &queue);
        if (slot)
            slot->reached = true;
    }
    ARRAY_FREE(&queue);
}

bool qd_registry_load(QdRegistry *registry, QdRef root) {
    if (qd_ref_is_none(root) || !fetch(registry, root, true)->node)
        return false;
    ARRAY_PUSH(&registry->roots, root);
    reach_from_roots(registry);
    return true;
}

static void forget_unreached(QdRegistry *registry) {
    size_t kept = 0;
    for (size_t i = 0; i < registry->objects.count; i++)
        if (slot_for(registry, registry->objects.items[i]->ref)->reached)
            registry->objects.items[kept++] = registry->objects.items[i];
    registry->objects.count = kept;

    kept = 0;
    ARRAY_EACH (Slot, slot, &registry->slots) {
        if (slot->reached || slot->warned)
            registry->slots.items[kept++] = (Slot){slot->ref, slot->node, NULL, slot->object, true, slot->warned, true};
        else
            node_release(slot->node);
    }
    registry->slots.count = kept;
    rebuild_table(registry);
}

void qd_registry_unload(QdRegistry *registry, QdRef root) {
    for (size_t i = registry->roots.count; i-- > 0;)
        if (qd_ref_same(registry->roots.items[i], root))
            ARRAY_REMOVE(&registry->roots, i);
    reach_from_roots(registry);
    forget_unreached(registry);
}

void qd_registry_adopt(QdRegistry *registry, QdRef ref, Node *node) {
    Fault fault = {0};
    if (!slot_for(registry, ref)->tried)
        fill_slot(registry, ref, node_retain(node), &fault);
}

void qd_registry_take_damage(QdRegistry *registry, Fault *out) {
    if (registry && registry->damage.failed) {
        *out = registry->damage;
        registry->damage.failed = false;
    }
}

size_t qd_registry_count(const QdRegistry *registry) {
    return registry->objects.count;
}

const QdObject *qd_registry_at(const QdRegistry *registry, size_t index) {
    return registry->objects.items[index];
}

QdRegistry *qd_registry_open(Node *node, Fault *fault) {
    QdSet *set = qd_set_of(node, fault);
    if (!set)
        return NULL;
    QdRegistry *registry = NEW(QdRegistry);
    registry->set = set;
    registry->set_node = node_retain(set->node);
    rebuild_table(registry);
    /* What a member refers to is most often beside it, which spares reading every container's list. */
    Node *container = qd_container_around(node);
    if (container)
        qd_registry_adopt(registry, (QdRef){QD_TYPE_DATA_CONTAINER, container->entry.id}, container);
    return registry;
}

void qd_registry_close(QdRegistry *registry) {
    if (!registry)
        return;
    ARRAY_EACH (Slot, slot, &registry->slots)
        node_release(slot->node);
    node_release(registry->set_node);
    ARRAY_FREE(&registry->slots);
    ARRAY_FREE(&registry->table);
    ARRAY_FREE(&registry->objects);
    ARRAY_FREE(&registry->roots);
    free(registry);
}
