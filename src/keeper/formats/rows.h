/* Dungeon Keeper's rows of the asset tree. */
#pragma once
#include "asset/format.h"

/* NULL-terminated. */
extern const Format *const keeper_formats[];
