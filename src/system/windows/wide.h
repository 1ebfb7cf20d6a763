/* Between our UTF-8 and Windows' UTF-16. Only this folder includes it. The caller frees what is returned. */
#pragma once
#include "base/common.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

wchar_t *wide_text(const char *text);
/* Of any length, so the system's 260 characters are no limit. */
wchar_t *wide_path(const char *path);
char *narrow_text(const wchar_t *text);
/* With forward slashes. */
char *narrow_path(const wchar_t *path);
/* Sets errno from GetLastError, and returns its description. */
const char *windows_cause(void);
