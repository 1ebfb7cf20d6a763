/* Where GOG, Steam, Origin, Heroic and Wine keep games. */
#pragma once
#include "base/arena.h"
#include "base/array.h"

typedef ARRAY(const char *) Paths;

/* Adds the folders there whose names suggest one of our games. Nothing inside them is read. */
void stores_list_folders(Arena *arena, Paths *out);
