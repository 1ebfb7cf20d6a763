/* Lua, compiled or as source: verified, decompiled, and run with the framework. */
#include "base/unicode.h"
#include "demo/quantic/compile.h"
#include "fuzz/harness/fuzz.h"
#include "quantic/formats/lua/decompile.h"
#include "quantic/game/script/variables.h"
#include "quantic/game/story.h"

enum { STEPS = 100000, HEAP = 8 << 20, TICKS = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    if (lua_is_chunk((Bytes){data, size}))
        lua_decompile((Bytes){data, size}, "fuzz", &text, &(Fault){0});
    QdStory *story = qd_story_open(NULL, NULL, "fuzz", 1);
    qd_story_clear(story);
    story->sandbox.budget.steps = STEPS;
    story->sandbox.budget.heap_limit = HEAP;
    qd_sandbox_run(&story->sandbox, (Bytes){data, size}, "fuzz");
    for (int tick = 0; tick < TICKS; tick++)
        qd_controllers_tick(story);
    qd_variables_write(&story->sandbox, &text);
    qd_variables_restore(&story->sandbox, buffer_bytes(&text), &(Fault){0});
    qd_story_close(story);
    buffer_free(&text);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    static const char *const sources[] = {
        "local t, n = {1, 2, k = 3, ...}, 0 for i = 1, #t do n = n + t[i] % 2 ^ -i end for k, v in pairs(t) do "
        "local f = function() return k, n end print(f()) end repeat n = n - 1 until n < 0 or not t",
        "local function f(a, ...) if a and a > 1 then return f(a - 1, ...) elseif a then return a == 1, ... end end "
        "while true do x = f(3, 'a' .. 1) or nil break end print(('%5.1f'):format(2), ('abc'):gsub('(b)', '%1%1'))",
        "local c = coroutine.wrap(function(...) table.sort({3, 1}) coroutine.yield(unpack(arg)) error({}) end) c(1) "
        "pcall(c)",
        "local d = CreateDynCommunicator('D', 4077) AddDynAttribute(d, 'INT', 'A', 1) RegisterDynCommunicator(d) "
        "local t = QDT.D.NewPlacedCtx('V', 'c', 't', 0) t:SetA(t:GetA()) t:Odd() t.OnFinish = t.Play t:Play() QDR.V.v "
        "= QDR.V",
        "local m = QDT.MENU_CONTROLLER_RUN.New('m', 1) m:AddItem('a') m:Play() m:Stop() QDT.VECTOR.NewPlaced('V', 'p', "
        "0).x = 1 "
        "NewOS('z', 2153, 1):Load() NewOS('v', 4267, 1):Play() NewOS('s', 4196, 1):Play() print(TableSize(QDR))",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Buffer chunk = {0};
        demo_compile_lua(utf8_bytes(sources[i]), "seed", (LuaFlavour){i % 2, 4, .stripped = i != 1}, &chunk,
                         &(Fault){0});
        seeds_add(seeds, utf8_bytes(sources[i]));
        seeds_add(seeds, buffer_bytes(&chunk));
        buffer_free(&chunk);
    }
}
