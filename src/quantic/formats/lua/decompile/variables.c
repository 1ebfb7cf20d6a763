/* Which variable each register stands for, and its name. */
#include "quantic/formats/lua/decompile/decompiler.h"

#include <string.h>

/* Past this many locals, old variables are used again rather than new ones made. */
enum { MANY_LOCALS = 120, LONGEST_NAME = 100, WORK_PER_COPY = 8 };

static size_t progress_size(const Progress *progress) {
    return offsetof(Progress, pending) + (size_t)progress->top * sizeof(Pending);
}

Progress *progress_save(Decompiler *d) {
    d->source->work -= WORK_PER_COPY;
    d->now.text_size = d->source->out->size;
    d->now.scope_size = d->source->scope.count;
    d->now.made_names = d->source->made_names;
    return memcpy(memory_resize(NULL, 1, sizeof(Progress)), &d->now, progress_size(&d->now));
}

bool progress_settle(Decompiler *d, Progress *saved, bool keep) {
    if (!keep) {
        memcpy(&d->now, saved, progress_size(saved));
        buffer_truncate(d->source->out, saved->text_size);
        d->source->scope.count = saved->scope_size;
        d->source->made_names = saved->made_names;
    }
    free(saved);
    return keep;
}

LuaRegisters variables_needed(const Decompiler *d, int pc) {
    LuaRegisters needed = d->points[pc].live;
    lua_registers_join(&needed, &d->points[pc].shared);
    return needed;
}

/* Locals take registers in the order that they start, and give them back as they end. */
void variables_find_registers(Decompiler *d) {
    const LuaFunction *f = d->function;
    uint32_t ends[LUA_REGISTERS];
    int active = 0;
    d->local_registers = ARENA_NEW(&d->source->arena, int, (size_t)f->local_count);
    d->source->work -= f->local_count;
    for (int i = 0; i < f->local_count; i++) {
        while (active > 0 && ends[active - 1] <= f->locals[i].start && ends[active - 1] < MAX(f->locals[i].end, 1))
            active--;
        bool has_name = f->locals[i].name.size <= LONGEST_NAME && lua_is_identifier(f->locals[i].name);
        d->local_registers[i] = has_name ? active : NO_REGISTER;
        if (active < LUA_REGISTERS)
            ends[active++] = f->locals[i].end;
    }
}

const LuaLocal *variables_debug_local(Decompiler *d, int r, int by, int until) {
    const LuaFunction *f = d->function;
    d->source->work -= f->local_count / 64;
    for (int i = f->local_count; i-- > 0;)
        if (d->local_registers[i] == r && f->locals[i].start <= (uint32_t)by && f->locals[i].end >= (uint32_t)until)
            return &f->locals[i];
    return NULL;
}

int variables_compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool is_taken(LuaSource *source, const char *name) {
    source->work -= 1 + (int64_t)source->scope.count / 16;
    ARRAY_EACH (const char *const, seen, &source->scope) {
        if (strcmp(*seen, name) == 0)
            return true;
    }
    /* A function that takes `...` has a hidden local of this name. */
    return strcmp(name, "arg") == 0 ||
           (source->globals.count &&
            bsearch(&name, source->globals.items, source->globals.count, sizeof name, variables_compare_names));
}

const char *variables_declare(Decompiler *d, int r, const LuaLocal *local, const char *stem) {
    LuaSource *source = d->source;
    const char *name = local ? (const char *)local->name.data : NULL;
    for (int copy = 2; !name || (is_taken(source, name) && source->work >= 0); copy++)
        name = local ? arena_format(&source->arena, "%s_%d", (const char *)local->name.data, copy)
                     : arena_format(&source->arena, "%s%d", stem, ++source->made_names);
    ARRAY_PUSH(&source->scope, name);
    if (source->scope.count - d->own_scope > MOST_LOCALS)
        decompiler_fail(d);
    return d->now.names[r] = name;
}

void variables_forget(Decompiler *d, int r) {
    if (!lua_registers_have(&d->pinned, r) && d->source->scope.count - d->own_scope < MANY_LOCALS)
        d->now.names[r] = NULL;
}

void variables_declare_empty(Decompiler *d, const LuaRegisters *registers) {
    bool has_any = false;
    for (int r = 0; r < d->function->stack_size; r++) {
        if (!lua_registers_have(registers, r) || d->now.names[r])
            continue;
        if (!has_any)
            lua_put_indent(d->source);
        const LuaLocal *local = variables_debug_local(d, r, d->now.pc, d->now.pc);
        buffer_format(d->source->out, "%s%s", has_any ? ", " : "local ", variables_declare(d, r, local, "v"));
        has_any = true;
    }
    buffer_text(d->source->out, has_any ? "\n" : "");
}

static const LuaLocal *local_for(Decompiler *d, const Pending *pending, int r) {
    return variables_debug_local(d, r, MAX(d->now.pc, pending->made_at + 1), pending->made_at + 1);
}

/* Whether the registers all lack variables. If only some do, those get empty ones. */
static bool prepare_targets(Decompiler *d, const Pending *pending) {
    LuaRegisters targets = {0};
    bool are_new = true;
    for (int r = pending->first; r < pending->first + pending->count; r++) {
        const LuaLocal *local = local_for(d, pending, r);
        if (local && local->start > (uint32_t)pending->made_at &&
            !lua_registers_have(&d->points[pending->made_at].shared, r))
            variables_forget(d, r);
        are_new &= !d->now.names[r];
    }
    lua_registers_add_written(&targets,
                              (LuaInstruction){OP_LOADNIL, pending->first, .b = pending->first + pending->count - 1});
    if (!are_new)
        variables_declare_empty(d, &targets);
    return are_new;
}

/* A method that is not called at once is its object, and then a field of that. */
static void assign_method(Decompiler *d, const Pending *method) {
    variables_assign(d, &(Pending){method->value->left, method->first + 1, 1, method->made_at});
    const Expression *object =
        expression_new(d->source, (Expression){EXPRESSION_VARIABLE, .text = d->now.names[method->first + 1]});
    Expression field = {EXPRESSION_INDEX, .left = object, .right = method->value->right};
    variables_assign(d, &(Pending){expression_new(d->source, field), method->first, 1, method->made_at});
}

void variables_assign(Decompiler *d, const Pending *pending) {
    LuaSource *source = d->source;
    const Expression *value = pending->value;
    if (pending->count == 0 || (value->spreads && pending->count == 1)) {
        decompiler_fail(d);
        return;
    }
    if (value->kind == EXPRESSION_METHOD) {
        assign_method(d, pending);
        return;
    }
    bool are_new = prepare_targets(d, pending);
    bool is_function = value->kind == EXPRESSION_CLOSURE;
    lua_put_indent(source);
    buffer_format(source->out, "%s%s", are_new ? "local " : "", is_function ? "function " : "");
    for (int r = pending->first; r < pending->first + pending->count; r++)
        buffer_format(source->out, "%s%s", r > pending->first ? ", " : "",
                      are_new ? variables_declare(d, r, local_for(d, pending, r), is_function ? "f" : "v")
                              : d->now.names[r]);
    if (is_function) {
        lua_put_function(source, value->function, value->upvalues);
    } else if (!are_new || value->kind != EXPRESSION_CONSTANT || value->constant.kind != CONSTANT_NIL) {
        buffer_text(source->out, " = ");
        expression_put(source, value);
    }
    buffer_u8(source->out, '\n');
}
