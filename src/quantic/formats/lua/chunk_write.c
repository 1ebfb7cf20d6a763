#include "quantic/formats/lua/chunk.h"

#include "quantic/formats/order.h"

typedef struct {
    Buffer *out;
    LuaFlavour flavour;
} Writer;

LuaFlavour lua_host_flavour(void) {
    const uint16_t one = 1;
    return (LuaFlavour){.big_endian = *(const uint8_t *)&one == 0, .size_t_size = sizeof(size_t)};
}

static void put_int(const Writer *w, int64_t value) {
    qd_put_u32(w->out, w->flavour.big_endian, value);
}

static void put_string(const Writer *w, Bytes string) {
    size_t size = string.data ? string.size + 1 : 0;
    if (w->flavour.size_t_size == 4)
        put_int(w, (int64_t)size);
    else
        (w->flavour.big_endian ? buffer_u64be : buffer_u64le)(w->out, size);
    buffer_append(w->out, string.data, size);
}

static void put_constant(const Writer *w, const LuaConstant *constant) {
    buffer_u8(w->out, constant->kind);
    if (constant->kind == CONSTANT_BOOLEAN)
        buffer_u8(w->out, constant->number != 0);
    else if (constant->kind == CONSTANT_NUMBER)
        (w->flavour.big_endian ? buffer_f32be : buffer_f32le)(w->out, constant->number);
    else if (constant->kind == CONSTANT_STRING)
        put_string(w, constant->string);
}

static void put_debug_data(const Writer *w, const LuaFunction *f) {
    put_int(w, f->line_count);
    for (int i = 0; i < f->line_count; i++)
        put_int(w, f->lines[i]);
    put_int(w, f->local_count);
    for (int i = 0; i < f->local_count; i++) {
        put_string(w, f->locals[i].name);
        put_int(w, f->locals[i].start);
        put_int(w, f->locals[i].end);
    }
    put_int(w, f->upvalue_name_count);
    for (int i = 0; i < f->upvalue_name_count; i++)
        put_string(w, f->upvalue_names[i]);
}

static void put_function(const Writer *w, const LuaFunction *f) {
    put_string(w, w->flavour.stripped ? (Bytes){0} : f->source);
    put_int(w, f->first_line);
    put_int(w, f->last_line);
    const uint8_t counts[] = {f->upvalue_count, f->parameter_count, f->vararg_flags, f->stack_size};
    buffer_append(w->out, counts, sizeof counts);
    put_int(w, f->code_count);
    for (int i = 0; i < f->code_count; i++)
        put_int(w, f->code[i]);
    put_int(w, f->constant_count);
    for (int i = 0; i < f->constant_count; i++)
        put_constant(w, &f->constants[i]);
    put_int(w, f->function_count);
    for (int i = 0; i < f->function_count; i++)
        put_function(w, &f->functions[i]);
    put_debug_data(w, w->flavour.stripped ? &(LuaFunction){0} : f);
}

void lua_chunk_write(const LuaFunction *root, LuaFlavour flavour, Buffer *out) {
    const uint8_t header[] = {0, !flavour.big_endian, 4, flavour.size_t_size, 4, sizeof(float), 0};
    buffer_text(out, LUA_CHUNK_SIGNATURE);
    buffer_append(out, header, sizeof header);
    put_function(&(Writer){out, flavour}, root);
}
