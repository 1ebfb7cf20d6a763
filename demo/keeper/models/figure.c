#include "keeper/models/figure.h"

enum { HEAD_MODEL_RADIUS = 20, WEAPON_SPLAY = 24 /* degrees, to keep it clear of the face */ };

static const Vec3 here = {0, 0, 0};

static double cosine(double degrees) {
    return cos(degrees * FULL_TURN / 360);
}

/* Draws one bone hanging from the joint, and returns the joint at its end. */
static Placement add_bone(Puppet *puppet, Placement joint, double length, double upper, double lower, uint32_t coat) {
    Finish finish = ember_finish(puppet, coat);
    solids_ball(&puppet->solids, &joint, here, point_at(upper, upper, upper), finish);
    solids_rod(&puppet->solids, &joint, here, point_at(0, 0, -length), upper, lower, finish);
    return place_move(joint, 0, 0, -length);
}

static void add_leg(Puppet *puppet, const Figure *figure, Placement hip, double swing, double knee) {
    double limb = figure->frame.limb;
    double half = (figure->frame.leg - limb * 0.6) / 2;
    Placement joint = add_bone(puppet, place_pitch(hip, swing), half, limb * 1.35, limb, figure->coats.legs);
    joint = add_bone(puppet, place_pitch(joint, -knee), half, limb, limb * 0.8, figure->coats.legs);
    joint = place_pitch(joint, (knee - swing) * 0.7);
    solids_ball(&puppet->solids, &joint, point_at(0, limb * 0.7, 0), point_at(limb + 1, limb * 1.5 + 3, limb * 0.8 + 1),
                ember_finish(puppet, figure->coats.feet));
}

/* Returns the fist. */
static Placement add_arm(Puppet *puppet, const Figure *figure, Placement shoulder, double swing, double elbow) {
    double limb = figure->frame.limb;
    double half = figure->frame.arm / 2.0;
    Placement joint = add_bone(puppet, place_pitch(shoulder, swing), half, limb * 1.25, limb * 0.9, figure->coats.arms);
    joint = add_bone(puppet, place_pitch(joint, elbow), half, limb, limb * 0.8, figure->coats.arms);
    double fist = limb + 1.5;
    solids_ball(&puppet->solids, &joint, here, point_at(fist, fist, fist),
                ember_finish(puppet, figure->frame.gait == GAIT_BEAST ? figure->coats.feet : SKIN));
    return joint;
}

/* The roll of the shoulder that takes an arm away from the body, which reverses once the arm is overhead. */
static double splay(const Pose *pose, double swing) {
    return (12 + pose->spread) * (1 - 2 * ramp(70, 130, swing));
}

static void add_arms(Puppet *puppet, const Figure *figure, const Pose *pose, Placement shoulders) {
    const Frame *frame = &figure->frame;
    if (frame->gait == GAIT_BEAST) {
        Placement right = place_move(shoulders, frame->chest * 0.7, 0, -4);
        Placement left = place_move(shoulders, -frame->chest * 0.7, 0, -4);
        add_arm(puppet, figure, right, pose->left_leg + pose->lunge, -pose->left_knee);
        add_arm(puppet, figure, left, pose->right_leg + pose->lunge, -pose->right_knee);
        return;
    }
    Placement right =
        place_roll(place_move(shoulders, frame->chest + frame->limb * 0.3, 0, -5), splay(pose, pose->right_arm));
    Placement left =
        place_roll(place_move(shoulders, -frame->chest - frame->limb * 0.3, 0, -5), -splay(pose, pose->left_arm));
    /* An empty hand hangs lower than one that carries something. */
    right = add_arm(puppet, figure, right, pose->right_arm, pose->right_elbow * (figure->weapon ? 1 : 0.6));
    left = add_arm(puppet, figure, left, pose->left_arm, pose->left_elbow * (figure->guard ? 1 : 0.6));
    ember_add_model(puppet, figure->weapon,
                    place_roll(place_pitch(right, -90 - pose->wrist), pose->wrist ? 0 : -WEAPON_SPLAY));
    ember_add_model(puppet, figure->guard, place_pitch(left, -pose->left_arm * 0.7 - pose->left_elbow));
}

static void add_trunk(Puppet *puppet, const Figure *figure, Placement spine) {
    const Frame *frame = &figure->frame;
    double depth = frame->gait == GAIT_BEAST ? 1 : 0.78;
    double half = frame->trunk * 0.45;
    Finish finish = ember_finish(puppet, figure->coats.trunk);
    solids_ball(&puppet->solids, &spine, point_at(0, 0, frame->trunk * 0.7),
                point_at(frame->chest, frame->chest * depth, MAX(half, frame->chest * 0.7)), finish);
    solids_ball(&puppet->solids, &spine, point_at(0, 1, frame->trunk * 0.22),
                point_at(frame->belly, frame->belly * 0.9, MAX(half, frame->belly * 0.85)), finish);
}

/* The lower foot stays on the ground. */
static double hip_height(const Frame *frame, const Pose *pose) {
    double right = cosine(pose->right_leg) + cosine(pose->right_leg - pose->right_knee);
    double left = cosine(pose->left_leg) + cosine(pose->left_leg - pose->left_knee);
    double standing = frame->limb ? frame->leg * MAX(right, left) / 2 : frame->leg;
    if (frame->gait == GAIT_HOVERING)
        standing = frame->leg + 30 + pose->right_leg / 8.0;
    return between(standing, MAX(frame->belly, 14), pose->fall / 100.0) + pose->rise;
}

static Placement place_hips(const Frame *frame, const Pose *pose, Placement ground) {
    double middle = frame->trunk * sin(frame->stoop * FULL_TURN / 360) / 2;
    Placement hips = place_move(ground, 0, pose->lunge - middle, hip_height(frame, pose));
    if (frame->gait == GAIT_BEAST)
        return place_pitch(place_roll(hips, pose->fall * (frame->limb ? 0.9 : 1.7)), -pose->lean * 0.6);
    return place_pitch(place_move(hips, 0, pose->fall * 0.1, 0), pose->fall * (0.88 + frame->stoop / 130.0));
}

Vec3 ember_add_figure(Puppet *puppet, const Figure *figure, Action action, int pose_number, Placement place) {
    const Frame *frame = &figure->frame;
    const Pose *pose = &ember_routines[action].keys[pose_number];
    bool beast = frame->gait == GAIT_BEAST;
    puppet->colours = figure->colours;
    puppet->phase = (double)pose_number / ember_routines[action].poses + (action == ACTION_WALK ? 0 : 0.05);
    puppet->stride = action == ACTION_STAND || action == ACTION_SLEEP ? 0 : 1;
    Placement hips = place_hips(frame, pose, place);
    Placement spine = place_pitch(hips, -frame->stoop - (beast ? 0 : pose->lean));
    Placement shoulders = place_pitch(place_move(spine, 0, 0, frame->trunk), frame->stoop);
    Placement head = place_move(shoulders, 0, frame->head * frame->stoop / 75.0, frame->head * (beast ? 0.5 : 0.85));
    if (frame->chest)
        add_trunk(puppet, figure, spine);
    if (frame->limb) {
        double stance = MAX(frame->belly * 0.55, frame->limb * 1.3);
        add_leg(puppet, figure, place_move(hips, stance, 0, 0), pose->right_leg, pose->right_knee);
        add_leg(puppet, figure, place_move(hips, -stance, 0, 0), pose->left_leg, pose->left_knee);
    }
    if (frame->arm)
        add_arms(puppet, figure, pose, shoulders);
    ember_add_model(puppet, figure->hips, hips);
    ember_add_model(puppet, figure->back, shoulders);
    /* Faces are tipped up a little, since the camera looks from above. */
    ember_add_model(puppet, figure->head,
                    place_scale(place_pitch(head, 10 - pose->nod), (double)frame->head / HEAD_MODEL_RADIUS));
    return head.origin;
}

Image ember_portrait(const Figure *figure, int width, int height) {
    Puppet puppet = {0};
    Figure unarmed = *figure;
    unarmed.weapon = NULL;
    Vec3 head = ember_add_figure(&puppet, &unarmed, ACTION_STAND, 0, place_yaw(place_at(0, 0, 0), 200));
    Studio studio = ember_studio(12, width / (3.9 * figure->frame.head));
    studio.width = width;
    studio.height = height;
    studio.samples = 3;
    studio.target = head;
    studio.target.z += (float)figure->frame.neck;
    studio.target_x = width * 0.48;
    studio.target_y = height * 0.54;
    Image image = studio_render(&studio, &puppet.solids);
    image_outline(&image, paint_of(0x0C080A));
    ARRAY_FREE(&puppet.solids);
    return image;
}
