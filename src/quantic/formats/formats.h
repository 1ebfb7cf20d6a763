/* The rows that recognise Quantic Dream files; all others are given by a parent to its children. */
#pragma once
#include "asset/format.h"

extern const Format *const qd_formats[];
