/* The table behind qd_type_name, in order of number. No name appears twice. */
#pragma once
#include "base/common.h"

typedef struct {
    uint32_t type;
    const char *name;
} QdTypeName;

extern const QdTypeName qd_type_names[];
extern const size_t qd_type_name_count;
