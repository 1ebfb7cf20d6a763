/* Controllers: the instances that a script starts and that call it back. One that runs to its end fires OnFinish, one
 * that is stopped OnStop, and either then OnKill, unless it has been started again. Events never fire inside the call
 * that causes them, but in the tick that follows. */
#pragma once
#include "quantic/game/script/sandbox.h"

typedef struct QdStory QdStory;
typedef struct QdControllerKind QdControllerKind;

typedef enum { QD_RUNNING, QD_FINISHED, QD_STOPPED, QD_KILLED, QD_GONE } QdEnding;

typedef struct {
    const QdControllerKind *kind;
    int handle;      /* keeps the instance alive in Lua's registry */
    unsigned serial; /* of the instance */
    QdEnding ending;
    bool has_started;
    int64_t ticks_left; /* negative for no end */
    uint32_t token;     /* of the video or sound that it has started */
} QdController;

typedef ARRAY(QdController) QdControllers;

/* A controller being served, with its instance on Lua's stack. */
typedef struct {
    QdStory *story;
    QdController *controller;
    lua_State *lua;
    int instance;
} QdDuty;

struct QdControllerKind {
    uint32_t type;
    /* False while what it needs is taken, as the screen by another video. It runs no script. */
    bool (*start)(const QdDuty *duty);
    /* Returns whether it has finished. It runs outside Lua, and so may run scripts. */
    bool (*advance)(QdStory *story, QdController *controller);
    /* Lets go of what it holds, however it ends. May be NULL. */
    void (*release)(const QdDuty *duty);
};

/* controller_kinds.c; NULL for a type that is no controller. */
const QdControllerKind *qd_controller_kind(uint32_t type);

/* These three are for methods. Playing one that is running changes nothing. */
void qd_controller_play(QdStory *story, lua_State *lua, int instance);
void qd_controller_halt(QdStory *story, lua_State *lua, int instance, QdEnding ending);
QdController *qd_controller_find(QdStory *story, lua_State *lua, int instance);

void qd_controllers_tick(QdStory *story);
/* Fires OnKill of all, as when their scene ends. */
void qd_controllers_kill(QdStory *story);
