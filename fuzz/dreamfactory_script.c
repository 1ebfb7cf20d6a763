/* The input is the text of a boot script. A byte of 128 or more and the next stand for a builtin, so that the fuzzer
 * reaches them all without spelling them. Whatever state a script reaches must be one that loads. */
#include "base/unicode.h"
#include "dreamfactory/game/saves/state.h"
#include "fuzz/dreamfactory_specimen.h"

enum { CALLS_A_SEED = 24 };

static void spell_out(Bytes input, Buffer *text) {
    for (size_t at = 0; at < input.size; at++) {
        int group = DF_GROUP_COMMANDS + input.data[at] % 4;
        bool is_builtin = input.data[at] >= 128 && at + 1 < input.size;
        const char *name = is_builtin ? df_keyword_name(group * DF_GROUP_SPAN + input.data[++at] % 128, 4) : NULL;
        if (name)
            buffer_text(text, name);
        else
            buffer_u8(text, input.data[at]);
    }
}

static void reload(DfGame *game, const char *script) {
    Buffer fields = {0};
    Fault fault = {0};
    Visitor *v = visitor_open_save();
    df_game_visit(game, v, &fault);
    visitor_write(v, &fields);
    visitor_close(v);
    Specimen copy;
    specimen_open(&copy, script);
    v = visitor_open_load(buffer_bytes(&fields), "state", &fault);
    df_game_visit(copy.game, v, &fault);
    visitor_close(v);
    if (fault.failed)
        abort();
    specimen_close(&copy);
    buffer_free(&fields);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    spell_out((Bytes){data, size}, &text);
    Specimen specimen;
    specimen_open(&specimen, buffer_string(&text));
    specimen.game->rules[DF_RULE_ERRORS] = size % 4 ? DF_ERRORS_SKIP : DF_ERRORS_STOP;
    bool is_thorough = fuzz_is_thorough((Bytes){data, size});
    specimen.game->machine.step_limit /= is_thorough ? 1 : 16;
    if (df_game_start(specimen.game, &(Fault){0}))
        specimen_play(&specimen, is_thorough ? 8 + (int)(size % 24) : 8);
    if (is_thorough && !specimen.game->failure.failed)
        reload(specimen.game, buffer_string(&text));
    specimen_close(&specimen);
    buffer_free(&text);
    return 0;
}

/* Returns whether the group goes on. */
static bool add_calls(Seeds *seeds, int group, int first, const char *arguments) {
    Buffer text = {0};
    buffer_text(&text, "code keydown (k)\n");
    int number = first;
    for (; number < first + CALLS_A_SEED && df_keyword_name((DF_GROUP_COMMANDS + group) * DF_GROUP_SPAN + number, 4);
         number++)
        buffer_format(&text, "%c%c(%s)\n", 128 + group, number, arguments);
    buffer_format(&text, "endcode\ncode idle ()\nkeydown (1)\nforceupdate ()\nendcode\n%s", df_specimen_script);
    buffer_text(&text, text.size % 4 ? "" : "\n");
    seeds_add(seeds, buffer_bytes(&text));
    buffer_free(&text);
    return number == first + CALLS_A_SEED;
}

/* Besides the specimen, each builtin with a few lists of arguments, once everything is open. */
void fuzz_seeds(Seeds *seeds) {
    static const char *const arguments[] = {"",
                                            "2147483647, -1, 40000",
                                            "\"m\", 2147483647, -32768, 1",
                                            "\"m\", \"q\", \"p\"",
                                            "\"a\", \"v\", 1",
                                            "\"s\", true",
                                            "\"prop\", \"m\", \"idle\", 1"};
    seeds_add(seeds, utf8_bytes(df_specimen_script));
    for (int group = 0; group < 3; group++)
        for (size_t list = 0; list < COUNT_OF(arguments); list++)
            for (int first = 1; add_calls(seeds, group, first, arguments[list]);)
                first += CALLS_A_SEED;
}
