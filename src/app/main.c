/* Picks the command, runs it and reports how it ended. */
#include "app/arguments.h"
#include "app/desktop/error_dialog.h"
#include "app/engines.h"
#include "app/installer.h"
#include "app/options.h"
#include "base/embed.h"
#include "base/log.h"
#include "base/text.h"
#include "system/file.h"
#include "system/process.h"

#include <string.h>

EMBED(licenses, OLDHAUNT_LICENSES)

extern const Command start_command;

static void print_json_error(const char *path, const Fault *fault) {
    Buffer text = {0};
    Json json = {.out = &text};
    json_open_object(&json, NULL);
    json_open_object(&json, "error");
    json_text(&json, "path", path);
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

static Status run_with_catalog(const Command *command, const Arguments *arguments, Fault *fault) {
    Catalog catalog = {0};
    engines_fill_catalog(&catalog);
    Status status = command->run(arguments, &catalog, fault);
    catalog_free(&catalog);
    return status;
}

/* An installer stands for the folder that it unpacks to. */
static Status run(const Command *command, Arguments *arguments, Fault *fault) {
    if (arguments->operands.count == 0)
        return run_with_catalog(command, arguments, fault);
    const char *given = arguments->operands.items[0];
    char *path = installer_resolve(given, fault);
    arguments->operands.items[0] = path;
    Status status = path ? run_with_catalog(command, arguments, fault) : STATUS_FAILED;
    arguments->operands.items[0] = given;
    free(path);
    return status;
}

static Status print_help(const Command *command) {
    Buffer help = {0};
    if (command == &start_command)
        command_describe_all(&help);
    else
        command_describe(command, &help);
    return print(&help);
}

/* A bare word that names no file is a mistyped command. */
static bool is_mistyped(const Arguments *arguments, Fault *fault) {
    const char *word = arguments->operands.count ? arguments->operands.items[0] : ".";
    if (strpbrk(word, "./:\\") || file_status(word).type != FILE_ABSENT)
        return false;
    return !fault_set(fault, "there is no command or file named \"%s\"", word);
}

static Status parse_and_run(const Command *command, int count, char **words, Fault *fault) {
    Arguments arguments;
    bool is_start = command == &start_command;
    Status status = STATUS_USAGE;
    if (arguments_parse(command, count, words, &arguments, fault) && !(is_start && is_mistyped(&arguments, fault)))
        status = arguments.help ? print_help(command) : run(command, &arguments, fault);
    if (fault->failed)
        log_error("%s", fault->message);
    if (fault->failed && arguments.json)
        print_json_error(arguments.operands.count ? arguments.operands.items[0] : "", fault);
    if (status == STATUS_USAGE)
        log_note("Try \"oldhaunt %s%s--help\".", is_start ? "" : command->name, is_start ? "" : " ");
    ARRAY_FREE(&arguments.operands);
    return status;
}

/* Started by a double click or a dropped file, nobody reads standard error. */
static Status start_from_desktop(int count, char **words) {
    char *log = options_data_path(false, "log.txt");
    if (log && folder_make_for(log, &(Fault){0}))
        process_log_to(log);
    free(log);
    Fault fault = {0};
    Status status = parse_and_run(&start_command, count, words, &fault);
    if (fault.failed)
        error_dialog_show(fault.message);
    return status;
}

/* The options that stand in place of a command. False if `word` is none of them. */
static bool answer(const char *word, Buffer *out) {
    if (strcmp(word, "help") == 0)
        command_describe_all(out);
    else if (strcmp(word, "--version") == 0)
        buffer_text(out, "oldhaunt " OLDHAUNT_VERSION "\n");
    else if (strcmp(word, "--licenses") == 0)
        buffer_append(out, licenses().data, licenses().size);
    return out->size > 0;
}

static bool has_options(int count, char **words) {
    for (int i = 0; i < count; i++)
        if (words[i][0] == '-')
            return true;
    return false;
}

int main(int argc, char **argv) {
    argv = process_begin(&argc, argv);
    Buffer text = {0};
    if (argc > 1 && answer(argv[1], &text))
        return (int)print(&text);
    const Command *command = argc > 1 ? command_find(argv[1]) : NULL;
    if (command)
        return (int)parse_and_run(command, argc - 2, argv + 2, &(Fault){0});
    if (!has_options(argc - 1, argv + 1) && process_is_unheard())
        return (int)start_from_desktop(argc - 1, argv + 1);
    return (int)parse_and_run(&start_command, argc - 1, argv + 1, &(Fault){0});
}
