#include "quantic/game/scenes.h"

#include "base/log.h"
#include "base/text.h"
#include "quantic/game/script/framework.h"
#include "quantic/game/story.h"

static void add_board(QdScenes *scenes, const QdObject *object) {
    Fault fault = {0};
    const QdStoryboard *board = object ? qd_storyboard_of(object, &fault) : NULL;
    if (fault.failed)
        log_warning("%s", fault.message);
    for (size_t i = 0; board && i < board->scene_count; i++)
        ARRAY_PUSH(&scenes->all, (QdListedScene){object->ref, (int32_t)i, node_retain(object->node), &board->scenes[i],
                                                 qd_object_data(object, "story rules")});
}

static const QdListedScene *find_label(const QdScenes *scenes, const char *label) {
    ARRAY_EACH (const QdListedScene *const, listed, &scenes->offered) {
        if (text_same((*listed)->scene->label, label))
            return *listed;
    }
    return NULL;
}

void qd_scenes_gather(QdStory *story) {
    QdScenes *scenes = &story->scenes;
    for (size_t i = 0; i < qd_registry_count(story->registry); i++)
        if (qd_registry_at(story->registry, i)->ref.type == QD_TYPE_STORYBOARD)
            add_board(scenes, qd_registry_at(story->registry, i));
    QdPlaces places = {0};
    if (scenes->all.count == 0)
        qd_locate_all(story->set, QD_TYPE_STORYBOARD, &places);
    ARRAY_EACH (const QdPlace, place, &places)
        add_board(scenes, qd_registry_get(story->registry, place->ref));
    ARRAY_FREE(&places);
    ARRAY_EACH (const QdListedScene, listed, &scenes->all) {
        if (!find_label(scenes, listed->scene->label))
            ARRAY_PUSH(&scenes->offered, listed);
    }
}

void qd_scenes_free(QdScenes *scenes) {
    ARRAY_EACH (QdListedScene, listed, &scenes->all)
        node_release(listed->holder);
    ARRAY_FREE(&scenes->all);
    ARRAY_FREE(&scenes->offered);
    free(scenes->checkpoint.label);
    buffer_free(&scenes->checkpoint.variables);
}

const QdListedScene *qd_scenes_find(const QdScenes *scenes, const char *name, Fault *fault) {
    const QdListedScene *found = find_label(scenes, name);
    if (found)
        return found;
    Buffer labels = {0};
    size_t matches = 0;
    ARRAY_EACH (const QdListedScene *const, listed, &scenes->offered) {
        buffer_format(&labels, "%s%s", labels.size ? ", " : "; the scenes are ", (*listed)->scene->label);
        if (text_contains((*listed)->scene->label, name)) {
            found = *listed;
            matches++;
        }
    }
    if (matches != 1)
        fault_set(fault, "%s scene is named \"%.100s\"%s", matches ? "more than one" : "no", name,
                  labels.size ? buffer_string(&labels) : "; no storyboard was found");
    buffer_free(&labels);
    return matches == 1 ? found : NULL;
}

static const QdListedScene *scene_of_board(const QdScenes *scenes, QdRef board, int32_t index) {
    ARRAY_EACH (const QdListedScene, listed, &scenes->all) {
        if (qd_ref_same(listed->board, board) && listed->index == index)
            return listed;
    }
    return NULL;
}

bool qd_scenes_start_board(QdStory *story, QdRef board) {
    story->scenes.next = scene_of_board(&story->scenes, board, 0);
    return story->scenes.next != NULL;
}

/* A scene that is in several storyboards goes on by the rules of the one that the GameManager has chosen. */
static const QdListedScene *prefer_chosen_board(const QdScenes *scenes, const QdListedScene *wanted) {
    ARRAY_EACH (const QdListedScene, listed, &scenes->all) {
        if (scenes->next && qd_ref_same(listed->board, scenes->next->board) &&
            text_same(listed->scene->label, wanted->scene->label))
            return listed;
    }
    return wanted;
}

void qd_scenes_launch(QdStory *story, const QdListedScene *scene) {
    qd_story_clear(story);
    story->scenes.current = NULL;
    qd_zones_run_lasting_scripts(story);
    qd_framework_initialise(&story->sandbox, story->zones.manager);
    if (scene)
        story->scenes.next = prefer_chosen_board(&story->scenes, scene);
    qd_scenes_move_on(story);
}

/* NULL when the story is over. */
static const QdListedScene *successor(QdStory *story) {
    const QdListedScene *current = story->scenes.current;
    for (size_t i = 0; i < current->rules->count; i++) {
        const QdStoryRule *rule = &current->rules->rules[i];
        if (rule->from == current->index && qd_sandbox_holds(&story->sandbox, rule->condition))
            return scene_of_board(&story->scenes, current->board, rule->to);
    }
    return NULL;
}

void qd_scenes_move_on(QdStory *story) {
    QdScenes *scenes = &story->scenes;
    bool has_rules = scenes->current && scenes->current->rules;
    if (scenes->is_ending && !scenes->next) {
        scenes->next = has_rules ? successor(story) : NULL;
        if (!scenes->next)
            story->wish = has_rules ? QD_WISH_QUIT : QD_WISH_SCENE_LIST;
    }
    scenes->is_ending = false;
    if (scenes->next)
        qd_checkpoint_pass(story, scenes->next);
}
