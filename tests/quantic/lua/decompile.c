#include "quantic/formats/lua/decompile.h"
#include "base/unicode.h"
#include "demo/quantic/compile.h"
#include "harness/check.h"
#include "quantic/game/script/sandbox.h"
#include "tests/quantic/lua/random_program.h"

#include <stdio.h>
#include <string.h>

static const char stand_in[] = "could not be decompiled";

static void run(Bytes script, Buffer *printed) {
    QdJournal journal = {0};
    QdSandbox sandbox = {"test", &journal, .is_strict = true};
    qd_sandbox_open(&sandbox);
    qd_sandbox_run(&sandbox, script, "test");
    CHECK_NO_FAULT(&sandbox.fault);
    ARRAY_EACH (char *, message, &journal.messages)
        buffer_format(printed, "%s\n", *message);
    qd_sandbox_close(&sandbox);
    qd_journal_free(&journal);
}

/* Returns whether it decompiled whole, in which case it must print the same. */
static bool check_round_trip(const char *source, bool stripped) {
    Buffer chunk = {0};
    Buffer text = {0};
    Buffer expected = {0};
    Buffer actual = {0};
    Fault fault = {0};
    LuaFlavour flavour = {.big_endian = stripped, .size_t_size = 4, .stripped = stripped};
    if (demo_compile_lua(utf8_bytes(source), "test", flavour, &chunk, &fault))
        lua_decompile(buffer_bytes(&chunk), "test", &text, &fault);
    bool is_whole = CHECK_NO_FAULT(&fault) && !strstr(buffer_string(&text), stand_in);
    if (is_whole) {
        run(utf8_bytes(source), &expected);
        run(buffer_bytes(&text), &actual);
    }
    if (!CHECK(strcmp(buffer_string(&actual), buffer_string(&expected)) == 0))
        printf("%s\n-- was decompiled to\n%s\n", source, buffer_string(&text));
    buffer_free(&chunk);
    buffer_free(&text);
    buffer_free(&expected);
    buffer_free(&actual);
    return is_whole;
}

TEST(decompiled_random_programs_behave_the_same) {
    enum { PROGRAMS = 300 };
    int whole = 0;
    for (uint64_t seed = 0; seed < PROGRAMS; seed++) {
        Buffer source = {0};
        random_program(seed, &source);
        whole += check_round_trip(buffer_string(&source), true) + check_round_trip(buffer_string(&source), false);
        buffer_free(&source);
    }
    /* The rest have a test that decides nothing, such as `x = y and (x and x)`. */
    CHECK(whole >= 2 * PROGRAMS * 85 / 100);
}

TEST(awkward_programs_decompile_whole) {
    static const char *const sources[] = {
        "local x local fs = {} for i = 1, 3 do x = i fs[i] = function() return x end end print(fs[1]())",
        "local a = 1 local function f() a = a + 1 return a end local b = a print(b + f(), a + f())",
        "local z = 0 print(1 / -z, 1 / z, -2 ^ 2, (-2) ^ 2, 2 ^ -1, - -z, 1 .. 2)",
        "local function f(...) return arg.n, arg[1] end print(f(4, 5))",
        "local print = print print('a\\0\\n\\255\"', ('x'):rep(2), ({ ['end'] = 1 })['end']) ;(print or 1)(2)",
        "local i = 0 repeat local j = i i = i + 1 local f = function() return j end until f() > 2 print(i)",
        "do local a = 1 G = function() return a end end local b = 2 print(G(), b)",
        "for i = 1, 4 do repeat if i > 1 then if i == 3 then break end print(-i) end print(i) until true end",
        ("local a G = function() return a end if G then print(0) end local b, c = print(1), 2 "
         "local f = function() return b end c, a = c, b print(a, c, f())"),
        "if false then print(1) else print(2) end while false do print(3) end",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (!CHECK(check_round_trip(sources[i], true) && check_round_trip(sources[i], false)))
            printf("%s\n", sources[i]);
}

/* The games' scripts are generated, and have thousands of constants in one function. */
TEST(long_generated_script_decompiles_whole) {
    Buffer source = {0};
    buffer_text(&source, "T = { m = function(self, n) return n end } local list = {");
    for (int i = 0; i < 700; i++)
        buffer_format(&source, "%d.5, k%d = 'v%d',", i, i, i);
    buffer_text(&source, "}\nif #list == 0 then print(0)\n");
    for (int i = 0; i < 400; i++)
        buffer_format(&source, "elseif #list == %d then print(list.k%d)\n", 400 + i, i);
    buffer_text(&source, "end\n");
    for (int i = 0; i < 600; i++)
        buffer_format(&source, "T.f%d = T.m if T.g%d == nil then print(T:f%d(%d + #list)) end\n", i, i, i, i);
    CHECK(check_round_trip(buffer_string(&source), true));
    buffer_free(&source);
}

TEST(only_the_function_that_is_not_understood_is_listed) {
    static const char source[] = "function Odd(a) a = G and (a and a) return a end\n"
                                 "print('kept', pcall(Odd))";
    Buffer chunk = {0};
    Buffer text = {0};
    Buffer printed = {0};
    Fault fault = {0};
    demo_compile_lua(utf8_bytes(source), "test", DEMO_LUA_FLAVOUR, &chunk, &fault);
    CHECK(lua_decompile(buffer_bytes(&chunk), "test", &text, &fault));
    CHECK(strstr(buffer_string(&text), "GETGLOBAL") != NULL);
    run(buffer_bytes(&text), &printed);
    CHECK(strstr(buffer_string(&printed), "kept\tfalse") && strstr(buffer_string(&printed), stand_in));
    buffer_free(&chunk);
    buffer_free(&text);
    buffer_free(&printed);
}
