/* The loaded communicators of one game, by type and id, across all its BigFile sets. What is missing or damaged is
 * warned of once and then treated as absent. */
#pragma once
#include "quantic/formats/object.h"

typedef struct QdRegistry QdRegistry;

/* `node` is a set's index or anything below one. Cheap enough to open for one export. */
QdRegistry *qd_registry_open(Node *node, Fault *fault);
/* Accepts NULL. */
void qd_registry_close(QdRegistry *registry);

/* Loads the one object if need be. NULL when absent, or with no registry. Valid until anything is unloaded. */
const QdObject *qd_registry_get(QdRegistry *registry, QdRef ref);
/* The same with no warning, for something optional. */
const QdObject *qd_registry_try(QdRegistry *registry, QdRef ref);

/* Loads a root and all it references, a container's members included. Zones met on the way are registered, but what
 * they hold waits until they are loaded themselves. False when the root is absent. */
bool qd_registry_load(QdRegistry *registry, QdRef root);
/* Forgets a root, and every object that no other root reaches. */
void qd_registry_unload(QdRegistry *registry, QdRef root);
/* Registers an entry that no index names, as one found by scanning. */
void qd_registry_adopt(QdRegistry *registry, QdRef ref, Node *node);

/* Hands over the latest failure to load, if there has been one since the last call. */
void qd_registry_take_damage(QdRegistry *registry, Fault *out);

/* The loaded objects in the order they came. */
size_t qd_registry_count(const QdRegistry *registry);
const QdObject *qd_registry_at(const QdRegistry *registry, size_t index);
