#include "keeper/models/props.h"

enum { FINGER_BONES = 3, HIDE = 0xB8503C, CLAW = 0x2C2028 | METAL };

/* The arm runs back along -y, and the fingers point forward and curl down. */
static const Part palm[] = MODEL(BALL(HIDE, 0, 0, 0, 36, 40, 17), LIMB(HIDE, 0, -28, 0, 0, -66, 4, 23, 21),
                                 BALL(HIDE, -22, -12, -6, 20, 24, 15), ROD(GOLD, 0, -56, 3, 0, -64, 4, 27, 27),
                                 ROD(0x40284C, 0, -64, 4, 0, -96, 8, 27, 35), ORB(EMBER, 0, -60, 30, 7),
                                 PAIR(ROD(HIDE, 5, -30, 14, 9, 30, 11, 3, 4), ROD(HIDE, 10, -26, 12, 26, 24, 8, 3, 4)));

static void add_finger(Puppet *puppet, Placement joint, double length, double curl, int bones) {
    double radius = 9.5;
    for (int bone = 0; bone < bones; bone++) {
        joint = place_pitch(joint, -curl);
        solids_limb(&puppet->solids, &joint, (Vec3){0, 0, 0}, point_at(0, length, 0), radius, radius - 2,
                    ember_finish(puppet, HIDE));
        joint = place_move(joint, 0, length, 0);
        length *= 0.8;
        radius -= 1;
    }
    solids_rod(&puppet->solids, &joint, (Vec3){0, 0, 1}, (Vec3){0, 22, -5}, 6, 0, ember_finish(puppet, CLAW));
}

void ember_add_hand(Puppet *puppet, double grip, Placement place) {
    static const struct {
        double x, y, length, splay, lag;
    } fingers[] = {{-26, 30, 27, 12, 0}, {-8, 36, 29, 2, 6}, {10, 34, 27, -8, 12}, {27, 26, 21, -20, 18}};
    place = place_move(place, 30, -78, 44);
    ember_add_model(puppet, palm, place);
    for (size_t i = 0; i < COUNT_OF(fingers); i++) {
        Placement knuckle = place_yaw(place_move(place, fingers[i].x, fingers[i].y, 2), fingers[i].splay * (1 - grip));
        add_finger(puppet, knuckle, fingers[i].length, between(12, 34, grip) + fingers[i].lag, FINGER_BONES);
    }
    Placement thumb = place_yaw(place_move(place, -32, -4, -8), between(55, 8, grip));
    add_finger(puppet, place_roll(thumb, 30), 28, between(10, 24, grip), FINGER_BONES - 1);
}
