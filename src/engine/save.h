/* The container of a saved game: versioned, checksummed, and with named fields. A small header serves lists of saves
 * without unpacking the state. docs/formats/saves.md has the layout. */
#pragma once
#include "base/buffer.h"
#include "base/fault.h"

typedef struct {
    char engine[32];
    char label[128];
    int64_t tick;
    Buffer thumbnail; /* a PNG, or empty */
    Buffer state;     /* what visitor_write gave */
} Save;

/* Whether the file starts as our saves do. */
bool save_recognise(Bytes file);
void save_encode(Save *save, Buffer *out);
/* Without `with_state` it reads only the header. Free `out` either way. */
bool save_decode(Bytes file, const char *name, bool with_state, Save *out, Fault *fault);
void save_free(Save *save);
