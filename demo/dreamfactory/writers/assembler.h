/* Turns a script's text into tokens. Like the original's editor it checks no structure. Comments are left out. */
#pragma once
#include "dreamfactory/formats/file_writer.h"

void df_assemble(DfBlock *out, const char *text);
