/* What each kind of controller does while it runs. */
#include "quantic/game/script/controller.h"

#include "base/log.h"
#include "quantic/formats/partition.h"
#include "quantic/game/script/instance.h"
#include "quantic/game/story.h"

#include <math.h>

/* Opening a file is far more work than an instruction. */
enum { STEPS_PER_FILE = 20000 };

static bool count_down(QdStory *story, QdController *controller) {
    (void)story;
    controller->ticks_left -= controller->ticks_left > 0;
    return controller->ticks_left == 0;
}

static bool start_timer(const QdDuty *duty) {
    float seconds = qd_attribute_number(duty->lua, duty->instance, "duration", 0);
    duty->controller->ticks_left = MAX(lua_port_to_int(roundf(seconds * QD_STAGE_TICK_RATE)), 0);
    return true;
}

static bool start_video(const QdDuty *duty) {
    if (qd_video_is_playing(&duty->story->video))
        return false;
    lua_port_spend(duty->lua, STEPS_PER_FILE);
    qd_video_play(&duty->story->video, qd_attribute_text(duty->lua, duty->instance, "file"));
    duty->controller->token = duty->story->video.serial;
    return true;
}

static bool video_is_over(QdStory *story, QdController *controller) {
    return story->video.serial != controller->token || !qd_video_is_playing(&story->video);
}

static void release_video(const QdDuty *duty) {
    if (duty->story->video.serial == duty->controller->token)
        qd_video_stop(&duty->story->video);
}

static bool start_sequence(const QdDuty *duty) {
    if (duty->story->player.is_taken)
        return false;
    qd_player_start(duty->story, qd_attribute_ref(duty->lua, duty->instance, "sequence"));
    return true;
}

static bool advance_sequence(QdStory *story, QdController *controller) {
    (void)controller;
    return !qd_player_tick(story);
}

static void release_sequence(const QdDuty *duty) {
    qd_player_stop(duty->story);
}

static int64_t sound_ticks(QdStory *story, QdRef sound) {
    const QdObject *object = qd_registry_get(story->registry, sound);
    uint32_t milliseconds = 0;
    Fault fault = {0};
    if (object && !qd_partition_milliseconds(object, &milliseconds, &fault))
        log_warning("%s", fault.message);
    return ((int64_t)milliseconds * QD_STAGE_TICK_RATE + 999) / 1000;
}

static bool start_sound(const QdDuty *duty) {
    lua_State *lua = duty->lua;
    lua_port_spend(lua, STEPS_PER_FILE);
    int percent = lua_port_to_int(qd_attribute_number(lua, duty->instance, "volume", 1) * 100);
    QdCue cue = {QD_CUE_PLAY,
                 duty->controller->token = qd_story_new_channel(duty->story),
                 qd_attribute_ref(lua, duty->instance, "sound"),
                 qd_attribute_ref(lua, duty->instance, "entity"),
                 percent,
                 qd_attribute_flag(lua, duty->instance, "loop")};
    duty->controller->ticks_left = cue.loops ? -1 : sound_ticks(duty->story, cue.sound);
    qd_story_cue(duty->story, cue);
    return true;
}

static void release_sound(const QdDuty *duty) {
    if (duty->controller->ticks_left != 0)
        qd_story_cue(duty->story, (QdCue){QD_CUE_STOP, .channel = duty->controller->token});
}

static bool start_zone(const QdDuty *duty) {
    duty->controller->token = qd_instance_ref(duty->lua, duty->instance).id;
    return true;
}

static bool load_zone(QdStory *story, QdController *controller) {
    qd_zones_load(story, (QdRef){QD_TYPE_LOADING_ZONE, controller->token});
    qd_zones_run_scripts(story);
    return true;
}

static bool start_menu(const QdDuty *duty) {
    QdStory *story = duty->story;
    lua_State *lua = duty->lua;
    if (qd_prompt_is_taken(&story->prompt))
        return false;
    QdRef texts = qd_attribute_ref(lua, duty->instance, "texts");
    const char *title = qd_lines_find(&story->lines, texts, qd_attribute_text(lua, duty->instance, "title")).text;
    const char *caption = qd_lines_find(&story->lines, texts, qd_attribute_text(lua, duty->instance, "caption")).text;
    qd_prompt_open_menu(&story->prompt, title, caption);
    qd_attribute_push(lua, duty->instance, "items");
    for (size_t i = 1; lua_istable(lua, -1) && i <= lua_objlen(lua, -1); i++) {
        lua_rawgeti(lua, -1, (int)i);
        qd_prompt_offer(&story->prompt, qd_lines_find(&story->lines, texts, lua_tostring(lua, -1)).text, (QdRef){0}, i);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return true;
}

static bool advance_menu(QdStory *story, QdController *controller) {
    (void)controller;
    return qd_prompt_tick(&story->prompt, &story->input, story->stage);
}

static void release_menu(const QdDuty *duty) {
    QdPrompt *prompt = &duty->story->prompt;
    lua_pushinteger(duty->lua, prompt->outcome == QD_LINK_CHOICE ? (lua_Integer)prompt->answer : 0);
    qd_prompt_close(prompt);
    qd_attribute_set(duty->lua, duty->instance, "choice");
}

const QdControllerKind *qd_controller_kind(uint32_t type) {
    static const QdControllerKind kinds[] = {
        {QD_TYPE_VIDEO_CONTROLLER, start_video, video_is_over, release_video},
        {QD_TYPE_SEQUENCE_CONTROLLER, start_sequence, advance_sequence, release_sequence},
        {QD_TYPE_SOUND_CONTROLLER, start_sound, count_down, release_sound},
        {QD_TYPE_TIMER, start_timer, count_down, NULL},
        {QD_TYPE_SCRIPT_TIMER, start_timer, count_down, NULL},
        {QD_TYPE_SCRIPT_DELAY, start_timer, count_down, NULL},
        {QD_TYPE_LOADING_ZONE, start_zone, load_zone, NULL},
        {QD_TYPE_MENU_CONTROLLER, start_menu, advance_menu, release_menu},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i].type == type)
            return &kinds[i];
    return NULL;
}
