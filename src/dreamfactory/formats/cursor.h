/* The game's cursors, which are resources of the original Windows program and not part of its data. */
#pragma once
#include "base/fault.h"
#include "dreamfactory/formats/geometry.h"

enum { DF_CURSOR_SIDE = 32 };

typedef enum { DF_INK_CLEAR, DF_INK_BLACK, DF_INK_WHITE } DfCursorInk;

typedef struct {
    DfPoint hotspot;
    uint8_t inks[DF_CURSOR_SIDE][DF_CURSOR_SIDE];
} DfCursor;

/* Finds the two-colour cursor of that resource name. False without a fault when the program has none. */
bool df_cursor_read(Bytes program, const char *file, const char *name, DfCursor *out, Fault *fault);
