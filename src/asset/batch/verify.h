/* Decodes a node in every way that its format offers and throws the results away, to learn whether it is sound. */
#pragma once
#include "asset/batch/budget.h"
#include "asset/format.h"

/* Children are not visited. What is decoded is spent from the budget. */
bool node_verify(Node *node, Lint *lint, Budget *budget, Fault *fault);
/* Reads the node through if its parent keeps a checksum of it. */
bool node_verify_checksum(Node *node, Budget *budget, Fault *fault);
