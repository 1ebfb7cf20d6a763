#include "app/command.h"

#include "app/arguments.h"
#include "system/output.h"

#include <string.h>

extern const Command play_command, detect_command, list_command, info_command, cat_command, extract_command,
    check_command, browse_command, pack_command;

static const Command *const commands[] = {
    &play_command, &detect_command,  &list_command,  &info_command,
    &cat_command,  &extract_command, &check_command, &browse_command,
#ifdef WITH_QUANTIC
    &pack_command,
#endif
    NULL,
};

const Command *command_find(const char *name) {
    for (const Command *const *command = commands; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

void command_describe(const Command *command, Buffer *out) {
    buffer_format(out, "Usage: oldhaunt %s %s [options]\n\n%s\n\nOptions:\n", command->name, command->operands,
                  command->summary);
    arguments_describe(command, out);
    if (command->details)
        buffer_format(out, "\n%s\n", command->details);
}

void command_describe_all(Buffer *out) {
    buffer_text(
        out,
        "Plays Dungeon Keeper, DreamFactory and Quantic Dream games from your own files, and opens their assets.\n\n"
        "Usage:\n"
        "  oldhaunt                  Play the game in this folder, or open the launcher\n"
        "  oldhaunt PATH             Play a game, level or movie; browse anything else\n"
        "  oldhaunt COMMAND --help   Explain a command and its options\n"
        "  oldhaunt --version | --licenses\n\nCommands:\n");
    for (const Command *const *command = commands; *command; command++)
        buffer_format(out, "  %-7s %-17s %s\n", (*command)->name, (*command)->operands, (*command)->summary);
    buffer_text(out, "\nA PATH goes on into disc images and archives, in any letter case: game.gog/LDATA/INTROMIX.SMK\n"
                     "No game at hand? Try demo:keeper, demo:dreamfactory or demo:quantic.\n");
}

bool command_print(Buffer *results, Fault *fault) {
    Fault failure = {0};
    bool ok = output_write_file("-", buffer_bytes(results), OUTPUT_QUICK, &failure);
    buffer_truncate(results, 0);
    return ok || fault_set(fault, "%s", failure.message);
}
