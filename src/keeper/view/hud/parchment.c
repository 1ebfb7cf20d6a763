/* The whole map on its parchment, with a magnifier. */
#include "keeper/view/hud/parts.h"

enum { MAGNIFIED_SUBTILES = 15, SPRITE_CANDLES = 198, CANDLE_FRAMES = 4, SHEET_WIDTH = 640 };
static const Colour BARE_PARCHMENT = 0xC8A878FF;

static void draw_candles(const Hud *hud, Rect sheet) {
    static const float lefts[] = {36, 574};
    float scale = sheet.w / SHEET_WIDTH;
    int frame = (int)(hud->seat->host->tick / 2 % CANDLE_FRAMES);
    for (int i = 0; i < (int)COUNT_OF(lefts); i++)
        sheet_draw_at(&hud->seat->art->dialogs, hud->canvas, SPRITE_CANDLES + i * CANDLE_FRAMES + frame,
                      sheet.x + lefts[i] * scale, sheet.y, scale, COLOUR_WHITE);
}

static Rect draw_sheet(const Hud *hud) {
    LevelArt *art = hud->seat->art;
    const Picture *picture = &art->parchment;
    Rect sheet = picture->width ? rect_fit(hud->window, (float)picture->width, (float)picture->height)
                                : rect_fit(hud->window, 4, 3);
    if (!hud->canvas || !picture->width) {
        hud_fill(hud, sheet, BARE_PARCHMENT);
        return sheet;
    }
    if (!art->parchment_texture)
        canvas_upload(hud->canvas, &art->parchment_texture, picture, true);
    canvas_picture(hud->canvas, art->parchment_texture, sheet);
    draw_candles(hud, sheet);
    return sheet;
}

/* Whole pixels to a slab keep the lines even. */
static Rect map_area(Rect sheet, const Map *map) {
    float side = MIN(sheet.w * 2 / 3 / (float)map->width, sheet.h * 7 / 8 / (float)map->height);
    side = side >= 2 ? floorf(side) : side;
    float width = side * (float)map->width;
    float height = side * (float)map->height;
    return (Rect){roundf(sheet.x + (sheet.w - width) / 2), roundf(sheet.y + (sheet.h - height) / 2), width, height};
}

/* `area` shows the subtiles from `corner` on, `side` pixels each. */
static void draw_creatures(const Hud *hud, Rect area, Vec3 corner, float side, float size) {
    const Seat *seat = hud->seat;
    EACH_CREATURE (creature, seat->world) {
        Vec3 place = vec3_scale(vec3_subtract(place_of_point(creature->at, 0), corner), side);
        Rect dot = {area.x + place.x - size / 2, area.y + place.y - size / 2, size, size};
        Colour colour = chart_dot(seat->world, seat->player, creature, hud_blink(hud));
        if (!colour || !rect_contains(area, dot.x + size / 2, dot.y + size / 2))
            continue;
        if (size > 10 * hud->small_scale)
            sheet_draw_in(&seat->art->panel, hud->canvas, look_of_creature((int)creature->kind)->icon, dot, hud->scale,
                          COLOUR_WHITE);
        else
            canvas_rounded(hud->canvas, dot, size / 2, colour);
    }
}

static void draw_room_icons(const Hud *hud, Rect area, float side) {
    const World *world = hud->seat->world;
    float size = side * 3;
    EACH_ROOM (room, world) {
        int icon = look_of_room((int)room->kind)->icon;
        Vec3 place = vec3_scale(place_of_point(map_centre(&world->map, room->centre), 0), side / SLAB_SIDE);
        if (icon && room->slab_count >= 4 && room->kind != ROOM_BRIDGE &&
            map_is_seen(&world->map, room->centre, hud->seat->player))
            hud_icon(hud, icon, (Rect){area.x + place.x - size / 2, area.y + place.y - size / 2, size, size});
    }
}

static void draw_subtile(const Hud *hud, int x, int y, Rect to) {
    Scene *scene = &hud->seat->scene;
    if (!voxels_hold(&scene->voxels, x, y))
        return;
    Column column = voxels_column(&scene->voxels, x, y);
    int top = voxels_top(&scene->voxels, x, y);
    unsigned cube = top ? column.cubes[top - 1] : 0;
    int texture = top == 0 ? column.ground : cube < CUBE_COUNT ? scene->art->cubes.textures[cube][FACE_TOP] : 0;
    const SlabLook *look = voxels_look(&scene->voxels, x, y);
    voxel_renderer_draw_tile(scene->voxel_renderer, hud->canvas, look->tagged ? TEXTURE_TAGGED_EARTH : texture, to,
                             look->seen ? COLOUR_WHITE : 0x585050FF);
}

static void draw_magnifier(Hud *hud, Vec3 centre) {
    Scene *scene = &hud->seat->scene;
    float side = roundf(9 * hud->small_scale);
    float size = side * MAGNIFIED_SUBTILES;
    float gap = 22 * hud->small_scale;
    Rect area = {hud->x + gap + size > hud->window.w ? hud->x - gap - size : hud->x + gap,
                 hud->y + gap + size > hud->window.h ? hud->y - gap - size : hud->y + gap, size, size};
    int left = (int)centre.x - MAGNIFIED_SUBTILES / 2;
    int top = (int)centre.y - MAGNIFIED_SUBTILES / 2;
    scene_follow_world(scene);
    hud_framed(hud, rect_inset(area, -6 * hud->small_scale));
    for (int y = 0; y < MAGNIFIED_SUBTILES; y++)
        for (int x = 0; x < MAGNIFIED_SUBTILES; x++)
            draw_subtile(hud, left + x, top + y,
                         (Rect){area.x + (float)x * side, area.y + (float)y * side, side, side});
    draw_creatures(hud, area, (Vec3){(float)left, (float)top, 0}, side, side * 2);
}

void parchment_run(Hud *hud) {
    Seat *seat = hud->seat;
    const Map *map = &seat->world->map;
    Rect area = map_area(draw_sheet(hud), map);
    float side = area.w / (float)map->width;
    Vec3 pointed = vec3_scale((Vec3){hud->x - area.x, hud->y - area.y, 0}, SLAB_SIDE / side);
    if (hud->canvas) {
        canvas_picture(hud->canvas, chart_paint(&seat->chart, hud->canvas, seat->world, seat->player, CHART_INKED),
                       area);
        draw_room_icons(hud, area, side);
        hud_plate(hud, area.x + area.w / 2, MIN(area.y + area.h + side, hud->window.h - 26 * hud->small_scale), 18,
                  INK_GOLD, seat->level_name);
        draw_creatures(hud, area, (Vec3){0}, side / SLAB_SIDE, MIN(MAX(side * 0.7F, 3), 8 * hud->small_scale));
        if (hud_hover(hud, area) && seat->scene.voxel_renderer &&
            fog_is_visible(seat->world, seat->player, map_slab_at(map, map_clamp(map, point_of_place(pointed)))))
            draw_magnifier(hud, pointed);
    }
    if (hud_clicked(hud, area, KEY_MOUSE_LEFT)) {
        camera_go_to(&seat->camera, point_of_place(pointed));
        camera_snap(&seat->camera);
        seat->shows_parchment = false;
    }
    if (hud_clicked(hud, hud->window, KEY_MOUSE_RIGHT))
        seat->shows_parchment = false;
}
