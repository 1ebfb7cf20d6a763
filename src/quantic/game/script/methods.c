#include "quantic/game/script/methods.h"

#include "quantic/game/script/instance.h"
#include "quantic/game/story.h"

enum { SELF = 1, ARGUMENT, MOST_MENU_ITEMS = 64 };

typedef struct Method Method;

typedef struct {
    lua_State *lua;
    QdStory *story;
    const Method *method;
    QdRef self;
} Call;

struct Method {
    const char *name; /* NULL ends a table */
    /* Returns how many results it has pushed. */
    int (*run)(const Call *call);
    const char *attribute;
    int number;
};

static int set(const Call *call) {
    lua_settop(call->lua, ARGUMENT);
    qd_attribute_set(call->lua, SELF, call->method->attribute);
    return 0;
}

static int get(const Call *call) {
    qd_attribute_push(call->lua, SELF, call->method->attribute);
    return 1;
}

static int get_type(const Call *call) {
    qd_attribute_push(call->lua, SELF, "class");
    lua_getfield(call->lua, -1, "number");
    return 1;
}

static const char *push_flag_name(lua_State *lua, int type, int number) {
    return lua_pushfstring(lua, "flag %d %d", type, number);
}

static void store_flag(lua_State *lua, int type, int number, bool value) {
    const char *name = push_flag_name(lua, type, number);
    lua_pushboolean(lua, value);
    qd_attribute_set(lua, SELF, name);
}

static int set_any_flag(const Call *call) {
    lua_State *lua = call->lua;
    store_flag(lua, luaL_checkint(lua, ARGUMENT), luaL_checkint(lua, ARGUMENT + 1), lua_toboolean(lua, ARGUMENT + 2));
    return 0;
}

static int set_numbered_flag(const Call *call) {
    store_flag(call->lua, (int)call->self.type, call->method->number, lua_toboolean(call->lua, ARGUMENT));
    return 0;
}

static int get_any_flag(const Call *call) {
    lua_State *lua = call->lua;
    const char *name = push_flag_name(lua, luaL_checkint(lua, ARGUMENT), luaL_checkint(lua, ARGUMENT + 1));
    lua_pushboolean(lua, qd_attribute_flag(lua, SELF, name));
    return 1;
}

static int play(const Call *call) {
    qd_controller_play(call->story, call->lua, SELF);
    return 0;
}

static int halt(const Call *call) {
    qd_controller_halt(call->story, call->lua, SELF, (QdEnding)call->method->number);
    return 0;
}

static int is_playing(const Call *call) {
    lua_pushboolean(call->lua, qd_controller_find(call->story, call->lua, SELF) != NULL);
    return 1;
}

static int add_menu_item(const Call *call) {
    lua_State *lua = call->lua;
    luaL_checkstring(lua, ARGUMENT);
    lua_getmetatable(lua, SELF);
    luaL_findtable(lua, -1, "items", 0);
    int count = (int)lua_objlen(lua, -1);
    if (count >= MOST_MENU_ITEMS)
        return luaL_error(lua, "a menu has at most %d items", MOST_MENU_ITEMS);
    lua_pushvalue(lua, ARGUMENT);
    lua_rawseti(lua, -2, count + 1);
    return 0;
}

static int unload_zone(const Call *call) {
    qd_zones_unload(call->story, call->self);
    return 0;
}

static int is_zone_loaded(const Call *call) {
    lua_pushboolean(call->lua, qd_zones_has(call->story, call->self));
    return 1;
}

static int show(const Call *call) {
    qd_stage_show(call->story->stage, call->self, call->method->number);
    return 0;
}

static int place(const Call *call) {
    qd_stage_place(call->story->stage, call->self, qd_instance_ref(call->lua, ARGUMENT));
    return 0;
}

static int is_production(const Call *call) {
    lua_pushboolean(call->lua, !call->story->is_trade_show);
    return 1;
}

static int start_storyboard(const Call *call) {
    if (!qd_scenes_start_board(call->story, qd_instance_ref(call->lua, ARGUMENT)))
        return luaL_error(call->lua, "StartStoryboard needs a storyboard that is loaded and has a scene");
    return 0;
}

static int end_scene(const Call *call) {
    call->story->scenes.is_ending = true;
    return 0;
}

static int wish(const Call *call) {
    call->story->wish = (QdWish)call->method->number;
    return 0;
}

static const Method common[] = {
    {"GetName", get, .attribute = "name"},
    {"GetId", get, .attribute = "id"},
    {"GetType", .run = get_type},
    {"GenericSetBool", .run = set_any_flag},
    {"GenericGetBool", .run = get_any_flag},
    {"SetInstanceContext", set, .attribute = "context"},
    {"GetInstanceContext", get, .attribute = "context"},
    {"SetRootController", set, .attribute = "root"},
    {0},
};

static const Method controller[] = {
    {"Play", .run = play},
    {"Stop", halt, .number = QD_STOPPED},
    {"Kill", halt, .number = QD_KILLED},
    {"IsPlaying", .run = is_playing},
    {"SetGameManager", set, .attribute = "manager"},
    {0},
};

static const Method video[] = {
    {"SetFileName", set, .attribute = "file"},
    {"SetViewport", set, .attribute = "viewport"},
    {0},
};

static const Method sequence[] = {
    {"SetSequence", set, .attribute = "sequence"},
    {"SetbDisableForceLoad", set_numbered_flag, .number = 2},
    {"SetGameplayStartAutomation", set_numbered_flag, .number = 6},
    {"SetGameplayEndAutomationAtSuccess", set_numbered_flag, .number = 7},
    {"SetGameplayEndAutomationAtFailure", set_numbered_flag, .number = 8},
    {0},
};

static const Method sound[] = {
    {"SetSound", set, .attribute = "sound"},
    {"SetEntity", set, .attribute = "entity"},
    {"SetVolume", set, .attribute = "volume"},
    {"SetLoop", set, .attribute = "loop"},
    {0},
};

static const Method timer[] = {{"SetDuration", set, .attribute = "duration"}, {0}};

static const Method menu[] = {
    {"SetTexts", set, .attribute = "texts"},     {"SetTitle", set, .attribute = "title"},
    {"SetCaption", set, .attribute = "caption"}, {"AddItem", .run = add_menu_item},
    {"GetChoice", get, .attribute = "choice"},   {0},
};

static const Method zone[] = {
    {"Load", .run = play}, {"Unload", .run = unload_zone}, {"IsLoaded", .run = is_zone_loaded}, {0}};

static const Method area[] = {{"ShowCatalog", show, .number = true}, {"HideCatalog", show, .number = false}, {0}};

static const Method character[] = {
    {"Show", show, .number = true}, {"Hide", show, .number = false}, {"PlaceAt", .run = place}, {0}};

static const Method manager[] = {
    {"GetProductionStoryboard", .run = is_production},
    {"StartStoryboard", .run = start_storyboard},
    {"EndScene", .run = end_scene},
    {"ShowSceneList", wish, .number = QD_WISH_SCENE_LIST},
    {"ShowSaves", wish, .number = QD_WISH_SAVES},
    {"ShowSettings", wish, .number = QD_WISH_SETTINGS},
    {"Quit", wish, .number = QD_WISH_QUIT},
    {0},
};

static const struct {
    uint32_t type;
    const Method *methods;
} types[] = {
    {QD_TYPE_VIDEO_CONTROLLER, video},
    {QD_TYPE_SEQUENCE_CONTROLLER, sequence},
    {QD_TYPE_SOUND_CONTROLLER, sound},
    {QD_TYPE_TIMER, timer},
    {QD_TYPE_SCRIPT_TIMER, timer},
    {QD_TYPE_SCRIPT_DELAY, timer},
    {QD_TYPE_MENU_CONTROLLER, menu},
    {QD_TYPE_LOADING_ZONE, zone},
    {QD_TYPE_AREA, area},
    {QD_TYPE_CHARACTER, character},
    {QD_TYPE_GAME_MANAGER, manager},
};

static int dispatch(lua_State *lua) {
    const Method *method = lua_touserdata(lua, lua_upvalueindex(1));
    if (!qd_is_instance(lua, SELF))
        return luaL_error(lua, "%s is a method: call it with a colon", method->name);
    qd_trace_call(lua, ARGUMENT, "%.80s:%s", qd_attribute_text(lua, SELF, "name"), method->name);
    return method->run(&(Call){lua, qd_sandbox_of(lua)->owner, method, qd_instance_ref(lua, SELF)});
}

static void bind(lua_State *lua, const Method *methods) {
    for (const Method *method = methods; method->name; method++) {
        lua_pushlightuserdata(lua, (void *)(uintptr_t)method);
        lua_pushcclosure(lua, dispatch, 1);
        lua_setfield(lua, -2, method->name);
    }
}

void qd_methods_push(lua_State *lua, uint32_t type) {
    lua_newtable(lua);
    bind(lua, common);
    if (qd_controller_kind(type))
        bind(lua, controller);
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].type == type)
            bind(lua, types[i].methods);
}
