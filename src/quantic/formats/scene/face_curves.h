/* Our facial codec. Each second of speech carries a block of its own, with one curve for each blend shape that moves: a
 * smooth line through a few knots. */
#pragma once
#include "base/reader.h"

#define QD_FACE_MAGIC "OHFC"

enum { QD_FACE_TICKS = 30, QD_FACE_MOST_CURVES = 64, QD_FACE_FULL_WEIGHT = 255 };

typedef struct {
    uint8_t tick, weight;
} QdFaceKnot;

typedef struct {
    uint32_t key;      /* of the blend shape */
    size_t knot_count; /* at least one, in order of time */
    QdFaceKnot knots[QD_FACE_TICKS + 1];
} QdFaceCurve;

typedef struct {
    size_t count;
    QdFaceCurve curves[QD_FACE_MOST_CURVES];
} QdFaceBlock;

/* A block that is not ours, as a retail one is not, has no curves. */
bool qd_face_read(Bytes block, const char *file, QdFaceBlock *out, Fault *fault);
/* 0 to 1, at a time of 0 to QD_FACE_TICKS. */
float qd_face_weight(const QdFaceCurve *curve, float tick);
