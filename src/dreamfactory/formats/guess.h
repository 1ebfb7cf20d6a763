/* Judges containers by their bytes: those that nothing refers to, and most of a version 1 file. A role is given only
 * when the whole container decodes as that. */
#pragma once
#include "dreamfactory/formats/parser.h"

/* Fills in the uses that have no role. Each picture is taken to follow the one guessed before it. */
void df_guess_roles(DfFile *file, DfUse *uses, const Palette *palette);
