/* The tables that a .ti file holds too. */
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/game/saves/state.h"

enum { MOST_WAYPOINTS = 1 << 24 };

static void visit_member(Visitor *v, DfMember *member) {
    DF_VISIT_TEXT(v, member, name);
    DF_VISIT_TEXT(v, member, set);
    DF_VISIT_TEXT(v, member, star);
    DF_VISIT_TEXT(v, member, pose);
    DF_VISIT_TEXT(v, member, owner);
    VISIT(v, member, file);
    VISIT(v, member, container);
    VISIT(v, member, script);
    DF_VISIT_SHORT(v, member, visible);
    VISIT(v, member, in_world);
    df_visit_point(v, "point", &member->point);
    df_visit_place(v, "place", &member->place);
    DF_VISIT_SHORT(v, member, angle);
    DF_VISIT_SHORT(v, member, turn_rate);
    DF_VISIT_SHORT(v, member, speed);
    DF_VISIT_SHORT(v, member, play_position);
    DF_VISIT_SHORT(v, member, play_length);
    DF_VISIT_SHORT(v, member, distance);
    VISIT(v, member, scale);
    VISIT(v, member, value);
    DF_VISIT_SHORT(v, member, zclip);
}

static void visit_troupe(Visitor *v, DfOpenTroupe *troupe) {
    DF_VISIT_TEXT(v, troupe, name);
    VISIT(v, troupe, file);
}

void df_visit_sound(Visitor *v, DfSoundSetting *sound) {
    DF_VISIT_TEXT(v, sound, name);
    VISIT(v, sound, priority);
    DF_VISIT_SHORT(v, sound, volume);
    DF_VISIT_SHORT(v, sound, pan);
    VISIT(v, sound, loops);
}

static void visit_bank(Visitor *v, DfOpenBank *bank) {
    DF_VISIT_TEXT(v, bank, name);
    VISIT(v, bank, file);
    DF_VISIT_SHORT(v, bank, theme_volume);
    DF_VISIT_SHORT(v, bank, theme_pan);
    VISIT_LIST(v, "sounds", &bank->sounds, DF_MOST_RECORDS, df_visit_sound);
    VISIT_LIST(v, "pieces", &bank->pieces, DF_MOST_RECORDS, df_visit_sound);
    VISIT_LIST(v, "order", &bank->order, DF_MOST_RECORDS, df_visit_sound);
}

/* Returns whether the slot is in use. */
static bool visit_head(Visitor *v, DfSlotHead *head, bool of_loop) {
    VISIT(v, head, used);
    if (!head->used)
        return false;
    DF_VISIT_SHORT(v, head, pauses);
    DF_VISIT_TEXT(v, head, name);
    if (of_loop)
        DF_VISIT_ENUM(v, head, kind, DF_LOOP_FLAT + 1);
    return true;
}

static void visit_loop(Visitor *v, DfLoop *loop) {
    if (!visit_head(v, &loop->head, true))
        return;
    VISIT(v, loop, passes_left);
    DF_VISIT_TEXT(v, loop, handler);
}

static void visit_cricket(Visitor *v, DfCricket *cricket) {
    if (!visit_head(v, &cricket->head, false))
        return;
    DF_VISIT_TEXT(v, cricket, set);
    df_visit_point(v, "place", &cricket->place);
    VISIT(v, cricket, radius);
    VISIT(v, cricket, base);
    VISIT(v, cricket, jitter);
    VISIT(v, cricket, passes_left);
    VISIT(v, cricket, in_range);
}

static void visit_waypoint(Visitor *v, DfWaypoint *point) {
    df_visit_place(v, "place", &point->place);
    DF_VISIT_INDEX(v, point, distance, INT32_MAX);
}

static void visit_walk(Visitor *v, DfWalk *walk) {
    if (!visit_head(v, &walk->head, false))
        return;
    DF_VISIT_ENUM(v, walk, kind, DF_WALK_FRAMES + 1);
    VISIT(v, walk, deferred);
    DF_VISIT_SHORT(v, walk, turn_to);
    df_visit_place(v, "start", &walk->start);
    VISIT_VALUE(v, "span_x", walk->span.x);
    VISIT_VALUE(v, "span_y", walk->span.y);
    VISIT_VALUE(v, "span_z", walk->span.z);
    VISIT(v, walk, covered);
    VISIT(v, walk, length);
    VISIT_LIST(v, "route", &walk->route, MOST_WAYPOINTS, visit_waypoint);
    DF_VISIT_TEXT(v, walk, destination);
    visit_text(v, "from", walk->arguments[0], DF_NAME_SIZE);
    visit_text(v, "to", walk->arguments[1], DF_NAME_SIZE);
}

static bool has_its_files(const DfGame *game, const DfTables *tables) {
    bool all = true;
    for (int kind = 0; kind < DF_MEMBER_KINDS; kind++) {
        ARRAY_EACH (const DfMember, member, &tables->members[kind])
            all &= df_file_is(game, member->file, DF_KIND_TROUPE);
        ARRAY_EACH (const DfOpenTroupe, troupe, &tables->troupes[kind])
            all &= df_file_is(game, troupe->file, DF_KIND_TROUPE);
    }
    ARRAY_EACH (const DfOpenBank, bank, &tables->banks)
        all &= df_file_is(game, bank->file, DF_KIND_BANK);
    return all;
}

static void visit_lists(Visitor *v, DfTables *tables) {
    VISIT_LIST(v, "globals", &tables->globals, DF_MOST_RECORDS, df_visit_variable);
    VISIT_LIST(v, "actors", &tables->members[DF_ACTOR], DF_MOST_RECORDS, visit_member);
    VISIT_LIST(v, "props", &tables->members[DF_PROP], DF_MOST_RECORDS, visit_member);
    VISIT_LIST(v, "casts", &tables->troupes[DF_ACTOR], DF_MOST_RECORDS, visit_troupe);
    VISIT_LIST(v, "shops", &tables->troupes[DF_PROP], DF_MOST_RECORDS, visit_troupe);
    VISIT_LIST(v, "banks", &tables->banks, DF_MOST_RECORDS, visit_bank);
}

void df_visit_tables(DfGame *game, Visitor *v) {
    DfTables *tables = &game->tables;
    visit_enter(v, "tables");
    visit_lists(v, tables);
    visit_require(v, has_its_files(game, tables), "a table refers to a file that is not open");
    DF_VISIT_EACH (v, "loop", i, DF_LOOP_SLOTS)
        visit_loop(v, &tables->loops[i]);
    DF_VISIT_EACH (v, "cricket", i, DF_CRICKET_SLOTS)
        visit_cricket(v, &tables->crickets[i]);
    DF_VISIT_EACH (v, "walk", i, DF_WALK_SLOTS)
        visit_walk(v, &tables->walks[i]);
    DF_VISIT_TEXT(v, tables, disc);
    DF_VISIT_EACH (v, "path", i, DF_PATH_SLOTS)
        visit_text(v, "text", tables->paths[i], DF_TEXT_SIZE);
    VISIT(v, tables, frame);
    DF_VISIT_INDEX(v, tables, frame_rate, DF_TICKS_PER_SECOND + 1);
    DF_VISIT_EACH (v, "puppet_parameter", i, DF_PUPPET_PARAMETERS)
        df_visit_within(v, "number", &tables->puppet_parameters[i], INT16_MIN, INT16_MAX);
    VISIT(v, tables, puppet_grabs);
    DF_VISIT_TEXT(v, tables, puppet_base);
    visit_leave(v);
}
