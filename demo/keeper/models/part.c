#include "keeper/models/part.h"

Finish ember_finish(const Puppet *puppet, uint32_t coat) {
    const uint32_t chosen[] = {0, puppet->colours.skin, puppet->colours.cloth, puppet->colours.trim};
    if (coat < COUNT_OF(chosen))
        coat = chosen[coat];
    return (Finish){paint_of(coat), coat & METAL ? 1 : 0.1, coat & GLOW ? 1 : 0, coat & ROUGH ? 0.4 : 0};
}

static Placement moved(const Puppet *puppet, Placement place, Motion motion) {
    double angle = puppet->phase * FULL_TURN;
    double wave = sin(angle);
    switch (motion) {
    case MOTION_SPIN: return place_yaw(place, 360 * puppet->phase);
    case MOTION_TUMBLE: return place_pitch(place, -360 * puppet->phase);
    case MOTION_WHEEL: return place_roll(place, 90 * puppet->phase);
    case MOTION_WAG: return place_yaw(place, 16 * wave);
    case MOTION_FLAP: return place_roll(place, 20 * wave);
    case MOTION_NOD: return place_pitch(place, 16 * wave);
    case MOTION_BOB: return place_move(place, 0, 0, 5 * wave);
    case MOTION_BEAT: return place_scale(place, 1 + 0.1 * exp(-2.5 * puppet->phase) * fabs(sin(1.5 * angle)));
    default: break;
    }
    bool mirrored = vec3_dot(vec3_cross(place.x, place.y), place.z) < 0;
    double swing = mirrored == (motion == MOTION_STRIDE) ? puppet->stride : -puppet->stride;
    return place_roll(place_yaw(place, 20 * swing * wave), 14 * MAX(0, swing * cos(angle)));
}

static void add_group(Puppet *puppet, const Part *part, Placement place) {
    const int16_t *n = part->numbers;
    if (part->form == PART_PAIR) {
        ember_add_model(puppet, part->inner, place);
        ember_add_model(puppet, part->inner, place_stretch(place, -1, 1, 1));
    } else if (part->form == PART_RING) {
        for (int i = 0; i < n[0]; i++)
            ember_add_model(puppet, part->inner, place_yaw(place, 360.0 * i / n[0]));
    } else if (part->form == PART_MOVING) {
        ember_add_model(puppet, part->inner, moved(puppet, place_move(place, n[0], n[1], n[2]), (Motion)n[3]));
    } else {
        place = place_yaw(place_move(place, n[0], n[1], n[2]), n[6]);
        ember_add_model(puppet, part->inner, place_scale(place_pitch(place_roll(place, n[5]), n[4]), n[3] / 100.0));
    }
}

void ember_add_model(Puppet *puppet, const Part *model, Placement place) {
    for (const Part *part = model; part && part->form != PART_END; part++) {
        const int16_t *n = part->numbers;
        Vec3 first = point_at(n[0], n[1], n[2]);
        Vec3 second = point_at(n[3], n[4], n[5]);
        Finish finish = ember_finish(puppet, part->coat);
        switch (part->form) {
        case PART_BALL: solids_ball(&puppet->solids, &place, first, second, finish); break;
        case PART_BOX: solids_box(&puppet->solids, &place, first, second, finish); break;
        case PART_ROD: solids_rod(&puppet->solids, &place, first, second, n[6], n[7], finish); break;
        case PART_LIMB: solids_limb(&puppet->solids, &place, first, second, n[6], n[7], finish); break;
        case PART_SHEET:
            solids_sheet(&puppet->solids, &place, first, second, point_at(n[6], n[7], n[8]), finish);
            break;
        default: add_group(puppet, part, place);
        }
    }
}

Studio ember_studio(double tilt, double zoom) {
    return (Studio){.tilt = tilt,
                    .zoom = zoom,
                    .samples = 2,
                    .crease = 14,
                    .grain_size = 8,
                    .ambient = {0.40, 0.36, 0.42, 1},
                    .lamps = {{{-0.55F, -0.65F, 0.7F}, {0.88, 0.80, 0.66, 1}, 0},
                              {{0.9F, 0.35F, 0.25F}, {0.34, 0.38, 0.56, 1}, 0}}};
}

/* The solids' boxes are loose, so a small trial picture finds what they really cover. */
static void measure(const Solids *solids, double tilt, Vec3 *low, Vec3 *high) {
    enum { SIDE = 64 };
    Studio studio = ember_studio(tilt, 1);
    Vec3 corner;
    Vec3 opposite;
    studio_bounds(&studio, solids, &corner, &opposite);
    double zoom = SIDE / MAX(opposite.x - corner.x, opposite.y - corner.y);
    studio =
        (Studio){SIDE,         SIDE,        .target_x = -corner.x * zoom, .target_y = -corner.y * zoom, .tilt = tilt,
                 .zoom = zoom, .samples = 1};
    Image trial = studio_render(&studio, solids);
    *low = opposite;
    *high = corner;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (image_at(&trial, x, y)->a > 0) {
                *low = point_at(MIN(low->x, corner.x + x / zoom), MIN(low->y, corner.y + y / zoom), 0);
                *high = point_at(MAX(high->x, corner.x + (x + 1) / zoom), MAX(high->y, corner.y + (y + 1) / zoom), 0);
            }
        }
    }
    image_free(&trial);
}

/* A picture of this size that the puppet just fills. Frees the puppet's solids. */
static Image photograph(Puppet *puppet, double tilt, int width, int height) {
    Vec3 low;
    Vec3 high;
    measure(&puppet->solids, tilt, &low, &high);
    Studio studio = ember_studio(tilt, MIN((width - 2.0) / (high.x - low.x), (height - 2.0) / (high.y - low.y)));
    studio.width = width;
    studio.height = height;
    studio.samples = 3;
    studio.target_x = (width - (low.x + high.x) * studio.zoom) / 2;
    studio.target_y = (height - (low.y + high.y) * studio.zoom) / 2;
    Image image = studio_render(&studio, &puppet->solids);
    ARRAY_FREE(&puppet->solids);
    return image;
}

Image ember_icon(const Part *model, Colours colours, int width, int height) {
    Puppet puppet = {.colours = colours};
    ember_add_model(&puppet, model, place_yaw(place_at(0, 0, 0), 180));
    Image image = photograph(&puppet, 18, width, height);
    image_outline(&image, paint_of(0x0C080A));
    return image;
}
