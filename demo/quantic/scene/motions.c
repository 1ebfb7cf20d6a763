/* The characters' clips. Each is a function from its progress, 0 to 1, to a stance. Gestures use the right hand, since
 * Nora carries her case in the left. */
#include "quantic/cast.h"
#include "quantic/scene/clip_writer.h"
#include "quantic/scene/rig.h"

typedef struct {
    double pitch, roll, yaw;
} Turn;

typedef struct {
    Turn turns[BONE_COUNT];
    Vec3 shift; /* of the hips */
    double blink;
} Stance;

static double wave(double turns) {
    return sin(turns * FULL_TURN);
}

static void turn(Stance *stance, int bone, double share, Turn by) {
    stance->turns[bone].pitch += by.pitch * share;
    stance->turns[bone].roll += by.roll * share;
    stance->turns[bone].yaw += by.yaw * share;
}

/* 1 through the middle of a gesture and 0 at both ends. */
static double held(double t) {
    return ramp(0, 0.25, t) * ramp(1, 0.72, t);
}

static void blink_at(Stance *stance, double t, double when, double length) {
    stance->blink += ramp(length, length / 4, fabs(t - when));
}

static Stance at_ease(void) {
    Stance stance = {0};
    turn(&stance, BONE_LEFT_ARM, 1, (Turn){-3, -3, 0});
    turn(&stance, BONE_RIGHT_ARM, 1, (Turn){-4, 1, 8});
    turn(&stance, BONE_LEFT_FOREARM, 1, (Turn){6, 0, 0});
    turn(&stance, BONE_RIGHT_FOREARM, 1, (Turn){18, 0, 0});
    turn(&stance, BONE_LEFT_THIGH, 1, (Turn){-2, -1, 6});
    turn(&stance, BONE_RIGHT_THIGH, 1, (Turn){7, 2, -12});
    turn(&stance, BONE_RIGHT_SHIN, 1, (Turn){-8, 0, 0});
    return stance;
}

static void idle(Stance *s, double t) {
    s->shift.x = (float)(0.008 * wave(t));
    turn(s, BONE_HIPS, wave(t), (Turn){0, 0.5, 0});
    turn(s, BONE_SPINE, wave(t), (Turn){0, -0.8, 1.5});
    turn(s, BONE_CHEST, wave(2 * t), (Turn){1, 0, 0});
    turn(s, BONE_HEAD, wave(t + 0.1), (Turn){1.5, 1.5, -3});
    blink_at(s, t, 0.3, 0.022);
    blink_at(s, t, 0.86, 0.022);
}

static void swing_leg(Stance *s, int thigh, double t) {
    double lift = pow(MAX(wave(t + 0.31), 0), 2);
    double swing = 4 + 22 * wave(t);
    double knee = -5 - 52 * lift - 8 * pow(MAX(wave(t - 0.2), 0), 4);
    s->turns[thigh] = (Turn){swing + 9 * lift, 0, 0};
    s->turns[thigh + 1] = (Turn){knee, 0, 0};
    s->turns[thigh + 2] = (Turn){-0.45 * (swing + knee) - 14 * lift, 0, 0};
}

static void walk(Stance *s, double t) {
    swing_leg(s, BONE_LEFT_THIGH, t);
    swing_leg(s, BONE_RIGHT_THIGH, t + 0.5);
    s->shift = point_at(0.012 * wave(t + 0.25), 0, -0.022 + 0.018 * wave(2 * t + 0.25));
    turn(s, BONE_HIPS, wave(t), (Turn){0, 0, -5});
    turn(s, BONE_SPINE, 1, (Turn){-4, 0, 0});
    turn(s, BONE_CHEST, wave(t), (Turn){0, 0, 9});
    turn(s, BONE_HEAD, wave(t), (Turn){0, 0, -4});
    turn(s, BONE_LEFT_ARM, wave(t), (Turn){-8, 0, 0});
    turn(s, BONE_RIGHT_ARM, wave(t), (Turn){20, 0, 0});
    turn(s, BONE_RIGHT_FOREARM, wave(t - 0.08), (Turn){11, 0, 0});
}

static void talk(Stance *s, double t) {
    idle(s, t);
    turn(s, BONE_RIGHT_ARM, 1 + 0.4 * wave(2 * t), (Turn){10, 4, 0});
    turn(s, BONE_RIGHT_FOREARM, 1 + 0.22 * wave(3 * t), (Turn){52, 0, 0});
    turn(s, BONE_RIGHT_FOREARM, wave(2 * t + 0.2), (Turn){0, 0, -14});
    turn(s, BONE_RIGHT_HAND, 1 + 0.5 * wave(3 * t - 0.15), (Turn){0, 10, -35});
    turn(s, BONE_HEAD, wave(4 * t) * wave(t), (Turn){3.5, 0, 0});
}

static void knock(Stance *s, double t) {
    double rap = ramp(0.22, 0.3, t) * ramp(0.75, 0.68, t) * wave(7 * t);
    turn(s, BONE_RIGHT_ARM, held(t), (Turn){66, 6, 6});
    turn(s, BONE_RIGHT_FOREARM, held(t), (Turn){50 + 13 * rap, 0, 0});
    turn(s, BONE_RIGHT_HAND, held(t), (Turn){14 * rap, 0, 50});
    turn(s, BONE_SPINE, held(t), (Turn){-9, 0, 12});
    turn(s, BONE_LEFT_THIGH, held(t), (Turn){-8, 0, 0});
    turn(s, BONE_RIGHT_THIGH, held(t), (Turn){8, 0, 0});
    s->shift.y = (float)(0.12 * held(t));
}

static void reach(Stance *s, double t) {
    turn(s, BONE_RIGHT_ARM, held(t), (Turn){68, 0, 4});
    turn(s, BONE_RIGHT_FOREARM, wave(t / 2) - 0.8 * ramp(0.15, 0.45, t) * ramp(0.9, 0.6, t), (Turn){45, 0, 0});
    turn(s, BONE_SPINE, held(t), (Turn){-7, 0, 10});
    turn(s, BONE_HEAD, held(t), (Turn){3, 4, -9});
}

static void nod(Stance *s, double t) {
    turn(s, BONE_HEAD, held(t) * (1 - wave(2 * t + 0.25)), (Turn){-7, 0, 0});
    turn(s, BONE_NECK, held(t), (Turn){-4, 0, 0});
    blink_at(s, t, 0.28, 0.09);
}

static void shake_head(Stance *s, double t) {
    turn(s, BONE_HEAD, held(t), (Turn){-8, 0, 19 * wave(2.5 * t)});
    turn(s, BONE_CHEST, held(t), (Turn){-3, 0, 0});
    blink_at(s, t, 0.4, 0.16);
}

static void offer(Stance *s, double t) {
    turn(s, BONE_RIGHT_ARM, held(t), (Turn){32, 3, 0});
    turn(s, BONE_RIGHT_FOREARM, held(t), (Turn){40, 0, 0});
    turn(s, BONE_RIGHT_HAND, held(t), (Turn){0, 12, -80});
    turn(s, BONE_SPINE, held(t), (Turn){-5, 0, 5});
    turn(s, BONE_HEAD, held(t), (Turn){0, -6, -4});
}

static void wind(Stance *s, double t) {
    turn(s, BONE_RIGHT_ARM, held(t), (Turn){66 + 3 * wave(4 * t), 4, 10});
    turn(s, BONE_RIGHT_FOREARM, held(t), (Turn){44, 0, 4 * wave(4 * t + 0.25)});
    turn(s, BONE_RIGHT_HAND, held(t), (Turn){0, 0, 45 * wave(4 * t)});
    turn(s, BONE_HEAD, held(t), (Turn){9, 0, 0});
}

typedef struct {
    uint32_t id;
    const char *name;
    size_t ticks;
    void (*move)(Stance *stance, double t);
} Motion;

static Quat rotation_of(Turn by) {
    Quat pitch = quat_about(vec3(-1, 0, 0), float_radians((float)by.pitch));
    Quat roll = quat_about(vec3(0, 0, -1), float_radians((float)by.roll));
    Quat yaw = quat_about(vec3(0, 1, 0), float_radians((float)by.yaw));
    return quat_multiply(yaw, quat_multiply(roll, pitch));
}

static void write_motion(Workshop *shop, const Motion *motion) {
    uint32_t keys[BONE_COUNT + 1] = {[BONE_COUNT] = model_key(rig_shapes[SHAPE_BLINK])};
    for (size_t i = 0; i < BONE_COUNT; i++)
        keys[i] = model_key(rig_bones[i].name);
    Clip shape = {.name = motion->name, .frame_seconds = 1.0F / DEMO_TICK_RATE, .frames = motion->ticks + 1};
    shape.frames_per_block = DEMO_TICK_RATE + 1;
    shape.track_count = BONE_COUNT;
    shape.scalar_count = 1;
    shape.keys = keys;
    ClipFrames all = {NEW_ARRAY(Transform, shape.frames * BONE_COUNT), NEW_ARRAY(float, shape.frames)};
    for (size_t frame = 0; frame < shape.frames; frame++) {
        Stance stance = at_ease();
        motion->move(&stance, (double)frame / (double)motion->ticks);
        Transform *tracks = all.tracks + frame * BONE_COUNT;
        for (size_t i = 0; i < BONE_COUNT; i++)
            tracks[i] = (Transform){rotation_of(stance.turns[i]), rig_offset(rig_bones, i), {1, 1, 1}};
        tracks[BONE_HIPS].translation = vec3_add(tracks[BONE_HIPS].translation, engine_vector(stance.shift));
        all.scalars[frame] = (float)stance.blink;
    }
    QdRef ref = {QD_TYPE_ANIM_DATA, motion->id};
    demo_write_clip(demo_object(shop->archive, shop->container, ref, motion->name), &shape, all);
    free(all.tracks);
    free(all.scalars);
}

void rig_write_motions(Workshop *shop) {
    static const Motion motions[] = {
        {CLIP_IDLE, "idle", 180, idle},
        {CLIP_WALK, "walk", 32, walk},
        {CLIP_TALK, "talk", 150, talk},
        {CLIP_KNOCK, "knock", 60, knock},
        {CLIP_REACH, "reach", 60, reach},
        {CLIP_NOD, "nod", 60, nod},
        {CLIP_SHAKE_HEAD, "shake head", 60, shake_head},
        {CLIP_OFFER, "offer", 60, offer},
        {CLIP_WIND, "wind", 60, wind},
    };
    for (size_t i = 0; i < COUNT_OF(motions); i++)
        write_motion(shop, &motions[i]);
}
