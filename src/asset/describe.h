/* Gathers what `info` and the browser say of a node: sizes and rates from its decoders, then its format's own facts. */
#pragma once
#include "asset/format.h"

typedef enum {
    DESCRIBE_QUICK, /* leaves out what only decoding to the end would tell, such as an Ogg file's exact length */
    DESCRIBE_FULL,
} DescribeEffort;

/* Adds `kind`, `format`, `size` and so on. On a fault the facts found so far remain. */
bool node_describe(Node *node, DescribeEffort effort, Facts *facts, Fault *fault);
