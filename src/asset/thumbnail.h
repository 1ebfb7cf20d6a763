/* A small picture that stands for a node. */
#pragma once
#include "asset/format.h"

/* The node's picture, or the brightest of a movie's early frames, shrunk if need be to that side. False if there is
 * none to be had. Free `out` either way. */
bool node_thumbnail(Node *node, int longest_side, Picture *out);
