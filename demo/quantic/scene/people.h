/* The two characters. Each function returns a catalog. */
#pragma once
#include "quantic/scene/workshop.h"

QdRef build_nora(Workshop *shop, const QdRef *materials);
QdRef build_elias(Workshop *shop, const QdRef *materials);
