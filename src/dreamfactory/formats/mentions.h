/* The files that a script names and a copy of the game lacks. Any whole string with a known extension counts, since
 * scripts pass such names through handlers of their own. */
#pragma once
#include "dreamfactory/formats/install.h"
#include "dreamfactory/formats/script.h"

/* The first token after `from` (-1 to start) that names a file, or -1. */
int df_next_mention(const DfScript *script, int from);
bool df_install_lacks(const DfInstall *install, const char *name);
