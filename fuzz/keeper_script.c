/* A level script is parsed, linted and played on a small map with two keepers, then saved and loaded. */
#include "base/unicode.h"
#include "fuzz/harness/fuzz.h"
#include "fuzz/keeper_level.h"
#include "keeper/formats/script/program.h"
#include "keeper/game/sketch.h"

enum { TURNS = 48, QUICK_TURNS = 16, CROWD = 300 };

/* Crowds are allowed, but slow. */
static bool asks_for_a_crowd(const char *text) {
    ScriptProgram program = {0};
    script_parse(&program, text, &(ScriptSetting){0});
    script_lint_victory(&program);
    bool asks = false;
    ARRAY_EACH (const Statement, statement, &program.statements)
        asks |=
            (statement->command == COMMAND_ADD_CREATURE_TO_LEVEL || statement->command == COMMAND_ADD_PARTY_TO_LEVEL) &&
            statement->arguments[3] > CROWD;
    script_program_free(&program);
    return asks;
}

static void save_and_load(World *world) {
    World *loaded = sketch_reload(world, &(Fault){0});
    if (!loaded || world_hash(loaded) != world_hash(world))
        abort();
    world_close(loaded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Level level = {0};
    unicode_from_text_file(&text, (Bytes){data, size}, CODE_PAGE_850);
    make_level(&level);
    level.script = buffer_string(&text);
    World *world = asks_for_a_crowd(level.script)
                       ? NULL
                       : world_open(&(WorldStart){.level = &level, .seed = 1, .autoplay = true}, &(Fault){0});
    if (world) {
        bool is_thorough = fuzz_is_thorough((Bytes){data, size});
        while (world->turn < (is_thorough ? TURNS : QUICK_TURNS) && world->creatures.count < CROWD)
            world_tick(world);
        if (is_thorough)
            save_and_load(world);
        world_close(world);
    }
    level_free(&level);
    buffer_free(&text);
    return 0;
}

static const char *sample_of(ArgumentKind kind, int variant) {
    static const char *const numbers[] = {"1", "14", "2147483647", "-2147483647", "0"};
    static const char *const samples[] = {
        [ARG_LEVEL] = "3",
        [ARG_BOOLEAN] = "1",
        [ARG_PLAYER] = "PLAYER_GOOD",
        [ARG_PLAYERS] = "ALL_PLAYERS",
        [ARG_CREATURE] = "ORC",
        [ARG_ANY_CREATURE] = "IMP",
        [ARG_POINT] = "1",
        [ARG_GATE] = "1",
        [ARG_PLACE] = "-1",
        [ARG_ANY_PLACE] = "PLAYER0",
        [ARG_TARGET] = "1",
        [ARG_STUDY] = "POWER_IMP",
        [ARG_PARTY] = "P",
        [ARG_NEW_PARTY] = "Q",
        [ARG_TEXT] = "\"A\"",
        [ARG_VARIABLE] = "MONEY",
        [ARG_OFFER] = "LAIR",
        [ARG_STORE] = "FLAG7",
        [ARG_CRITERION] = "ANYWHERE",
        [ARG_ANYTHING] = NULL,
    };
    if (kind > ARG_LAST_LISTED)
        return samples[kind] ? samples[kind] : numbers[variant];
    const WordList *list = script_word_list(kind);
    size_t which = (size_t)variant * (list->count - 1) / 4;
    while (!list->words[which])
        which++;
    return list->words[which];
}

/* Every command, with plain and with extreme numbers. */
void fuzz_seeds(Seeds *seeds) {
    for (int command = 0; command < COMMAND_COUNT; command++)
        for (int variant = 0; variant < 5; variant++) {
            const CommandSyntax *syntax = &script_syntax[command];
            Buffer text = {0};
            buffer_format(&text,
                          "LEVEL_VERSION(%d)\nCOMPUTER_PLAYER(PLAYER1,6)\nROOM_AVAILABLE(ALL_PLAYERS,LAIR,1,1)\n"
                          "START_MONEY(ALL_PLAYERS,9000)\nCREATE_PARTY(P)\nADD_TO_PARTY(P,THIEF,1,9,STEAL_GOLD,0)\n"
                          "IF(PLAYER0,GAME_TURN >= 0)\nNEXT_COMMAND_REUSABLE\n%s(",
                          syntax->versions != IN_OLD, syntax->name);
            for (int i = 0; i < SCRIPT_MAX_ARGUMENTS && syntax->arguments[i]; i++) {
                bool is_quoted = syntax->arguments[i] >= ARG_PROCESS && syntax->arguments[i] <= ARG_REACTION;
                buffer_format(&text, is_quoted ? "\"%s\"," : "%s,", sample_of(syntax->arguments[i], variant));
            }
            buffer_text(&text, ")\nENDIF\n");
            seeds_add(seeds, buffer_bytes(&text));
            buffer_free(&text);
        }
}
