#include "quantic/formats/lua/decompile.h"

#include "quantic/formats/lua/listing.h"

static void put_function(Buffer *out, const LuaFunction *function, int indent) {
    lua_put_listing(out, function, indent);
    for (int i = 0; i < function->function_count; i++)
        put_function(out, &function->functions[i], indent + 2);
}

bool lua_decompile(Bytes chunk, const char *path, Buffer *out, Fault *fault) {
    Arena arena = {0};
    const LuaFunction *root = lua_chunk_read(chunk, path, &arena, fault);
    if (root)
        put_function(out, root, 0);
    arena_free(&arena);
    return root != NULL;
}
