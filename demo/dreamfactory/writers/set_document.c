#include "dreamfactory/writers/documents.h"

typedef struct {
    DfWriter *writer;
    const DfSet *set;
    int *view_lists; /* for each scene */
} SetWriter;

static int add_views(DfWriter *writer, const DfScene *scene, int first_id) {
    int id;
    DfBlock *list = df_writer_add(writer, 0, &id);
    df_put_string(list, 0x20, scene->name, DF_NAME_SIZE);
    df_put_i32(list, 0x30, scene->view_count);
    for (int i = 0; i < scene->view_count; i++) {
        size_t at = 0x34 + (size_t)i * 46;
        df_put_i16(list, at + 8, scene->views[i].angle);
        df_put_i32(list, at + 22, first_id + i);
        df_put_i32(list, at + 26, df_add_hotspots(writer, &scene->views[i].paintings, 0, 8, 36, 8));
        df_put_string(list, at + 30, scene->views[i].name, DF_NAME_SIZE);
    }
    return id;
}

static int add_shots(const SetWriter *w, const DfShots *shots) {
    int id;
    DfBlock *list = df_writer_add(w->writer, 12, &id);
    int reached = DF_FIND(DfScene, w->set->scenes, w->set->scene_count, shots->scene_reached);
    df_put_i32(list, 4, shots->count);
    df_put_i32(list, 8, reached < 0 ? 0 : w->view_lists[reached]);
    for (int i = 0; i < shots->count; i++) {
        const DfShot *shot = &shots->items[i];
        size_t at = 12 + (size_t)i * 60;
        df_put_place(list, at + 32, shot->camera);
        df_put_i16(list, at + 38, shot->angle);
        df_put_i32(list, at + 40, shot->view >= 0 ? 2 : 0);
        df_put_i32(list, at + 44, shot->picture);
        df_put_i32(list, at + 52, shot->road ? add_shots(w, shot->road) : 0);
        df_put_i32(list, at + 56, shot->view);
    }
    return id;
}

static int add_scenes(DfWriter *writer, const DfSet *set) {
    SetWriter w = {writer, set, NEW_ARRAY(int, (size_t)set->scene_count)};
    for (int i = 0, views = 0; i < set->scene_count; views += set->scenes[i++].view_count)
        w.view_lists[i] = add_views(writer, &set->scenes[i], views);
    int id;
    DfBlock *list = df_writer_add(writer, 0, &id);
    for (int i = 0; i < set->scene_count; i++) {
        const DfScene *scene = &set->scenes[i];
        size_t at = (size_t)i * 42;
        df_put_place(list, at + 4, scene->place);
        df_put_i32(list, at + 10, w.view_lists[i]);
        df_put_i32(list, at + 14, add_shots(&w, &scene->right));
        df_put_i32(list, at + 18, add_shots(&w, &scene->left));
        df_put_i32(list, at + 22, scene->script);
        df_put_string(list, at + 26, scene->name, DF_NAME_SIZE);
    }
    free(w.view_lists);
    return id;
}

static void put_star(DfBlock *list, size_t at, const DfStar *star) {
    df_put_place(list, at + 2, star->place);
    df_put_string(list, at + 8, star->name, DF_NAME_SIZE);
}

static int add_stars(DfWriter *writer, const DfSet *set) {
    int id;
    DfBlock *list = df_writer_add(writer, 8, &id);
    size_t records = 0;
    for (const DfStar *star = set->stars; star && star < set->stars + set->star_count; star++, records++) {
        size_t at = 8 + records * 54;
        buffer_extend(&list->bytes, 54);
        put_star(list, at + 4, star);
        for (int i = 0; i < set->route_count; i++)
            if (set->routes[i].from == star) {
                int route;
                df_put_route(df_writer_add(writer, 0, &route), set->routes[i].points, (size_t)set->routes[i].count);
                df_put_i16(list, at + 28, route);
                put_star(list, at + 30, ++star);
                break;
            }
    }
    df_put_i32(list, 0, (int64_t)records);
    return id;
}

void df_finish_set(DfWriter *writer, const DfSet *set, Buffer *out) {
    DfBlock *header = writer->blocks.items[0];
    df_put_i32(header, 0x58, add_stars(writer, set));
    df_put_i32(header, 0x5C, set->script);
    df_put_i32(header, 0x60, add_scenes(writer, set));
    df_put_i32(header, 0x64, set->scene_count);
    df_put_string(header, 0x70, set->name, DF_NAME_SIZE);
    df_put_point(header, 0x80, (DfPoint){.y = set->window.left, .x = set->window.top});
    df_put_point(header, 0x84, (DfPoint){.y = df_rect_width(set->window), .x = df_rect_height(set->window)});
    df_put_palette(header, 0xF2, set->palette);
    df_put_i16(header, 0x9FA, set->far_distance / set->depth_step);
    df_put_i16(header, 0xA06, set->setback);
    df_put_i16(header, 0xA08, set->far_distance);
    df_put_i16(header, 0xA0A, set->eye_height);
    df_put_string(header, 0xA0E, set->first_scene, DF_NAME_SIZE);
    df_put_string(header, 0xA1E, set->first_view, DF_NAME_SIZE);
    df_finish_file(writer, out);
}
