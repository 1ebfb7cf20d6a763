/* GOG's installers are Inno Setup programs, which we leave to innoextract. */
#pragma once
#include "base/fault.h"

/* The path itself, or for an installer the folder in our cache that it has been unpacked into, now or before. The
 * caller frees it. Without innoextract it is NULL, and the fault says how to get that. */
char *installer_resolve(const char *path, Fault *fault);
