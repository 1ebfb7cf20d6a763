#include "tests/quantic/lua/random_program.h"

#include "base/random.h"

#include <string.h>

/* In a pattern: E any value, N a number, C a condition, B a block, L a loop's block, V a local, D a new local, which
 * can be seen from the next @ on, and R the block of a function. */
typedef struct {
    Random random;
    Buffer *out;
    int depth;
    int visible[200], count, made;
    bool in_loop;
} Writer;

static const char prelude[] =
    "local calls, kept = 0, {}\n"
    "function show(v) return type(v) == 'table' and 't' .. #v .. tostring(v.k) or type(v) == 'function' and 'f' or "
    "tostring(v) end\n"
    "function say(...) local s = '' for i = 1, select('#', ...) do s = s .. show((select(i, ...))) .. ' ' end print(s) "
    "return ... end\n"
    "function num(v) calls = calls + 1 return type(v) == 'number' and v or calls % 5 end\n"
    "function more() calls = calls + 1 if calls > 3000 then error('enough', 0) end return calls % 4 ~= 0 end\n"
    "function keep(f) kept[#kept + 1] = f return f end\n"
    "function recall() for i = 1, math.min(#kept, 30) do say(kept[i](i)) end end\n"
    "o = { m = function(self, ...) return say('m', ...) end }\n";

static const char *const leaves[] = {"V", "V", "V", "nil", "true", "false", "1", "2", "'s'", "g", "o.k", "more()"};
static const char *const values[] = {"E and E",
                                     "E or E",
                                     "(E and E or E)",
                                     "(E or E)",
                                     "(E and E)",
                                     "not E",
                                     "not (E)",
                                     "(C)",
                                     "N",
                                     "say(E)",
                                     "say(E, E)",
                                     "(say(E, E))",
                                     "o:m(E)",
                                     "{ E, k = E, E }",
                                     "{ k = E, say(E, E) }",
                                     "({ E })[1]",
                                     "show(E) .. show(E) .. N",
                                     "keep(function(D, ...) @ R end)",
                                     "(C and true or false)"};
static const char *const numbers[] = {"num(E)",  "3",     "N + N",    "(N - N) * N",
                                      "-num(E)", "N % 3", "#show(E)", "2 ^ (N % 3)"};
static const char *const conditions[] = {"E",      "E",          "N < N",   "N > N",  "N >= 2",         "1 <= N",
                                         "V == E", "(E) ~= (E)", "C and C", "C or C", "(C or C) and C", "not (C)"};
static const char *const statements[] = {"say(E)",
                                         "say(V, V)",
                                         "local D = E @",
                                         "local D = E @",
                                         "local D @",
                                         "local D, D = say(E, E) @",
                                         "local D, D = E, E @",
                                         "V = E",
                                         "V = E",
                                         "V, V = V, V",
                                         "V, o.k = E, E",
                                         "g = E",
                                         "o[show(E)] = E",
                                         "o:m(E, E)",
                                         "if C then B end",
                                         "if C then B else B end",
                                         "if C then B elseif C then B else B end",
                                         "do B end",
                                         "repeat L until true",
                                         "while more() and (C) do L end",
                                         "while true do if not more() then break end L end",
                                         "repeat more() L until not more() or C",
                                         "do for D = 1, N % 3 do @ L end end",
                                         "do for D, D in ipairs({ E, 1 }) do @ L end end",
                                         "local function D() @ return say(V) end keep(V and say or say)",
                                         "keep(function() V = E return V end)"};

static void expand(Writer *w, const char *pattern);

static void pick(Writer *w, const char *const *patterns, size_t count) {
    w->depth++;
    expand(w, patterns[random_below(&w->random, w->depth > 6 ? 1 : (int)count)]);
    w->depth--;
}

static void put_block(Writer *w, bool in_loop, const char *ending) {
    Writer before = *w;
    w->in_loop = in_loop;
    for (int left = random_below(&w->random, 4); left > 0; left--) {
        pick(w, statements, COUNT_OF(statements));
        buffer_text(w->out, ";\n");
    }
    int chance = random_below(&w->random, 12);
    expand(w, *ending                       ? ending
              : chance < 2 && in_loop       ? "do break end"
              : chance == 2 && w->depth > 2 ? "do return E end"
                                            : "");
    w->in_loop = before.in_loop;
    w->count = before.count;
}

static void expand(Writer *w, const char *pattern) {
    int outer = w->count;
    int fresh[2];
    int fresh_count = 0;
    for (const char *at = pattern; *at; at++) {
        if (*at == 'E' && random_below(&w->random, 7) < w->depth + 1)
            expand(w, leaves[random_below(&w->random, COUNT_OF(leaves))]);
        else if (*at == 'E')
            pick(w, values, COUNT_OF(values));
        else if (*at == 'N')
            pick(w, numbers, COUNT_OF(numbers));
        else if (*at == 'C')
            pick(w, conditions, COUNT_OF(conditions));
        else if (*at == 'B' || *at == 'L')
            put_block(w, w->in_loop || *at == 'L', "");
        else if (*at == 'R')
            put_block(w, false, "return E, ...");
        else if (*at == 'V')
            buffer_format(w->out, "x%d", w->visible[random_below(&w->random, w->count)]);
        else if (*at == 'D')
            buffer_format(w->out, "x%d", fresh[fresh_count++] = ++w->made);
        else if (*at == '@')
            while (fresh_count > 0)
                w->visible[w->count++] = fresh[--fresh_count];
        else
            buffer_u8(w->out, *at);
    }
    if (strncmp(pattern, "local", 5) != 0)
        w->count = outer;
}

void random_program(uint64_t seed, Buffer *out) {
    Writer w = {{seed}, out, .count = 1};
    buffer_format(out, "%sfunction main(x0)\n", prelude);
    for (int i = 0; i < 6; i++) {
        pick(&w, statements, COUNT_OF(statements));
        buffer_text(out, ";\n");
    }
    buffer_text(out, "end\nsay((pcall(main, 7)))\npcall(recall)\n");
}
