/* What the files of the asset tree share. Nothing outside this folder includes it. */
#pragma once
#include "asset/format.h"

/* Zeroing a whole Fault is a good part of the time that a long list takes for each entry. */
static inline Fault *tree_fresh_fault(Fault *fault) {
    fault->failed = false;
    return fault;
}

/* Holds one reference, and retains the parent if there is one. */
Node *tree_new_node(const Catalog *catalog, Node *parent, const char *path, const Entry *entry);
/* Makes the node stand for the real file or folder at its path. */
bool tree_attach_to_system(Node *node, Fault *fault);
/* Passes on, and remembers, a failure to open or list the node. Always false. */
bool tree_remember_failure(Node *node, const Fault *failure, Fault *fault);
