/* Where GOG, Steam, Origin, Heroic and Wine keep games. */
#pragma once
#include "base/arena.h"
#include "base/array.h"

typedef ARRAY(const char *) Paths;

/* Adds the folders there whose names suggest one of our games. Nothing inside them is read. */
void stores_list_folders(Arena *arena, Paths *out);
/* The values under that key. Steam's lists and Heroic's JSON both give a quoted key and then its quoted value. */
void stores_read_list(Bytes list, const char *key, Arena *arena, Paths *out);
