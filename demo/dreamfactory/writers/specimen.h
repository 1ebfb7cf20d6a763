/* A tiny game with one file of each kind, on a screen of 64 by 48: the seeds of the fuzz targets. */
#pragma once
#include "base/buffer.h"

enum { DF_SPECIMEN_FILES = 8 };

/* The boot file is first. */
extern const char *const df_specimen_names[DF_SPECIMEN_FILES];
/* A boot script that uses all the files, and never stops being busy. */
extern const char df_specimen_script[];

void df_specimen_write(int file, const char *boot_script, Buffer *out);
