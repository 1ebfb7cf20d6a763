#include "quantic/formats/scene/clips.h"

#include "base/limits.h"

#include <inttypes.h>

bool qd_clip_header_finish(QdClipHeader *header, Reader *r) {
    if (!reader_ok(r) || !clip_check(&header->shape, r->file, r->fault))
        return false;
    header->milliseconds = llrintf(clip_seconds(&header->shape) * 1000);
    return true;
}

/* A clip in which nothing moves has no samples. */
static Source *open_samples(const QdObject *object, Fault *fault) {
    static const uint8_t nothing[1];
    return object->part_count ? qd_object_part(object, 0, fault)
                              : source_of_bytes((Bytes){nothing, 0}, object->node->path);
}

Clip *qd_clip_open(const QdObject *object, Fault *fault) {
    const QdClipHeader *header = qd_object_require(object, QD_GIVES_CLIP, fault);
    if (header && !header->open)
        fault_in(fault, object->node->path, "the layout of this variant of clip is not known");
    Source *samples = header && header->open ? open_samples(object, fault) : NULL;
    if (!samples)
        return NULL;
    const Clip *shape = &header->shape;
    Clip *clip = header->open(header, samples);
    clip->name = arena_text(&clip->arena, shape->name ? shape->name : qd_ref_name(object->ref).text);
    clip->frame_seconds = shape->frame_seconds;
    clip->frames = shape->frames;
    clip->frames_per_block = shape->frames_per_block;
    clip->track_count = shape->track_count;
    clip->scalar_count = shape->scalar_count;
    clip->keys = arena_copy(&clip->arena, shape->keys, (shape->track_count + shape->scalar_count) * sizeof(uint32_t));
    return clip;
}

static void print_track(Buffer *out, const Transform *track) {
    Quat q = track->rotation;
    Vec3 at = track->translation;
    Vec3 scale = track->scale;
    buffer_format(out, "rotation %g %g %g %g, translation %g %g %g, scale %g %g %g\n", q.x, q.y, q.z, q.w, at.x, at.y,
                  at.z, scale.x, scale.y, scale.z);
}

static void print_frame(Buffer *out, const Clip *clip, size_t number, ClipFrames frame) {
    for (size_t i = 0; i < clip->track_count + clip->scalar_count; i++) {
        buffer_format(out, "frame %zu key %08" PRIx32 " ", number, clip->keys[i]);
        if (i < clip->track_count)
            print_track(out, &frame.tracks[i]);
        else
            buffer_format(out, "scalar %g\n", frame.scalars[i - clip->track_count]);
    }
}

static const QdClipHeader *header_of(Node *node, Fault *fault) {
    return qd_object_data(qd_object_of(node, fault), QD_GIVES_CLIP);
}

static bool clip_text(Node *node, Buffer *out, Fault *fault) {
    const QdClipHeader *header = header_of(node, fault);
    if (!header || !header->open) {
        buffer_text(out, "layout not known\n");
        return !fault->failed;
    }
    Clip *clip = qd_clip_open(qd_object_of(node, fault), fault);
    ClipFrames frame;
    for (size_t at = 0; clip && at < clip->frames && clip_frame(clip, at, &frame, fault); at++) {
        print_frame(out, clip, at, frame);
        limit_in_memory(out->size, node->path, fault);
    }
    clip_close(clip);
    return !fault->failed;
}

static bool clip_facts(Node *node, Facts *facts, Fault *fault) {
    const QdClipHeader *header = header_of(node, fault);
    if (header)
        facts_text(facts, "codec", "%s", header->codec);
    if (header && header->open) {
        facts_number(facts, "frames", (double)header->shape.frames);
        facts_number(facts, "fps", 1 / header->shape.frame_seconds);
        facts_number(facts, "tracks", (double)header->shape.track_count);
        facts_number(facts, "scalars", (double)header->shape.scalar_count);
    }
    return qd_object_facts(node, facts, fault);
}

static bool clip_lint(Node *node, Lint *lint, Fault *fault) {
    const QdClipHeader *header = header_of(node, fault);
    if (header && !header->open)
        lint->unknown(lint, "ANIMDATA version 14 with other flags");
    return qd_object_lint(node, lint, fault);
}

const Format qd_clip_format = {
    .name = "quantic-clip",
    .title = "Quantic Dream animation",
    .kind = KIND_DATA,
    QD_OBJECT_TREE,
    .text = clip_text,
    .facts = clip_facts,
    .lint = clip_lint,
};
