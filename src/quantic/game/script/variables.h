/* The story's variables as bytes: all the plain data that QDR reaches. That is booleans, numbers, text, tables with
 * their sharing and cycles, and instances of the value types. Functions and other instances are left out. */
#pragma once
#include "quantic/game/script/sandbox.h"

/* Replaces the buffer's contents. The scripts cannot tell that it happened. */
void qd_variables_write(QdSandbox *sandbox, Buffer *out);
/* Makes the plain data in QDR what it was, keeping the functions and instances that are there now. */
bool qd_variables_restore(QdSandbox *sandbox, Bytes variables, Fault *fault);
