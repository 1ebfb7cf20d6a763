/* The instructions of the PlayStation 3's graphics chip, the RSX. Vertex and fragment ones decode to the same struct.
 */
#pragma once
#include "base/reader.h"

enum { RSX_INSTRUCTION_SIZE = 16, RSX_SOURCES = 3, RSX_ALL_COMPONENTS = 15, RSX_CONSTANTS = 468 };
/* A condition has a bit each for less, equal and greater. */
enum { RSX_ALWAYS = 7 };
enum { RSX_FULL, RSX_HALF_PRECISION, RSX_WITHIN_TWO, RSX_WITHIN_ONE };

typedef enum {
    RSX_UNKNOWN, /* a number that is no opcode */
    RSX_NOTHING,
    RSX_VALUE,
    RSX_SAMPLE,
    RSX_LOAD_ADDRESS,
    RSX_PUSH,
    RSX_POP,
    RSX_DISCARD,
    RSX_BRANCH,
    RSX_BRANCH_ON_BOOLEAN,
    RSX_CALL,
    RSX_CALL_ON_BOOLEAN,
    RSX_RETURN,
    RSX_IF,
    RSX_LOOP,
    RSX_REPEAT,
    RSX_BREAK,
} RsxAction;

typedef struct {
    const char *name; /* NULL for a number that is no opcode */
    RsxAction action;
    const char *sources; /* those of a, b and c that it reads */
    const char *glsl;    /* its result; $ stands for the sampler */
    bool is_inferred;    /* no meaning is published, so that is our own reasoning */
} RsxOpcode;

enum { RSX_VECTOR_OPCODES = 32, RSX_SCALAR_OPCODES = 32, RSX_FRAGMENT_OPCODES = 128 };
extern const RsxOpcode rsx_vector_opcodes[RSX_VECTOR_OPCODES], rsx_scalar_opcodes[RSX_SCALAR_OPCODES],
    rsx_fragment_opcodes[RSX_FRAGMENT_OPCODES];

/* Each is the letter that names it. */
typedef enum {
    RSX_NO_REGISTER = 0,
    RSX_TEMPORARY = 'R',
    RSX_HALF = 'H',
    RSX_INPUT = 'v',
    RSX_OUTPUT = 'o',
    RSX_CONSTANT = 'c',
    RSX_ADDRESS = 'A',
    RSX_CONDITION = 'C',
    RSX_LITERAL = '{',
} RsxFile;

typedef struct {
    RsxFile file;
    unsigned index;
} RsxRegister;

typedef struct {
    RsxRegister from;
    char swizzle[5];
    bool negate, absolute, indexed;
    unsigned precision;
} RsxSource;

typedef struct {
    const RsxOpcode *opcode;
    unsigned mask;     /* x is bit 0 */
    RsxRegister to[3]; /* a temporary, an output and a condition register, each or none */
} RsxOperation;

typedef struct {
    size_t offset; /* in the code */
    bool is_last;
    RsxOperation operations[2]; /* a vertex instruction has a vector one and a scalar one */
    RsxSource sources[RSX_SOURCES];
    unsigned condition;
    RsxSource tested;
    RsxSource address; /* what an indexed source adds; the first letter of its swizzle counts */
    bool saturate, expand, divides_by_w;
    unsigned precision, unit;
    float scale;
    bool has_literal;
    uint32_t literal[4];
    uint32_t target, end; /* instruction numbers in vertex code; offsets in words in fragment code */
    unsigned boolean;
    bool boolean_value;
    unsigned loop_count, loop_start, loop_step;
} RsxInstruction;

/* The reader is big-endian, over the code alone. */
RsxInstruction rsx_read_vertex(Reader *r);
RsxInstruction rsx_read_fragment(Reader *r);

typedef struct {
    char text[6];
} RsxSuffix;

/* ".xz", or "" for all four. */
RsxSuffix rsx_mask_suffix(unsigned mask);
RsxSuffix rsx_swizzle_suffix(const RsxSource *source);
