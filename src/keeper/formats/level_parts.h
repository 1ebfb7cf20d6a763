/* What the files that read a level share. */
#pragma once
#include "base/reader.h"
#include "keeper/formats/level.h"

/* The name of the file beside `node` that differs only in its extension. Free it. */
char *keeper_part_name(const Node *node, const char *extension);
/* That file, or NULL. */
Node *keeper_part(Node *node, const char *extension);
bool keeper_has_part(Node *node, const char *extension);

/* A reader over a node, for as long as the node lives. */
bool keeper_reader(Node *node, Reader *out, Fault *fault);

/* The binary lists. A count is trusted only as far as the file is long. */
bool level_read_things(Level *level, Reader *r);
bool level_read_action_points(Level *level, Reader *r);
bool level_read_lights(Level *level, Reader *r);

/* Any of KeeperFX's three text lists. */
bool level_read_text_list(Level *level, Node *file, Fault *fault);

/* Of a thing, in either kind of list. */
Owner level_thing_owner(int stored);
