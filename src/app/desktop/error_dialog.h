/* Tells an error to someone who has no terminal. */
#pragma once

/* Returns once it is dismissed. Where our own window cannot be opened, the system's dialog is tried. */
void error_dialog_show(const char *message);
