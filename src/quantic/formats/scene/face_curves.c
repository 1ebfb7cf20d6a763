#include "quantic/formats/scene/face_curves.h"

#include "base/vector.h"

enum { MAGIC_SIZE = sizeof QD_FACE_MAGIC - 1 };

/* Bit n of the mask says that there is a knot at tick n. */
static void read_curve(Reader *r, QdFaceCurve *curve) {
    curve->key = reader_u32be(r);
    uint32_t ticks = reader_u32be(r);
    curve->knot_count = 0;
    for (unsigned tick = 0; tick <= QD_FACE_TICKS; tick++)
        if (ticks >> tick & 1)
            curve->knots[curve->knot_count++] = (QdFaceKnot){(uint8_t)tick, reader_u8(r)};
    if (curve->knot_count == 0)
        reader_fail(r, "a facial curve has no knots");
}

bool qd_face_read(Bytes block, const char *file, QdFaceBlock *out, Fault *fault) {
    out->count = 0;
    if (!bytes_start_with(block, QD_FACE_MAGIC))
        return true;
    Reader r = reader_over(block, file, fault);
    reader_skip(&r, MAGIC_SIZE);
    size_t count = reader_u8(&r);
    if (count > QD_FACE_MOST_CURVES)
        return reader_fail(&r, "%zu facial curves are more than the limit of %d", count, QD_FACE_MOST_CURVES);
    for (size_t i = 0; i < count; i++)
        read_curve(&r, &out->curves[i]);
    out->count = reader_ok(&r) ? count : 0;
    return reader_ok(&r);
}

/* That of the line between its neighbours; level at a peak or a trough, so that the curve does not overshoot. */
static float slope_at(const QdFaceCurve *curve, size_t index) {
    const QdFaceKnot *knot = &curve->knots[index];
    const QdFaceKnot *before = index > 0 ? knot - 1 : knot;
    const QdFaceKnot *after = index + 1 < curve->knot_count ? knot + 1 : knot;
    if ((knot->weight - before->weight) * (after->weight - knot->weight) < 0)
        return 0;
    return (float)(after->weight - before->weight) / (float)(after->tick - before->tick);
}

float qd_face_weight(const QdFaceCurve *curve, float tick) {
    size_t index = 0;
    while (index + 1 < curve->knot_count && (float)curve->knots[index + 1].tick <= tick)
        index++;
    const QdFaceKnot *from = &curve->knots[index];
    if (index + 1 == curve->knot_count)
        return (float)from->weight / QD_FACE_FULL_WEIGHT;
    float span = (float)(from[1].tick - from->tick);
    float t = float_saturate((tick - (float)from->tick) / span);
    float bend = span * t * (1 - t) * (slope_at(curve, index) * (1 - t) - slope_at(curve, index + 1) * t);
    return float_saturate((float_mix(from->weight, from[1].weight, float_ease(0, 1, t)) + bend) / QD_FACE_FULL_WEIGHT);
}
