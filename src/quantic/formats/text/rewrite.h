/* An entry of a set made again with overridden text. All else in it is kept byte for byte. */
#pragma once
#include "quantic/formats/archive/set.h"
#include "quantic/formats/text/table.h"

/* Appends the entry as it is to be stored, tail included; nothing when no line in it changes. */
bool qd_rewrite_entry(QdSet *set, const QdIndexRow *row, QdOverrides *overrides, Buffer *out, Fault *fault);
