#include "keeper/view/scene/billboards.h"

enum {
    VIEW_SECTOR = ANGLE_CIRCLE / 8,
    FACING_AWAY = ANIMATION_VIEWS - 1,
};

static const float CLEARANCE = 0.55F;     /* keeps a sprite's sides out of the wall beside it */
static const float LARGEST_SPRITE = 9.0F; /* subtiles from its ground point */
static const float PICK_MARGIN = 0.25F;   /* subtiles by which a click may miss */
static const float NEAREST_SPRITE = 0.4F;

void billboards_begin(Billboards *billboards, const WorldSprites *sprites, const Lens *lens) {
    billboards->sprites = sprites;
    billboards->lens = lens;
    billboards->list.count = 0;
}

void billboards_free(Billboards *billboards) {
    ARRAY_FREE(&billboards->list);
}

static Rect sprite_box(const WorldSprites *sprites, const Billboard *billboard, uint32_t first_record, int size) {
    const Sprite *pixels = &sprites->bank.sprites[billboard->record];
    const SpritePlacement *place = &sprites->placements[billboard->record];
    const SpritePlacement *first = &sprites->placements[first_record];
    float scale = (float)size / (SIZE_PER_UNIT * SUBTILE_UNITS);
    int left = first->ground_x + place->x;
    if (billboard->mirrored)
        left = -(left + pixels->width);
    return (Rect){(float)left * scale, (float)(first->ground_y + place->y) * scale, (float)pixels->width * scale,
                  (float)pixels->height * scale};
}

bool billboard_of_sprite(const WorldSprites *sprites, const Lens *lens, SpritePose pose, Billboard *out) {
    int id = lens->perspective ? pose.animation : animation_overhead(pose.animation);
    if (id < 0 || (size_t)id >= sprites->animation_count)
        return false;
    const SpriteAnimation *animation = &sprites->animations[id];
    int sector = ((pose.angle - angle_of_radians(lens->heading) + VIEW_SECTOR / 2) & (ANGLE_CIRCLE - 1)) / VIEW_SECTOR;
    int view = animation->views == 1 ? 0 : abs(FACING_AWAY - sector);
    int64_t frame = MAX(pose.frame, 0);
    frame = pose.once ? MIN(frame, animation->frames - 1) : frame % animation->frames;
    *out = (Billboard){.tint = {1, 1, 1}, .opacity = 1};
    out->record = animation->first + (uint32_t)(view * animation->frames) + (uint32_t)frame;
    out->mirrored = animation->views > 1 && sector > FACING_AWAY;
    out->holds_glow_rows = out->adds = out->self_lit = animation_glows(id);
    if (out->record >= sprites->bank.count)
        return false;
    out->box = sprite_box(sprites, out, animation->first, pose.size ? pose.size : USUAL_SPRITE_SIZE);
    return out->box.w > 0 && out->box.h > 0;
}

static Billboard *add(Billboards *billboards, Billboard billboard, Vec3 at) {
    const Lens *lens = billboards->lens;
    Rect box = billboard.box;
    billboard.at = at;
    billboard.depth = lens_project(lens, at).depth;
    billboard.order = (uint32_t)billboards->list.count;
    float reach = MAX(fabsf(box.x) + box.w, fabsf(box.y) + box.h);
    if (!lens_sees(lens, at, reach) || (lens->perspective && billboard.depth < NEAREST_SPRITE))
        return NULL;
    ARRAY_PUSH(&billboards->list, billboard);
    return &billboards->list.items[billboard.order];
}

Billboard *billboards_add_sprite(Billboards *billboards, Vec3 at, SpritePose pose) {
    Billboard billboard;
    if (!lens_sees(billboards->lens, at, LARGEST_SPRITE) ||
        !billboard_of_sprite(billboards->sprites, billboards->lens, pose, &billboard))
        return NULL;
    return add(billboards, billboard, at);
}

Billboard *billboards_add_shape(Billboards *billboards, Vec3 at, BillboardShape shape, float radius, Vec3 tint) {
    Billboard billboard = {.shape = shape, .tint = tint, .opacity = 1, .adds = true, .self_lit = true};
    billboard.box = (Rect){-radius, -radius, 2 * radius, 2 * radius};
    return add(billboards, billboard, at);
}

static int compare_depths(const void *left, const void *right) {
    const Billboard *a = left;
    const Billboard *b = right;
    float difference = (a->depth - a->nearer) - (b->depth - b->nearer);
    if (difference != 0)
        return difference > 0 ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

void billboards_sort(Billboards *billboards) {
    if (billboards->list.count)
        qsort(billboards->list.items, billboards->list.count, sizeof(Billboard), compare_depths);
}

Vec3 billboard_point(const Billboard *billboard, const Lens *lens, float right, float down) {
    Vec3 point = vec3_along(billboard->at, lens->right, right);
    if (lens->perspective) {
        point.z -= down;
        /* Sliding towards the eye keeps its place on the screen, and its feet out of the floor. */
        return vec3_mix(point, lens->eye, MIN((CLEARANCE + billboard->nearer) / billboard->depth, 0.5F));
    }
    point.z -= down / lens->up.z;
    float sunk = MAX(billboard->box.y + billboard->box.h, 0) / lens->up.z;
    return vec3_along(point, lens->forward, sunk / lens->forward.z - CLEARANCE - billboard->nearer);
}

static Rect billboard_on_screen(const Billboard *billboard, const Lens *lens) {
    ScreenPoint at = lens_project(lens, billboard->at);
    Rect box = billboard->box;
    return (Rect){at.x + box.x * at.scale, at.y + box.y * at.scale, box.w * at.scale, box.h * at.scale};
}

/* `across` and `down` run from 0 to 1 over the sprite as it is drawn. */
static bool is_drawn_at(const WorldSprites *sprites, const Billboard *billboard, float across, float down) {
    const Sprite *sprite = &sprites->bank.sprites[billboard->record];
    size_t pixels = (size_t)sprite->width * sprite->height;
    size_t x = MIN((size_t)(across * (float)sprite->width), sprite->width - 1U);
    size_t y = MIN((size_t)(down * (float)sprite->height), sprite->height - 1U);
    uint8_t *planes = memory_alloc(pixels, 2);
    Fault damage = {0}; /* the renderer reports it */
    sprite_bank_decode(&sprites->bank, billboard->record, planes + pixels, planes, sprite->width, &damage);
    bool drawn = planes[y * sprite->width + (billboard->mirrored ? sprite->width - 1U - x : x)];
    free(planes);
    return drawn;
}

uint32_t billboards_pick(const Billboards *billboards, float x, float y, float depth) {
    const Lens *lens = billboards->lens;
    uint32_t boxed = 0;
    for (size_t i = billboards->list.count; i-- > 0;) {
        const Billboard *billboard = &billboards->list.items[i];
        Rect rect = billboard_on_screen(billboard, lens);
        if (!billboard->thing || !rect_contains(rect_inset(rect, -PICK_MARGIN * lens->scale), x, y))
            continue;
        float across = float_saturate((x - rect.x) / rect.w);
        float down = float_saturate((y - rect.y) / rect.h);
        Rect box = billboard->box;
        Vec3 point = billboard_point(billboard, lens, box.x + across * box.w, box.y + down * box.h);
        if (lens_project(lens, point).depth > depth)
            continue;
        if (is_drawn_at(billboards->sprites, billboard, across, down))
            return billboard->thing;
        boxed = boxed ? boxed : billboard->thing;
    }
    return boxed;
}
