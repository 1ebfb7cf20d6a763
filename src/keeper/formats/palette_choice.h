/* Which palette a picture file is drawn with. The files do not say: it follows from their names. */
#pragma once
#include "asset/node.h"
#include "asset/picture.h"

/* Leaves the palette as it is when the right one is not there, and fails only when that one is damaged. */
bool keeper_palette_for(Node *file, Palette *out, Fault *fault);
