/* The tables of actors and props: opening and closing their files, copying, deleting and listing them. */
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"
#include "dreamfactory/game/world/members.h"
#include "dreamfactory/game/world/slots.h"

enum { FIRST_SCALE = 1000, FIRST_SPEED = 4, FIRST_TURN_RATE = 16 };

static const struct {
    const char *troupe_word, *member_word;
    DfReceiver troupe, member;
    const char *open_troupe, *open_member, *close_troupe, *close_member;
} kinds[DF_MEMBER_KINDS] = {
    {"cast", "actors", DF_TO_CAST, DF_TO_ACTOR, "opencast", "openactor", "closecast", "closeactor"},
    {"shop", "props", DF_TO_SHOP, DF_TO_PROP, "openshop", "openprop", "closeshop", "closeprop"},
};

DfOpenTroupe *df_need_troupe(DfGame *game, DfMemberKind kind, const char *name) {
    const DfOpenTroupes *open = &game->tables.troupes[kind];
    return DF_NEED(game, DfOpenTroupe, open->items, open->count, kinds[kind].troupe_word, name);
}

static DfOpenTroupe *troupe_of_file(DfGame *game, DfMemberKind kind, int file) {
    ARRAY_EACH (DfOpenTroupe, troupe, &game->tables.troupes[kind])
        if (troupe->file == file)
            return troupe;
    return NULL;
}

/* The last member takes its place in the table. */
static void df_member_remove(DfGame *game, DfMemberKind kind, DfMember *member) {
    DfMembers *members = &game->tables.members[kind];
    if (kind == DF_ACTOR)
        df_slot_free(game, DF_WALKS, DF_LOOP_FREE, member->name);
    df_slot_free(game, DF_LOOPS, kind == DF_ACTOR ? DF_LOOP_ACTOR : DF_LOOP_PROP, member->name);
    *member = members->items[--members->count];
}

static void add_member(DfGame *game, DfMemberKind kind, int file, const DfPart *part) {
    DfMember member = {.file = file,
                       .container = part->container,
                       .script = part->script,
                       .owner = DF_NONE,
                       .distance = -1,
                       .scale = FIRST_SCALE,
                       .speed = FIRST_SPEED,
                       .turn_rate = kind == DF_ACTOR ? FIRST_TURN_RATE : 0,
                       .play_length = part->pose_count > 0 ? part->poses[0].length : 1};
    member.play_position = member.play_length - 1;
    DF_COPY(member.name, part->name);
    DF_COPY(member.set, part->set);
    DF_COPY(member.star, part->star);
    DF_COPY(member.pose, part->pose_count > 0 ? part->poses[0].name : "");
    member.in_world = df_member_find_star(game, &member);
    ARRAY_PUSH(&game->tables.members[kind], member);
}

static void add_troupe(DfGame *game, DfTask *task, DfMemberKind kind) {
    task->file = df_open_named(game, df_text(task, 0), DF_KIND_TROUPE);
    if (task->file == DF_NO_FILE)
        return;
    const DfTroupe *troupe = &df_document(game, task->file)->troupe;
    if (!df_check_room(game, game->tables.members[kind].count + (size_t)troupe->part_count, kinds[kind].member_word) ||
        !df_check_room(game, game->tables.troupes[kind].count, "open files"))
        return;
    DfOpenTroupe *open = ARRAY_ADD(&game->tables.troupes[kind]);
    open->file = task->file;
    DF_COPY(open->name, troupe->name);
    for (int i = 0; i < troupe->part_count; i++)
        add_member(game, kind, task->file, &troupe->parts[i]);
    df_send(game, kinds[kind].troupe, troupe->name, kinds[kind].open_troupe);
}

/* Handlers may copy and delete members meanwhile, so this goes by the file's own list. */
static void open_file(DfGame *game, DfTask *task) {
    DfMemberKind kind = df_member_kind(task);
    if (task->step == 0) {
        task->step = 1;
        add_troupe(game, task, kind);
        return;
    }
    const DfTroupe *troupe = troupe_of_file(game, kind, task->file) ? &df_document(game, task->file)->troupe : NULL;
    while (troupe && task->index >= 0 && task->index < troupe->part_count) {
        const char *name = troupe->parts[task->index++].name;
        if (df_find_member(game, kind, name) && df_send(game, kinds[kind].member, name, kinds[kind].open_member))
            return;
    }
}

static void remove_troupe(DfGame *game, DfMemberKind kind, int file) {
    DfMembers *members = &game->tables.members[kind];
    for (size_t i = 0; i < members->count;)
        if (members->items[i].file == file)
            df_member_remove(game, kind, &members->items[i]);
        else
            i++;
    DfOpenTroupes *open = &game->tables.troupes[kind];
    size_t index = (size_t)(troupe_of_file(game, kind, file) - open->items);
    ARRAY_REMOVE(open, index);
}

static void close_file(DfGame *game, DfTask *task) {
    enum { AT_START, TELLING_MEMBERS, TOLD_ALL };
    DfMemberKind kind = df_member_kind(task);
    const DfMembers *members = &game->tables.members[kind];
    const DfOpenTroupe *troupe =
        task->step == AT_START ? df_need_troupe(game, kind, df_text(task, 0)) : troupe_of_file(game, kind, task->file);
    if (!troupe)
        return;
    task->file = troupe->file;
    if (task->step >= TOLD_ALL) {
        remove_troupe(game, kind, task->file);
        return;
    }
    task->step = TELLING_MEMBERS;
    while ((size_t)task->index < members->count) {
        const DfMember *member = &members->items[task->index++];
        if (member->file == task->file && df_send(game, kinds[kind].member, member->name, kinds[kind].close_member))
            return;
    }
    task->step = TOLD_ALL;
    df_send(game, kinds[kind].troupe, troupe->name, kinds[kind].close_troupe);
}

static void copy_member(DfGame *game, DfTask *task) {
    DfMemberKind kind = df_member_kind(task);
    const DfMember *original = df_member_argument(game, task);
    const char *name = df_text(task, 1);
    if (!original || df_find_member(game, kind, name) || !df_check_name(game, name) ||
        !df_check_room(game, game->tables.members[kind].count, kinds[kind].member_word))
        return;
    DfMember copy = *original;
    DF_COPY(copy.name, name);
    ARRAY_PUSH(&game->tables.members[kind], copy);
}

static void delete_member(DfGame *game, DfTask *task) {
    DfMember *member = df_member_argument(game, task);
    if (member)
        df_member_remove(game, df_member_kind(task), member);
}

static void member_exists(DfGame *game, DfTask *task) {
    df_give_logic(game, df_find_member(game, df_member_kind(task), df_text(task, 0)));
}

static void count_members(DfGame *game, DfTask *task) {
    df_give_number(game, (int64_t)game->tables.members[df_member_kind(task)].count);
}

static void index_to_member(DfGame *game, DfTask *task) {
    const DfMembers *members = &game->tables.members[df_member_kind(task)];
    DF_GIVE_NAME(game, members->items, members->count, df_number(task, 0));
    if (!game->machine.failed)
        DF_COPY(game->switches.result, df_document(game, members->items[df_number(task, 0) - 1].file)->troupe.name);
}

static void count_troupes(DfGame *game, DfTask *task) {
    df_give_number(game, (int64_t)game->tables.troupes[df_member_kind(task)].count);
}

static void index_to_troupe(DfGame *game, DfTask *task) {
    const DfOpenTroupes *open = &game->tables.troupes[df_member_kind(task)];
    DF_GIVE_NAME(game, open->items, open->count, df_number(task, 0));
}

static void preload_troupe(DfGame *game, DfTask *task) {
    const DfOpenTroupes *open = &game->tables.troupes[df_member_kind(task)];
    int index = DF_FIND(DfOpenTroupe, open->items, open->count, df_text(task, 0));
    ARRAY_EACH (const DfMember, member, &game->tables.members[df_member_kind(task)])
        if (index >= 0 && member->file == open->items[index].file && member->visible > 0)
            df_member_preload(game, member);
}

const DfBuiltin df_troupe_builtins[] = {
    {"opencastfile", "t", open_file, DF_ACTOR},       {"openshopfile", "t", open_file, DF_PROP},
    {"closecastfile", "t", close_file, DF_ACTOR},     {"closeshopfile", "t", close_file, DF_PROP},
    DF_FOR_MEMBERS("instance", "tt", copy_member, 0), DF_FOR_MEMBERS("delete", "t", delete_member, 0),
    DF_FOR_MEMBERS("exists", "=t", member_exists, 0), {"countactors", "=", count_members, DF_ACTOR},
    {"countprops", "=", count_members, DF_PROP},      {"indextoactor", "=n", index_to_member, DF_ACTOR},
    {"indextoprop", "=n", index_to_member, DF_PROP},  {"countcasts", "=", count_troupes, DF_ACTOR},
    {"countshops", "=", count_troupes, DF_PROP},      {"indextocast", "=n", index_to_troupe, DF_ACTOR},
    {"indextoshop", "=n", index_to_troupe, DF_PROP},  {"castwarm", "t", preload_troupe, DF_ACTOR},
    {"shopwarm", "t", preload_troupe, DF_PROP},       {"castlock", "t", preload_troupe, DF_ACTOR},
    {"shoplock", "t", preload_troupe, DF_PROP},       {NULL},
};
