/* The small fields that scene chunks are made of. Each follows base/reader.h: after a fault it yields zeros. */
#pragma once
#include "base/vector.h"
#include "quantic/formats/object.h"

/* A float that must be finite and of a size that a scene could use. */
float qd_read_number(Reader *r);
Vec3 qd_read_vec3(Reader *r);
/* Sixteen floats, stored last one first. */
Mat4 qd_read_matrix(Reader *r);
/* A u32 count and that many records, whose meaning is not known. */
void qd_skip_records(Reader *r, size_t record_size);
/* A u32 count and that many u32, in the object's arena. */
uint32_t *qd_read_numbers(Reader *r, QdObject *object, size_t *count);
