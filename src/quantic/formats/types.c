#include "quantic/formats/types.h"

#include "base/text.h"
#include "quantic/formats/type_names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

QdRef qd_read_ref(Reader *r) {
    QdRef ref;
    ref.type = reader_u32(r);
    ref.id = reader_u32(r);
    return ref;
}

size_t qd_read_count(Reader *r, size_t smallest_item) {
    uint32_t count = reader_u32(r);
    return reader_has(r, count, smallest_item) ? count : 0;
}

Bytes qd_read_sized(Reader *r) {
    uint32_t size = reader_u32(r);
    const uint8_t *data = reader_take(r, size);
    return data ? (Bytes){data, size} : (Bytes){(const uint8_t *)"", 0};
}

static int compare_types(const void *a, const void *b) {
    uint32_t left = ((const QdTypeName *)a)->type;
    uint32_t right = ((const QdTypeName *)b)->type;
    return (left > right) - (left < right);
}

QdName qd_type_name(uint32_t type) {
    QdTypeName wanted = {type, NULL};
    const QdTypeName *found = bsearch(&wanted, qd_type_names, qd_type_name_count, sizeof wanted, compare_types);
    QdName name;
    if (found)
        text_copy(name.text, sizeof name.text, found->name);
    else
        snprintf(name.text, sizeof name.text, "%" PRIu32, type);
    return name;
}

QdName qd_ref_name(QdRef ref) {
    QdName name;
    snprintf(name.text, sizeof name.text, "%.64s/%" PRIu32, qd_type_name(ref.type).text, ref.id);
    return name;
}

bool qd_type_from_name(const char *name, uint32_t *type) {
    int64_t number = 0;
    if (text_to_integer(name, 0, UINT32_MAX, &number)) {
        *type = (uint32_t)number;
        return true;
    }
    for (size_t i = 0; i < qd_type_name_count; i++) {
        if (text_same(name, qd_type_names[i].name)) {
            *type = qd_type_names[i].type;
            return true;
        }
    }
    return false;
}
