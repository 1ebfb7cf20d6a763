/* Whole functions and chunks, and the listing that stands in for a function that is not understood. */
#include "quantic/formats/lua/decompile.h"
#include "quantic/formats/lua/decompile/decompiler.h"
#include "quantic/formats/lua/listing.h"

#include <string.h>

enum { WORK_FOR_ANY_CHUNK = 200000, WORK_PER_BYTE = 24, MOST_WORK = 40000000 };

static void put_parameters(Decompiler *d) {
    const LuaFunction *f = d->function;
    Buffer *out = d->source->out;
    buffer_u8(out, '(');
    for (int r = 0; r < f->parameter_count; r++)
        buffer_format(out, "%s%s", r ? ", " : "", variables_declare(d, r, variables_debug_local(d, r, 0, 0), "a"));
    if (f->vararg_flags)
        buffer_text(out, f->parameter_count ? ", ..." : "...");
    if (f->vararg_flags & LUA_VARARG_NEEDS_ARG)
        d->now.names[f->parameter_count] = "arg";
    buffer_text(out, ")\n");
}

/* The compiler makes each closure once, and text that repeats one could double with every level. */
static bool repeats_a_closure(const Decompiler *d) {
    bool *seen = NEW_ARRAY(bool, (size_t)d->function->function_count);
    bool repeats = false;
    for (int pc = 0; pc < d->function->code_count; pc++) {
        LuaInstruction i = decompiler_at(d, pc);
        if (i.op == OP_CLOSURE) {
            repeats |= seen[i.b];
            seen[i.b] = true;
        }
    }
    free(seen);
    return repeats;
}

static void put_stand_in(LuaSource *source, const LuaFunction *f) {
    lua_put_indent(source);
    buffer_text(source->out, "-- This function could not be decompiled. Its instructions:\n");
    lua_put_listing(source->out, f, source->indent * 2);
    source->work -= f->code_count;
    for (int i = 0; i < f->function_count; i++) {
        const char **upvalues = ARENA_NEW(&source->arena, const char *, f->functions[i].upvalue_count);
        for (int n = 0; n < f->functions[i].upvalue_count; n++)
            upvalues[n] = arena_format(&source->arena, "upvalue_%d", n);
        lua_put_indent(source);
        buffer_format(source->out, "do local function function_%d", i);
        lua_put_function(source, &f->functions[i], upvalues);
        buffer_text(source->out, " end\n");
    }
    lua_put_indent(source);
    buffer_text(source->out, "error(\"this function could not be decompiled\")\n");
}

static void put_body(LuaSource *source, const LuaFunction *f, const char *const *upvalues, bool is_main) {
    Decompiler *d = NEW(Decompiler);
    d->source = source;
    d->function = f;
    d->upvalues = upvalues;
    d->own_scope = source->scope.count;
    d->now.ceiling = -1;
    d->points = lua_flow(f, &source->work);
    variables_find_registers(d);
    if (!is_main)
        put_parameters(d);
    source->indent += !is_main;
    Progress *saved = progress_save(d);
    d->now.failed |= source->depth > DEEPEST_NESTING || repeats_a_closure(d);
    source->depth++;
    if (decompiler_ok(d))
        statements_put_body(d);
    if (!progress_settle(d, saved, decompiler_ok(d)))
        put_stand_in(source, f);
    source->depth--;
    source->indent -= !is_main;
    source->scope.count = d->own_scope;
    free(d->points);
    free(d);
}

void lua_put_function(LuaSource *source, const LuaFunction *function, const char *const *upvalues) {
    put_body(source, function, upvalues, false);
    lua_put_indent(source);
    buffer_text(source->out, "end");
}

static void gather_globals(LuaSource *source, const LuaFunction *f) {
    bool *seen = NEW_ARRAY(bool, (size_t)f->constant_count);
    for (int pc = 0; pc < f->code_count; pc = lua_instruction(f, pc).next) {
        LuaInstruction i = lua_instruction(f, pc);
        if ((i.op == OP_GETGLOBAL || i.op == OP_SETGLOBAL) && !seen[i.b]) {
            ARRAY_PUSH(&source->globals, (const char *)f->constants[i.b].string.data);
            seen[i.b] = true;
        }
    }
    free(seen);
    for (int i = 0; i < f->function_count; i++)
        gather_globals(source, &f->functions[i]);
}

bool lua_decompile(Bytes chunk, const char *path, Buffer *out, Fault *fault) {
    LuaSource source = {out, .work = MIN(WORK_FOR_ANY_CHUNK + WORK_PER_BYTE * (int64_t)chunk.size, MOST_WORK)};
    const LuaFunction *root = lua_chunk_read(chunk, path, &source.arena, fault);
    if (root) {
        gather_globals(&source, root);
        if (source.globals.count > 0)
            qsort(source.globals.items, source.globals.count, sizeof(char *), variables_compare_names);
        buffer_text(out, "");
        put_body(&source, root, NULL, true);
    }
    ARRAY_FREE(&source.globals);
    ARRAY_FREE(&source.scope);
    arena_free(&source.arena);
    return root != NULL;
}
