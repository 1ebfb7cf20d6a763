/* Picks the command, runs it and reports how it ended. */
#include "app/arguments.h"
#include "app/engines.h"
#include "base/log.h"
#include "system/process.h"

#include <string.h>

static void report(const Arguments *arguments, const Fault *fault) {
    log_error("%s", fault->message);
    if (!arguments->json)
        return;
    Buffer text = {0};
    Json json = {.out = &text};
    json_open_object(&json, NULL);
    json_open_object(&json, "error");
    json_text(&json, "path", arguments->operands.count ? arguments->operands.items[0] : "");
    json_text(&json, "message", fault->message);
    json_close_object(&json);
    json_close_object(&json);
    buffer_text(&text, "\n");
    command_print(&text, &(Fault){0});
    buffer_free(&text);
}

static Status print(Buffer *text) {
    Fault fault = {0};
    if (!command_print(text, &fault))
        log_error("%s", fault.message);
    buffer_free(text);
    return fault.failed ? STATUS_FAILED : STATUS_DONE;
}

static Status run(const Command *command, const Arguments *arguments, Fault *fault) {
    if (arguments->help) {
        Buffer help = {0};
        command_describe(command, &help);
        return print(&help);
    }
    Catalog catalog = {0};
    engines_fill_catalog(&catalog);
    Status status = command->run(arguments, &catalog, fault);
    catalog_free(&catalog);
    return status;
}

static Status parse_and_run(const Command *command, int count, char **words) {
    Arguments arguments;
    Fault fault = {0};
    Status status =
        arguments_parse(command, count, words, &arguments, &fault) ? run(command, &arguments, &fault) : STATUS_USAGE;
    if (fault.failed)
        report(&arguments, &fault);
    if (status == STATUS_USAGE)
        log_note("Try \"oldhaunt %s --help\".", command->name);
    ARRAY_FREE(&arguments.operands);
    return status;
}

/* The options that stand in place of a command. False if `word` is none of them. */
static bool answer(const char *word, Buffer *out) {
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        command_describe_all(out);
    else if (strcmp(word, "--version") == 0)
        buffer_text(out, "oldhaunt " OLDHAUNT_VERSION "\n");
    return out->size > 0;
}

int main(int argc, char **argv) {
    argv = process_begin(&argc, argv);
    Buffer text = {0};
    if (argc > 1 && answer(argv[1], &text))
        return (int)print(&text);
    const Command *command = argc > 1 ? command_find(argv[1]) : NULL;
    return (int)(command ? parse_and_run(command, argc - 2, argv + 2) : STATUS_USAGE);
}
