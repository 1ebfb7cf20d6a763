/* Writing the chosen node out from the browser. */
#pragma once
#include "app/browse/pane.h"

/* The folder that exports go to. The caller frees it. */
char *exporting_folder(const Settings *settings);
void exporting_set_folder(Settings *settings, const char *folder);
/* Does what the subject asks for, between frames, showing progress and telling how it went. */
void exporting_run(Subject *subject);
