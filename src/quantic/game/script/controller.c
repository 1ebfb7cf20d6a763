#include "quantic/game/script/controller.h"

#include "base/limits.h"
#include "quantic/game/script/instance.h"
#include "quantic/game/story.h"

typedef struct {
    QdStory *story;
    size_t index;
    const char *event;
} Errand;

QdController *qd_controller_find(QdStory *story, lua_State *lua, int instance) {
    unsigned serial = lua_port_serial(lua, instance);
    lua_port_spend(lua, story->controllers.count / 8);
    ARRAY_EACH (QdController, controller, &story->controllers) {
        if (controller->serial == serial && controller->ending == QD_RUNNING)
            return controller;
    }
    return NULL;
}

static void try_start(const QdDuty *duty) {
    duty->controller->has_started = duty->controller->kind->start(duty);
}

void qd_controller_play(QdStory *story, lua_State *lua, int instance) {
    const QdControllerKind *kind = qd_controller_kind(qd_instance_ref(lua, instance).type);
    if (!kind || story->journal.is_muted || qd_controller_find(story, lua, instance))
        return;
    if (story->controllers.count >= LIMIT_THINGS)
        luaL_error(lua, "over the limit of %d controllers at once", LIMIT_THINGS);
    lua_pushvalue(lua, instance);
    QdController controller = {kind, luaL_ref(lua, LUA_REGISTRYINDEX), .serial = lua_port_serial(lua, instance)};
    ARRAY_PUSH(&story->controllers, controller);
    try_start(&(QdDuty){story, &story->controllers.items[story->controllers.count - 1], lua, instance});
}

void qd_controller_halt(QdStory *story, lua_State *lua, int instance, QdEnding ending) {
    QdController *controller = qd_controller_find(story, lua, instance);
    if (controller)
        controller->ending = ending;
}

static QdDuty take_duty(lua_State *lua, const Errand *errand) {
    QdController *controller = &errand->story->controllers.items[errand->index];
    lua_rawgeti(lua, LUA_REGISTRYINDEX, controller->handle);
    return (QdDuty){errand->story, controller, lua, lua_gettop(lua)};
}

static void start_waiting(lua_State *lua, void *context) {
    QdDuty duty = take_duty(lua, context);
    try_start(&duty);
}

static void release(lua_State *lua, void *context) {
    QdDuty duty = take_duty(lua, context);
    if (duty.controller->has_started && duty.controller->kind->release)
        duty.controller->kind->release(&duty);
}

static void fire(lua_State *lua, void *context) {
    qd_instance_fire(lua, take_duty(lua, context).instance, ((const Errand *)context)->event);
}

static void bury(lua_State *lua, void *context) {
    QdDuty duty = take_duty(lua, context);
    luaL_unref(lua, LUA_REGISTRYINDEX, duty.controller->handle);
    if (!qd_controller_find(duty.story, lua, duty.instance))
        qd_instance_fire(lua, duty.instance, "OnKill");
}

/* Each step stands alone, so that an error in one event does not lose the next. */
static void end(QdStory *story, size_t index) {
    QdEnding ending = story->controllers.items[index].ending;
    Errand errand = {story, index, ending == QD_FINISHED ? "OnFinish" : "OnStop"};
    story->controllers.items[index].ending = QD_GONE;
    qd_sandbox_enter(&story->sandbox, release, &errand);
    if (ending != QD_KILLED)
        qd_sandbox_enter(&story->sandbox, fire, &errand);
    qd_sandbox_enter(&story->sandbox, bury, &errand);
}

/* Scripts may add controllers meanwhile, which moves the list. */
static void advance(QdStory *story, size_t index) {
    if (!story->controllers.items[index].has_started)
        qd_sandbox_enter(&story->sandbox, start_waiting, &(Errand){.story = story, .index = index});
    QdController copy = story->controllers.items[index];
    bool has_finished = copy.has_started && copy.kind->advance(story, &copy);
    QdController *controller = &story->controllers.items[index];
    controller->ticks_left = copy.ticks_left;
    if (has_finished && controller->ending == QD_RUNNING)
        controller->ending = QD_FINISHED;
}

static void forget_gone(QdControllers *controllers) {
    size_t kept = 0;
    ARRAY_EACH (const QdController, controller, controllers) {
        if (controller->ending != QD_GONE)
            controllers->items[kept++] = *controller;
    }
    controllers->count = kept;
}

void qd_controllers_tick(QdStory *story) {
    for (size_t i = 0, count = story->controllers.count; i < count; i++) {
        if (story->controllers.items[i].ending == QD_RUNNING)
            advance(story, i);
        if (story->controllers.items[i].ending != QD_RUNNING)
            end(story, i);
    }
    forget_gone(&story->controllers);
}

void qd_controllers_kill(QdStory *story) {
    for (size_t i = 0, count = story->controllers.count; i < count; i++) {
        if (story->controllers.items[i].ending == QD_RUNNING)
            story->controllers.items[i].ending = QD_KILLED;
        end(story, i);
    }
    forget_gone(&story->controllers);
}
