#include "quantic/formats/scene/fields.h"

#define LARGEST_NUMBER 1e9F

float qd_read_number(Reader *r) {
    float value = reader_f32(r);
    if (fabsf(value) <= LARGEST_NUMBER)
        return value;
    reader_fail(r, "the number %g is out of range", (double)value);
    return 0;
}

Vec3 qd_read_vec3(Reader *r) {
    Vec3 v;
    v.x = qd_read_number(r);
    v.y = qd_read_number(r);
    v.z = qd_read_number(r);
    return v;
}

Mat4 qd_read_matrix(Reader *r) {
    Mat4 matrix;
    for (size_t i = COUNT_OF(matrix.m); i-- > 0;)
        matrix.m[i] = reader_f32(r);
    return matrix;
}

void qd_skip_records(Reader *r, size_t record_size) {
    reader_skip(r, qd_read_count(r, record_size) * record_size);
}

uint32_t *qd_read_numbers(Reader *r, QdObject *object, size_t *count) {
    *count = qd_read_count(r, sizeof(uint32_t));
    uint32_t *numbers = ARENA_NEW(object->arena, uint32_t, *count);
    for (size_t i = 0; i < *count; i++)
        numbers[i] = reader_u32(r);
    return numbers;
}
