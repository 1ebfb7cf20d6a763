/* Messages for the person, on standard error. Control characters and invalid UTF-8 are escaped, so text from game data
 * cannot steer the terminal. Each call writes one line. */
#pragma once
#include "base/common.h"

void log_error(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);
void log_note(const char *format, ...) PRINTF_LIKE(1, 2);
/* What a script has printed, with its tabs and line breaks kept. */
void log_printed(const char *text);
