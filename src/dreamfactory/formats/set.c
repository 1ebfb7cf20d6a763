#include "dreamfactory/formats/set.h"

#include <string.h>

enum { SHOT_RECORD = 60, SHOT_ROAD = 52 };

static DfTable read_shots(DfParser *parser, Reader list, const char *label, DfShots *out) {
    DfTable table = df_table_at(list, 12, list.size ? df_i32_at(list, 4) : 0, SHOT_RECORD);
    *out = (DfShots){.items = ARENA_NEW(parser->arena, DfShot, (size_t)table.count), .count = table.count};
    int previous = 0;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        out->items[i] = (DfShot){.camera = df_place_at(record, 32),
                                 .angle = df_i16_at(record, 38) & UINT8_MAX,
                                 .picture = df_claim_picture(parser, df_i32_at(record, 44), label, &previous),
                                 .view = df_i32_at(record, 56)};
    }
    return table;
}

static DfShots *read_road(DfParser *parser, int32_t reference) {
    Reader list = df_follow(parser, reference, "road");
    if (list.size == 0)
        return NULL;
    DfShots *road = ARENA_NEW(parser->arena, DfShots, 1);
    read_shots(parser, list, "road", road);
    Reader views = df_follow(parser, df_i32_at(list, 8), "views");
    if (views.size > 0)
        DF_STRING_AT(views, 0x20, road->scene_reached);
    return road->count > 0 ? road : NULL;
}

static void read_views(DfParser *parser, int32_t reference, DfScene *scene) {
    DfTable table = df_follow_list(parser, reference, "views", 0x30, 0x34, 46);
    scene->views = ARENA_NEW(parser->arena, DfView, (size_t)table.count);
    scene->view_count = table.count;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        DfView *view = &scene->views[i];
        DF_STRING_AT(record, 30, view->name);
        view->angle = df_i16_at(record, 8) & UINT8_MAX;
        view->paintings =
            df_hotspots_read(parser, df_follow_list(parser, df_i32_at(record, 26), "paintings", 0, 8, 36), 8);
    }
}

static void read_scene(DfParser *parser, Reader record, DfScene *scene) {
    DF_STRING_AT(record, 26, scene->name);
    scene->place = df_place_at(record, 4);
    scene->script = df_claim(parser, df_i32_at(record, 22), DF_ROLE_SCRIPT, scene->name);
    read_views(parser, df_i32_at(record, 10), scene);
    if (scene->view_count == 0)
        reader_fail(&record, "a scene has no views");
    DfTable right =
        read_shots(parser, df_follow(parser, df_i32_at(record, 14), "right turn"), scene->name, &scene->right);
    read_shots(parser, df_follow(parser, df_i32_at(record, 18), "left turn"), scene->name, &scene->left);
    for (int i = 0; i < right.count; i++)
        if (scene->right.items[i].view >= 0)
            scene->right.items[i].road = read_road(parser, df_i32_at(df_record(&right, i), SHOT_ROAD));
}

int df_route_read(Reader route, Arena *arena, DfWaypoint **out) {
    DfTable table = df_table_at(route, 20, route.size ? df_i32_at(route, 8) : 0, 8);
    *out = ARENA_NEW(arena, DfWaypoint, (size_t)table.count);
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        (*out)[i] = (DfWaypoint){df_place_at(record, 0), (uint16_t)df_i16_at(record, 6)};
    }
    return table.count;
}

static DfStar read_star(Reader record, size_t offset) {
    DfStar star = {.place = df_place_at(record, offset + 2)};
    DF_STRING_AT(record, offset + 8, star.name);
    return star;
}

/* The second star of a record is often leftover memory. */
static bool is_plausible(const DfStar *star) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
    return *star->name && !star->name[strspn(star->name, letters)] && (star->place.x || star->place.y || star->place.z);
}

static void read_star_pair(DfParser *parser, Reader record, DfSet *set, const DfStar *first) {
    const DfStar *second = &set->stars[set->star_count];
    Fault ignored = {0};
    Reader route = df_follow(parser, df_i16_at(record, 28), "route");
    route.fault = &ignored;
    DfRoute *entry = &set->routes[set->route_count];
    *entry = (DfRoute){.from = first, .to = second};
    entry->count = df_route_read(route, parser->arena, &entry->points);
    if (entry->count > 0 && !ignored.failed)
        set->route_count++;
    if (entry->count > 0 || is_plausible(second))
        set->star_count++;
}

/* First stars are listed ahead of all second ones, so that a stale copy never hides one. */
static void read_stars(DfParser *parser, int32_t reference, DfSet *set) {
    DfTable table = df_follow_list(parser, reference, "stars", 0, 8, 54);
    set->stars = ARENA_NEW(parser->arena, DfStar, (size_t)table.count * 2);
    set->routes = ARENA_NEW(parser->arena, DfRoute, (size_t)table.count);
    set->star_count = table.count;
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        set->stars[i] = read_star(record, 4);
        set->stars[set->star_count] = read_star(record, 30);
        read_star_pair(parser, record, set, &set->stars[i]);
    }
}

/* Play uses neither the maps nor the list of roads. A map is only named here, and judged by its bytes. */
static void claim_unplayed(DfParser *parser, Reader header) {
    df_claim(parser, df_i32_at(header, 0x18), DF_ROLE_NONE, "map");
    df_claim(parser, df_i32_at(header, 0x1C), DF_ROLE_NONE, "map");
    DfTable roads = df_follow_list(parser, df_i32_at(header, 0x54), "roads", 4, 8, 16);
    for (int i = 0; i < roads.count; i++) {
        Reader road = df_record(&roads, i);
        df_claim(parser, df_i32_at(road, 0), DF_ROLE_TABLE, "road description");
        read_road(parser, df_i32_at(road, 4));
        read_road(parser, df_i32_at(road, 8));
    }
}

void df_set_read(DfParser *parser, DfSet *out) {
    Reader header = df_parser_header(parser, 0);
    DF_STRING_AT(header, 0x70, out->name);
    DF_STRING_AT(header, 0xA0E, out->first_scene);
    DF_STRING_AT(header, 0xA1E, out->first_view);
    out->palette = df_parser_palette(parser, header, 0xF2);
    out->script = df_claim(parser, df_i32_at(header, 0x5C), DF_ROLE_SCRIPT, out->name);
    DfPoint corner = {df_i16_at(header, 0x80), df_i16_at(header, 0x82)};
    out->window = df_rect_at(corner, df_i16_at(header, 0x84), df_i16_at(header, 0x86));
    out->setback = df_i16_at(header, 0xA06);
    out->far_distance = df_i16_at(header, 0xA08);
    out->eye_height = df_i16_at(header, 0xA0A);
    int levels = df_i16_at(header, 0x9FA);
    out->depth_step = MAX(out->far_distance / MAX(levels, 1), 1);

    DfTable table = df_table_at(df_follow(parser, df_i32_at(header, 0x60), "scenes"), 0, df_i32_at(header, 0x64), 42);
    if (table.count == 0)
        reader_fail(&header, "the room has no scenes");
    out->scenes = ARENA_NEW(parser->arena, DfScene, (size_t)table.count);
    out->scene_count = table.count;
    for (int i = 0; i < table.count; i++)
        read_scene(parser, df_record(&table, i), &out->scenes[i]);
    read_stars(parser, df_i32_at(header, 0x58), out);
    df_parser_attempt(parser, header, claim_unplayed);
}

int df_ring_find(const DfShots *ring, int view) {
    for (int i = 0; i < ring->count; i++)
        if (ring->items[i].view == view)
            return i;
    return -1;
}
