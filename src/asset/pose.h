/* Where each node of a model is at one moment. A frame is made in three steps: pose_rest, any clips laid over that,
 * then pose_place. The model must outlive the pose. */
#pragma once
#include "asset/model.h"

typedef struct {
    uint32_t key;
    float weight;
} ShapeWeight;

typedef struct {
    const Model *model;
    Transform *local; /* for each node, as are the next two */
    Mat4 *world;
    bool *hidden; /* which hides all below it too */
    ARRAY(ShapeWeight) shapes;
} Pose;

/* At rest, placed at the origin. */
void pose_open(Pose *pose, const Model *model);
void pose_close(Pose *pose);

void pose_rest(Pose *pose);
/* Moves what the clip animates that share of the way to where it is at that time, held at both ends. */
bool pose_play(Pose *pose, Clip *clip, float seconds, float share, Fault *fault);
void pose_blend_shape(Pose *pose, uint32_t key, float weight, float share);
/* Works out `world`. */
void pose_place(Pose *pose, const Mat4 *placement);

float pose_shape_weight(const Pose *pose, uint32_t key);
bool pose_shows(const Pose *pose, int node);
/* Whether the node is `ancestor` or lies below it. */
bool pose_is_within(const Pose *pose, int node, int ancestor);
/* From a skinned mesh's own space to the world, for one joint of the node's skin. */
Mat4 pose_joint_matrix(const Pose *pose, const ModelNode *node, uint32_t joint);
/* Of the solid meshes and bones at and below a node; of them all for MODEL_NONE. */
Bounds pose_bounds(const Pose *pose, int node);
/* The node whose solid mesh a ray meets first, or MODEL_NONE. *distance is how far to look, and then how far it is. */
int pose_pick(const Pose *pose, Vec3 from, Vec3 direction, float *distance);
