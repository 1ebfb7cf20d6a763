#include "quantic/story.h"

#include "quantic/compile.h"
#include "quantic/formats/order.h"
#include "quantic/story_writer.h"
#include "system/file.h"

enum { MANAGER_ID = 2, ZONE_BOOT = 100, BOARD_MAIN = 1, BOARD_TRADE_SHOW };

static const char title[] = "The Lamp at Number Nine";

static const struct {
    const char *label, *save_label, *script;
    uint32_t set;
} scenes[SCENE_END] = {
    [SCENE_MENU] = {"_0000_MENU", "", "menu", CONTAINER_STREET},
    [SCENE_STREET] = {"_0101_STREET", "The street", "street", CONTAINER_STREET},
    [SCENE_ROOM] = {"_0102_ROOM", "The clockmaker's room", "room", CONTAINER_ROOM},
    [SCENE_LAMP] = {"_0201_ENDING_LAMP", "The lamp stays lit", "ending_lamp", CONTAINER_ROOM},
    [SCENE_RAIN] = {"_0202_ENDING_RAIN", "The last train", "ending_rain", CONTAINER_STREET},
};

Bytes demo_story_file(Arena *arena, const char *format, ...) {
    Buffer path = {0};
    buffer_text(&path, OLDHAUNT_DEMO_FOLDER "/");
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&path, format, arguments);
    va_end(arguments);
    Bytes file = {0};
    Fault fault = {0};
    if (!file_load(buffer_string(&path), arena, &file, &fault))
        package_fail("%s", fault.message);
    buffer_free(&path);
    return file;
}

static void add_manager(DemoArchive *archive, Arena *arena) {
    QdRef zone = {QD_TYPE_LOADING_ZONE, ZONE_BOOT};
    DemoObject *manager = demo_object(archive, 0, (QdRef){QD_TYPE_GAME_MANAGER, MANAGER_ID}, "LAMP");
    demo_reference(manager, zone);
    Buffer *names = demo_chunk(manager, "OH_TITLE", 1);
    demo_put_text(names, title);
    demo_put_text(names, "cover.png");
    qd_put_sized(demo_chunk(manager, "OH_SCRPT", 1), true, demo_story_file(arena, "story/manager.lua"));
    demo_reference(demo_object(archive, 0, zone, "BOOT"), (QdRef){QD_TYPE_DATA_CONTAINER, CONTAINER_BOOT});
}

static void add_scene(DemoArchive *archive, Arena *arena, DemoScene id, const DemoLines *lines) {
    const uint32_t containers[] = {CONTAINER_SCENES + id, scenes[id].set, CONTAINER_CAST};
    DemoObject *zone = demo_object(archive, CONTAINER_BOOT, (QdRef){QD_TYPE_LOADING_ZONE, id}, scenes[id].label);
    for (size_t i = 0; i < COUNT_OF(containers); i++)
        demo_reference(zone, (QdRef){QD_TYPE_DATA_CONTAINER, containers[i]});
    DemoObject *sequence = demo_object(archive, containers[0], (QdRef){QD_TYPE_SEQUENCE, id}, scenes[id].label);
    demo_reference(sequence, (QdRef){QD_TYPE_LOCALIZATION, TEXTS_STORY});
    demo_write_screenplay(id, lines, demo_chunk(sequence, "OH_SEQNC", 1));
    DemoObject *scene = demo_object(archive, containers[0], (QdRef){QD_TYPE_SCENE, id}, scenes[id].label);
    demo_reference(scene, (QdRef){QD_TYPE_SEQUENCE, id});
    Buffer chunk = {0};
    Fault fault = {0};
    if (!demo_compile_lua(demo_story_file(arena, "story/%s.lua", scenes[id].script), scenes[id].script,
                          DEMO_LUA_FLAVOUR, &chunk, &fault))
        package_fail("%s", fault.message);
    qd_put_sized(demo_chunk(scene, "OH_SCRPT", 1), true, buffer_bytes(&chunk));
    buffer_free(&chunk);
}

/* Both storyboards list every scene, and differ in their rules. */
static void add_board(DemoArchive *archive, uint32_t id, const char *name, DemoScene first) {
    enum { FIRST = SCENE_MENU };
    const QdStoryRule rules[] = {
        {SCENE_MENU - FIRST, (int32_t)first - FIRST, ""},
        {SCENE_STREET - FIRST, SCENE_RAIN - FIRST, "QDR.LAMP_Var.Leaves"},
        {SCENE_STREET - FIRST, SCENE_ROOM - FIRST, ""},
        {SCENE_ROOM - FIRST, SCENE_RAIN - FIRST, "QDR.LAMP_Var.Leaves"},
        {SCENE_ROOM - FIRST, SCENE_LAMP - FIRST, ""},
        {SCENE_LAMP - FIRST, SCENE_MENU - FIRST, ""},
        {SCENE_RAIN - FIRST, SCENE_MENU - FIRST, ""},
    };
    DemoObject *board = demo_object(archive, CONTAINER_BOOT, (QdRef){QD_TYPE_STORYBOARD, id}, name);
    QdSceneElement elements[SCENE_END];
    QdScene listed[SCENE_END];
    for (DemoScene i = SCENE_MENU; i < SCENE_END; i++) {
        elements[i] = (QdSceneElement){{QD_TYPE_SCENE, i}, {QD_TYPE_LOADING_ZONE, i}};
        listed[i] = (QdScene){scenes[i].label, scenes[i].save_label, "", &elements[i], 1};
        demo_reference(board, elements[i].zone);
    }
    demo_put_storyboard(demo_chunk(board, "STORYBRD", 1), &listed[FIRST], SCENE_END - FIRST);
    demo_put_rules(demo_chunk(board, "OH_RULES", 1), &(QdStoryRules){title, rules, COUNT_OF(rules)});
}

void demo_add_story(DemoArchive *archive, const DemoLines *lines) {
    Arena arena = {0};
    add_manager(archive, &arena);
    add_board(archive, BOARD_MAIN, "PRODUCTION", SCENE_STREET);
    add_board(archive, BOARD_TRADE_SHOW, "TRADE_SHOW", SCENE_ROOM);
    for (DemoScene id = SCENE_MENU; id < SCENE_END; id++)
        add_scene(archive, &arena, id, lines);
    arena_free(&arena);
}
