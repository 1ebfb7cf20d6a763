/* Puts a model together from a communicator and all that it leads to: a mesh, an entity, a catalog, an area or a
 * character. What is missing is warned of and left out. The model owes nothing to the registry afterwards. */
#pragma once
#include "asset/model.h"
#include "quantic/formats/registry.h"

/* NULL on a fault. */
Model *qd_assemble(QdRegistry *registry, const QdObject *root, Fault *fault);

extern const Format qd_model_format;
