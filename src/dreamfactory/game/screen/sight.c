/* Which picture an actor or prop shows and where it lands, and what lies under a point. */
#include "dreamfactory/game/screen/compose.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/world/angles.h"
#include "dreamfactory/game/world/members.h"

enum { SCALE_UNIT = 1000, UNSEEN_DISTANCE = 32000, FARTHEST_PIXEL = 1 << 24 };

static const DfPosePicture *choose_picture(const DfGame *game, const DfMember *member, int angle) {
    const DfPose *pose = df_member_pose(game, member);
    const DfPosePicture *best = NULL;
    for (int i = 0; pose && i < pose->picture_count; i++) {
        const DfPosePicture *picture = &pose->pictures[i];
        if (picture->step == pose->steps[CLAMP(member->play_position, 0, pose->length - 1)] &&
            (!best || df_angle_between(picture->angle, angle) < df_angle_between(best->angle, angle)))
            best = picture;
    }
    return best;
}

static int pixel(int64_t coordinate) {
    return (int)CLAMP(coordinate, -FARTHEST_PIXEL, FARTHEST_PIXEL);
}

static bool project(const DfGame *game, const DfMember *member, const DfSprite *sprite, int reference, DfPlaced *out) {
    const DfRoom *room = &game->room;
    const DfSet *set = df_open_set(game);
    int64_t dx = member->place.x - room->camera.x;
    int64_t dy = member->place.y - room->camera.y;
    int64_t dz = member->place.z - room->camera.z - room->lift;
    int64_t depth = (dx * df_cosine(room->angle) + dy * df_sine(room->angle)) / DF_UNIT;
    int64_t side = (dy * df_cosine(room->angle) - dx * df_sine(room->angle)) / DF_UNIT;
    int64_t nearest = MAX(depth - member->zclip, 0);
    if (depth <= set->depth_step / 4 || nearest > set->far_distance)
        return false;
    int64_t focus = MAX(df_rect_width(set->window), df_rect_height(set->window)) / 2;
    int64_t x = set->window.left + df_rect_width(set->window) / 2 + side * focus / depth;
    int64_t y = set->window.top + df_rect_height(set->window) / 2 - dz * focus / depth;
    int64_t size = (int64_t)member->scale * reference / SCALE_UNIT;
    int64_t width = pixel(size * sprite->width / depth);
    int64_t height = pixel(size * sprite->height / depth);
    DfPoint corner = {pixel(x - width * sprite->origin.x / sprite->width),
                      pixel(y - height * sprite->origin.y / sprite->height)};
    out->rect = df_rect_at(corner, (int)width, (int)height);
    out->distance = (int)depth;
    out->level = (int)(nearest / set->depth_step);
    return !df_rect_is_empty(df_rect_overlap(out->rect, set->window));
}

/* Where an actor or prop would be drawn now. False if it would not be. */
static bool df_place_member(DfGame *game, const DfMember *member, DfPlaced *out) {
    if (member->visible <= 0 || (member->in_world && !(df_set_is_open(game, member->set) && game->room.visible)))
        return false;
    int angle = member->angle - (member->in_world ? df_bearing(member->place, game->room.camera) : 0);
    const DfPosePicture *picture = choose_picture(game, member, angle);
    const DfSprite *sprite = picture ? df_file_sprite(game, member->file, picture->sprite) : NULL;
    if (!sprite)
        return false;
    DfPoint corner = {member->point.x - sprite->origin.x, member->point.y - sprite->origin.y};
    *out = (DfPlaced){member->file, picture->sprite, df_rect_at(corner, sprite->width, sprite->height),
                      .distance = member->distance, .in_room = member->in_world};
    return !member->in_world || project(game, member, sprite, picture->distance, out);
}

/* The original's exchange sort, because it decides ties. */
static void sort_back_to_front(DfSights *sights) {
    for (size_t i = 0; i < sights->count; i++)
        for (size_t j = i + 1; j < sights->count; j++)
            if (sights->items[i].placed.distance < sights->items[j].placed.distance) {
                DfInSight nearer = sights->items[i];
                sights->items[i] = sights->items[j];
                sights->items[j] = nearer;
            }
}

DfSights df_members_in_sight(DfGame *game) {
    enum { STEPS_A_SPRITE = 50 };
    DfSights sights = {0};
    df_files_trim_sprites(&game->files);
    for (DfMemberKind kind = 0; kind < DF_MEMBER_KINDS; kind++) {
        df_charge(game, (int64_t)game->tables.members[kind].count);
        ARRAY_EACH (const DfMember, member, &game->tables.members[kind]) {
            DfInSight sight = {.kind = kind, .member = member};
            if (df_place_member(game, member, &sight.placed))
                ARRAY_PUSH(&sights, sight);
        }
    }
    sort_back_to_front(&sights);
    df_charge(game, (int64_t)(sights.count * (sights.count + STEPS_A_SPRITE)));
    return sights;
}

static bool answer_hit(DfGame *game, const char *kind, const char *name) {
    DF_COPY(game->switches.result, kind);
    df_give_text(game, name);
    return true;
}

static bool hit_member(DfGame *game, DfPoint point) {
    DfSights sights = df_members_in_sight(game);
    bool hit = false;
    for (size_t i = sights.count; i-- > 0 && !hit;)
        if (df_placed_covers(game, &sights.items[i].placed, point, true))
            hit = answer_hit(game, sights.items[i].kind == DF_ACTOR ? "actor" : "prop", sights.items[i].member->name);
    ARRAY_FREE(&sights);
    return hit;
}

static bool hit_room(DfGame *game, DfPoint point) {
    const DfSet *set = df_open_set(game);
    if (!set || !game->room.visible || !df_rect_holds(set->window, point))
        return false;
    const DfScene *scene = df_current_scene(game);
    DfPoint within = {point.x - set->window.left, point.y - set->window.top};
    const DfHotspot *painting =
        game->room.move == DF_AT_REST ? df_hotspot_at(&scene->views[game->room.view].paintings, within) : NULL;
    return painting ? answer_hit(game, "painting", painting->name) : answer_hit(game, "scene", scene->name);
}

static bool hit_stage(DfGame *game, DfPoint point) {
    const DfFlat *flat = df_current_flat(game);
    if (!flat || !game->stage.visible)
        return false;
    const DfHotspot *button = df_hotspot_at(&flat->buttons, point);
    return button ? answer_hit(game, "button", button->name) : answer_hit(game, "flat", flat->name);
}

static void hit_test(DfGame *game, DfTask *task) {
    DfPoint point = df_point(task, 0);
    if (!hit_member(game, point) && !hit_room(game, point) && !hit_stage(game, point))
        answer_hit(game, DF_NONE, "");
}

static void point_in_member(DfGame *game, DfTask *task) {
    const DfMember *member = df_member_argument(game, task);
    DfPlaced placed;
    df_give_logic(game, member && df_place_member(game, member, &placed) &&
                            df_placed_covers(game, &placed, df_point(task, 1), false));
}

static void get_distance(DfGame *game, DfTask *task) {
    const DfMember *member = df_member_argument(game, task);
    DfPlaced placed;
    if (member && member->in_world)
        df_give_number(game, df_place_member(game, member, &placed) ? placed.distance : UNSEEN_DISTANCE);
    else if (member)
        df_give_number(game, member->distance);
}

const DfBuiltin df_sprite_builtins[] = {
    {"hittest", "=n", hit_test},
    {"pointinactor", "=tn", point_in_member, DF_ACTOR},
    {"pointinprop", "=tn", point_in_member, DF_PROP},
    DF_FOR_MEMBERS("dist", "=t", get_distance, 0),
    {NULL},
};
