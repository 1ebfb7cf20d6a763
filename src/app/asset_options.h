/* What the commands that work on assets have in common. */
#pragma once
#include "app/command.h"
#include "asset/batch/walk.h"
#include "asset/export/export.h"

/* Each is false, with a fault that lists the right words, for wrong usage. The glob is the second operand. */
bool options_selection(const Arguments *arguments, Selection *out, Fault *fault);
/* *out stays as it is without --as. */
bool options_form(const Arguments *arguments, const Form **out, Fault *fault);

/* Keeps a count up to date on standard error, if that is a terminal, and wipes it when all is done. */
bool show_progress(void *unused, size_t done, size_t total);
