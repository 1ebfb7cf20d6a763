/* The flags of every command, as one table that both parses and explains them. */
#pragma once
#include "app/command.h"

/* Fills in `out`, whose operands the caller frees. A fault means wrong usage. */
bool arguments_parse(const Command *command, int count, char **words, Arguments *out, Fault *fault);
/* One line for each flag that the command takes. */
void arguments_describe(const Command *command, Buffer *out);
