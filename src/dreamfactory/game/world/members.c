/* The state of one actor or prop. */
#include "dreamfactory/game/world/members.h"

#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/world/angles.h"
#include "dreamfactory/game/world/slots.h"

enum { ANGLE, SCALE, SPEED, TURN_RATE, ZCLIP, VALUE };
enum { SET, STAR, OWNER, POSE };

DfMember *df_find_member(DfGame *game, DfMemberKind kind, const char *name) {
    const DfMembers *members = &game->tables.members[kind];
    int index = DF_FIND(DfMember, members->items, members->count, name);
    df_charge(game, (int64_t)members->count);
    return index < 0 ? NULL : &members->items[index];
}

DfMember *df_need_member(DfGame *game, DfMemberKind kind, const char *name) {
    const DfMembers *members = &game->tables.members[kind];
    return DF_NEED(game, DfMember, members->items, members->count, kind == DF_ACTOR ? "actor" : "prop", name);
}

DfMemberKind df_member_kind(const DfTask *task) {
    return (DfMemberKind)(df_variant(task) % 2);
}

DfMember *df_member_argument(DfGame *game, const DfTask *task) {
    return df_need_member(game, df_member_kind(task), df_text(task, 0));
}

/* NULL when its file lacks it. */
static const DfPart *df_member_part(const DfGame *game, const DfMember *member) {
    const DfTroupe *troupe = &df_document(game, member->file)->troupe;
    for (int i = 0; i < troupe->part_count; i++)
        if (troupe->parts[i].container == member->container)
            return &troupe->parts[i];
    return NULL;
}

const DfPose *df_member_pose(const DfGame *game, const DfMember *member) {
    const DfPart *part = df_member_part(game, member);
    int index = part ? DF_FIND(DfPose, part->poses, part->pose_count, member->pose) : -1;
    return index < 0 ? NULL : &part->poses[index];
}

bool df_member_find_star(const DfGame *game, DfMember *member) {
    const DfStar *star = df_set_is_open(game, member->set) ? df_find_star(df_open_set(game), member->star) : NULL;
    if (star)
        member->place = star->place;
    return star != NULL;
}

void df_members_find_stars(DfGame *game) {
    for (int kind = 0; kind < DF_MEMBER_KINDS; kind++)
        ARRAY_EACH (DfMember, member, &game->tables.members[kind])
            if (member->in_world)
                df_member_find_star(game, member);
}

void df_members_animate(DfGame *game) {
    for (int kind = 0; kind < DF_MEMBER_KINDS; kind++)
        ARRAY_EACH (DfMember, member, &game->tables.members[kind])
            member->play_position = member->play_position + 1 < member->play_length ? member->play_position + 1 : 0;
}

void df_member_preload(DfGame *game, const DfMember *member) {
    const DfPose *pose = df_member_pose(game, member);
    df_files_trim_sprites(&game->files);
    for (int i = 0; pose && i < pose->picture_count; i++)
        df_file_sprite(game, member->file, pose->pictures[i].sprite);
    df_charge(game, pose ? pose->picture_count : 0);
}

static int field_of(const DfTask *task) {
    return df_variant(task) / 2;
}

static void cancel_walk(DfGame *game, const DfTask *task, const DfMember *member) {
    if (df_member_kind(task) == DF_ACTOR)
        df_slot_free(game, DF_WALKS, DF_LOOP_FREE, member->name);
}

static void get_number(DfGame *game, DfTask *task) {
    const DfMember *m = df_member_argument(game, task);
    if (m)
        df_give_number(game,
                       (int32_t[]){m->angle, m->scale, m->speed, m->turn_rate, m->zclip, m->value}[field_of(task)]);
}

static void set_number(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    int32_t number = df_number(task, 1);
    if (!member)
        return;
    switch (field_of(task)) {
    case ANGLE: member->angle = number & DF_ANGLE_MASK; break;
    case SCALE: member->scale = MAX(number, 0); break;
    case SPEED: member->speed = CLAMP(number, 1, INT16_MAX); break;
    case TURN_RATE: member->turn_rate = CLAMP(number, 1, INT16_MAX); break;
    case ZCLIP: member->zclip = df_short(task, 1); break;
    default: member->value = number; break;
    }
}

static char *name_field(DfMember *member, const DfTask *task) {
    return (char *[]){member->set, member->star, member->owner, member->pose}[field_of(task)];
}

static void get_name(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (member)
        df_give_text(game, name_field(member, task));
}

static void set_name(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (!member || !df_check_name(game, df_text(task, 1)))
        return;
    df_copy_string(name_field(member, task), DF_NAME_SIZE, df_text(task, 1));
    if (field_of(task) == OWNER)
        return;
    member->in_world = true;
    df_member_find_star(game, member);
    cancel_walk(game, task, member);
}

/* At the last entry, so that the next pass shows the first. */
static void set_pose(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    const DfPart *part = member ? df_member_part(game, member) : NULL;
    const DfPose *pose = part ? DF_NEED(game, DfPose, part->poses, part->pose_count, "pose", df_text(task, 1)) : NULL;
    if (!pose)
        return;
    DF_COPY(member->pose, pose->name);
    member->play_length = pose->length;
    member->play_position = pose->length - 1;
}

static void get_visible(DfGame *game, DfTask *task) {
    const DfMember *member = df_member_argument(game, task);
    df_give_logic(game, member && member->visible > 0);
}

static void set_visible(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (member)
        member->visible = df_number(task, 1);
}

static void hide(DfGame *game, DfTask *task) {
    bool all = text_same(df_text(task, 0), DF_ALL);
    const DfMember *one = all ? NULL : df_member_argument(game, task);
    ARRAY_EACH (DfMember, member, &game->tables.members[df_member_kind(task)])
        if (all || member == one)
            member->visible = df_number(task, 1) ? MAX(member->visible - 1, INT16_MIN) : MIN(member->visible + 1, 1);
}

static void get_in_world(DfGame *game, DfTask *task) {
    const DfMember *member = df_member_argument(game, task);
    df_give_logic(game, member && member->in_world);
}

static void set_in_world(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (!member)
        return;
    member->in_world = df_number(task, 1);
    member->distance = MIN(member->distance, -1);
}

static void get_point(DfGame *game, DfTask *task) {
    const DfMember *member = df_member_argument(game, task);
    int32_t which = df_number(task, 1);
    if (member && df_check_range(game, which, 1, 3))
        df_give_number(game, which == 1   ? member->point.x
                             : which == 2 ? member->point.y
                                          : df_point_pack(member->point));
}

static void set_point(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (!member)
        return;
    member->in_world = false;
    member->point = (DfPoint){df_short(task, 1), df_short(task, 2)};
    member->distance = MIN(member->distance, -1);
    cancel_walk(game, task, member);
}

static void get_place(DfGame *game, DfTask *task) {
    const DfMember *member = df_member_argument(game, task);
    if (member)
        df_give_coordinate(game, member->place, df_number(task, 1));
}

static void set_place(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (!member)
        return;
    member->in_world = true;
    member->place = (DfPlace){df_short(task, 1), df_short(task, 2), df_short(task, 3)};
    DF_COPY(member->star, "custom");
    cancel_walk(game, task, member);
}

static void set_distance(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (member && !member->in_world && df_number(task, 1) < 0)
        member->distance = MAX(df_number(task, 1), INT16_MIN);
}

static void preload(DfGame *game, DfTask *task) {
    const DfMember *member = df_find_member(game, df_member_kind(task), df_text(task, 0));
    if (member)
        df_member_preload(game, member);
}

#define NUMBER_FIELD(suffix, field)                                                                                    \
    DF_FOR_MEMBERS(suffix, "=t", get_number, field), DF_FOR_MEMBERS(suffix, "tn", set_number, field)
#define NAME_FIELD(suffix, field)                                                                                      \
    DF_FOR_MEMBERS(suffix, "=t", get_name, field), DF_FOR_MEMBERS(suffix, "tt", set_name, field)

const DfBuiltin df_member_builtins[] = {
    NUMBER_FIELD("deg", ANGLE),
    NUMBER_FIELD("scale", SCALE),
    NUMBER_FIELD("speed", SPEED),
    NUMBER_FIELD("zclip", ZCLIP),
    NUMBER_FIELD("value", VALUE),
    {"actorturn", "=t", get_number, TURN_RATE * 2 + DF_ACTOR},
    {"actorturn", "tn", set_number, TURN_RATE * 2 + DF_ACTOR},
    NAME_FIELD("set", SET),
    NAME_FIELD("star", STAR),
    NAME_FIELD("owner", OWNER),
    {"actorpose", "=t", get_name, POSE * 2 + DF_ACTOR},
    {"propview", "=t", get_name, POSE * 2 + DF_PROP},
    {"actorpose", "tt", set_pose, DF_ACTOR},
    {"propview", "tt", set_pose, DF_PROP},
    DF_FOR_MEMBERS("visible", "=t", get_visible, 0),
    DF_FOR_MEMBERS("visible", "tl", set_visible, 0),
    DF_FOR_MEMBERS("hide", "tl", hide, 0),
    DF_FOR_MEMBERS("is3d", "=t", get_in_world, 0),
    DF_FOR_MEMBERS("is3d", "tl", set_in_world, 0),
    DF_FOR_MEMBERS("xy", "=tn", get_point, 0),
    DF_FOR_MEMBERS("xy", "tnn", set_point, 0),
    DF_FOR_MEMBERS("xyz", "=tn", get_place, 0),
    DF_FOR_MEMBERS("xyz", "tnnn", set_place, 0),
    DF_FOR_MEMBERS("dist", "tn", set_distance, 0),
    DF_FOR_MEMBERS("warm", "t", preload, 0),
    DF_FOR_MEMBERS("lock", "t", preload, 0),
    {NULL},
};
