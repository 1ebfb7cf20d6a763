#include "quantic/formats/lua/chunk.h"

#include "base/limits.h"
#include "base/reader.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { VERSION_5_1 = 0x51, SMALLEST_FUNCTION = 40, DEEPEST_FUNCTION = LIMIT_SCRIPT_DEPTH - 10 };

typedef struct {
    Reader r;
    Arena *arena;
    unsigned int_size, size_t_size, number_size;
    bool verifies;
} Parser;

bool lua_is_chunk(Bytes bytes) {
    return bytes.size >= 4 && memcmp(bytes.data, LUA_CHUNK_SIGNATURE, 4) == 0;
}

static uint64_t read_word(Parser *p, unsigned size) {
    return size == 8 ? reader_u64(&p->r) : reader_u32(&p->r);
}

static uint32_t read_int(Parser *p) {
    return (uint32_t)read_word(p, p->int_size);
}

static int read_count(Parser *p, size_t smallest_item) {
    uint64_t count = read_word(p, p->int_size);
    return reader_has(&p->r, count, smallest_item) ? (int)count : 0;
}

static Bytes read_string(Parser *p) {
    uint64_t size = read_word(p, p->size_t_size);
    if (size == 0 || !reader_has(&p->r, size, 1))
        return (Bytes){0};
    return (Bytes){arena_copy(p->arena, reader_take(&p->r, (size_t)size), (size_t)size - 1), (size_t)size - 1};
}

/* Lua follows a name without looking whether it is there. */
static Bytes read_name(Parser *p) {
    Bytes name = read_string(p);
    return name.data ? name : (Bytes){(const uint8_t *)"", 0};
}

static float read_number(Parser *p) {
    if (p->number_size == sizeof(float))
        return reader_f32(&p->r);
    double number = reader_f64(&p->r);
    return fabs(number) > FLT_MAX ? (number < 0 ? -INFINITY : INFINITY) : (float)number;
}

static void read_constant(Parser *p, LuaConstant *constant) {
    constant->kind = reader_u8(&p->r);
    switch (constant->kind) {
    case CONSTANT_NIL: break;
    case CONSTANT_BOOLEAN: constant->number = reader_u8(&p->r) ? 1.0F : 0.0F; break;
    case CONSTANT_NUMBER: constant->number = read_number(p); break;
    case CONSTANT_STRING: constant->string = read_name(p); break;
    default: reader_fail(&p->r, "unknown kind %d of Lua constant", (int)constant->kind);
    }
}

static void read_debug_data(Parser *p, LuaFunction *f) {
    f->line_count = read_count(p, p->int_size);
    f->lines = ARENA_NEW(p->arena, uint32_t, (size_t)f->line_count);
    for (int i = 0; i < f->line_count; i++)
        f->lines[i] = read_int(p);
    f->local_count = read_count(p, p->size_t_size + 2 * p->int_size);
    f->locals = ARENA_NEW(p->arena, LuaLocal, (size_t)f->local_count);
    for (int i = 0; i < f->local_count; i++) {
        f->locals[i].name = read_name(p);
        f->locals[i].start = read_int(p);
        f->locals[i].end = read_int(p);
    }
    f->upvalue_name_count = read_count(p, p->size_t_size);
    f->upvalue_names = ARENA_NEW(p->arena, Bytes, (size_t)f->upvalue_name_count);
    for (int i = 0; i < f->upvalue_name_count; i++)
        f->upvalue_names[i] = read_name(p);
}

static void read_code_and_constants(Parser *p, LuaFunction *f) {
    f->code_count = read_count(p, sizeof(uint32_t));
    f->code = ARENA_NEW(p->arena, uint32_t, (size_t)f->code_count);
    for (int i = 0; i < f->code_count; i++)
        f->code[i] = reader_u32(&p->r);
    f->constant_count = read_count(p, 1);
    f->constants = ARENA_NEW(p->arena, LuaConstant, (size_t)f->constant_count);
    for (int i = 0; i < f->constant_count; i++)
        read_constant(p, &f->constants[i]);
}

static void read_function(Parser *p, LuaFunction *f, int depth) {
    if (depth > DEEPEST_FUNCTION)
        reader_fail(&p->r, "Lua functions are nested over the limit of %d deep", DEEPEST_FUNCTION);
    f->source = read_string(p);
    f->first_line = read_int(p);
    f->last_line = read_int(p);
    f->upvalue_count = reader_u8(&p->r);
    f->parameter_count = reader_u8(&p->r);
    f->vararg_flags = reader_u8(&p->r);
    f->stack_size = reader_u8(&p->r);
    size_t code_at = p->r.pos + p->int_size;
    read_code_and_constants(p, f);
    f->function_count = read_count(p, SMALLEST_FUNCTION);
    f->functions = ARENA_NEW(p->arena, LuaFunction, (size_t)f->function_count);
    for (int i = 0; i < f->function_count && reader_ok(&p->r); i++)
        read_function(p, &f->functions[i], depth + 1);
    read_debug_data(p, f);

    int pc = 0;
    const char *flaw = p->verifies && reader_ok(&p->r) ? lua_verify(f, &pc) : NULL;
    if (flaw)
        fault_at(p->r.fault, p->r.file, code_at + (size_t)pc * sizeof(uint32_t), "invalid Lua code: %s", flaw);
}

static bool is_word_size(unsigned size) {
    return size == 4 || size == 8;
}

static bool read_header(Parser *p) {
    enum { VERSION = 4, FORMAT, ORDER, INT, SIZE_T, INSTRUCTION, NUMBER, INTEGRAL, HEADER_SIZE };
    const uint8_t *header = reader_take(&p->r, HEADER_SIZE);
    if (!header)
        return false;
    if (header[VERSION] != VERSION_5_1 || header[FORMAT] != 0)
        return reader_fail(&p->r, "unknown version %x.%x of compiled Lua; only 5.1 is read", header[VERSION] >> 4U,
                           header[VERSION] & 15U);
    if (header[ORDER] > 1 || !is_word_size(header[INT]) || !is_word_size(header[SIZE_T]) || header[INSTRUCTION] != 4 ||
        !is_word_size(header[NUMBER]) || header[INTEGRAL])
        return reader_fail(&p->r, "the header of this compiled Lua names sizes that we cannot read");
    p->r.big_endian = header[ORDER] == 0;
    p->int_size = header[INT];
    p->size_t_size = header[SIZE_T];
    p->number_size = header[NUMBER];
    return true;
}

static const LuaFunction *read_chunk(Parser *p) {
    LuaFunction *root = ARENA_NEW(p->arena, LuaFunction, 1);
    if (read_header(p))
        read_function(p, root, 0);
    if (root->upvalue_count)
        reader_fail(&p->r, "invalid Lua code: the main function has upvalues");
    return reader_ok(&p->r) ? root : NULL;
}

const LuaFunction *lua_chunk_read(Bytes bytes, const char *path, Arena *arena, Fault *fault) {
    return read_chunk(&(Parser){reader_over(bytes, path, fault), arena, .verifies = true});
}

size_t lua_chunk_size(Bytes bytes) {
    Fault damaged = {0};
    Arena arena = {0};
    Parser parser = {reader_over(bytes, "", &damaged), &arena, .verifies = false};
    size_t size = read_chunk(&parser) ? parser.r.pos : 0;
    arena_free(&arena);
    return size;
}
