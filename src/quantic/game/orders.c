#include "quantic/game/orders.h"

#include "base/log.h"
#include "base/text.h"

enum { FIRM_PUSH = 60, MOST_NUMBERS = 2 };

typedef struct {
    int64_t numbers[MOST_NUMBERS];
    const char *name;
} Operands;

static void choose(QdStory *story, const Operands *operands) {
    size_t number = (size_t)operands->numbers[0];
    if (story->shows_scene_list && number <= story->scenes.offered.count)
        qd_scenes_launch(story, story->scenes.offered.items[number - 1]);
    else if (!story->shows_scene_list && !story->is_paused && qd_prompt_is_taken(&story->prompt))
        story->input.choice = (uint32_t)number;
}

static void act(QdStory *story, const Operands *operands) {
    story->input.action_held = operands->numbers[0];
    story->input.presses += story->input.action_held && !story->is_paused;
}

static void steer(QdStory *story, const Operands *operands) {
    QdInput *input = &story->input;
    input->dx = (int)operands->numbers[0];
    input->dy = (int)operands->numbers[1];
    const int leans[QD_DIRECTIONS] = {-input->dy, input->dx, input->dy, -input->dx};
    for (unsigned direction = 0; direction < QD_DIRECTIONS && !story->is_paused; direction++)
        input->pushes |= (unsigned)(leans[direction] >= FIRM_PUSH) << direction;
}

static void skip(QdStory *story, const Operands *operands) {
    (void)operands;
    story->wants_skip = true;
}

static void toggle_pause(QdStory *story, const Operands *operands) {
    (void)operands;
    story->is_paused = !story->is_paused;
}

static void toggle_scene_list(QdStory *story, const Operands *operands) {
    (void)operands;
    story->shows_scene_list = story->set && !story->shows_scene_list;
}

static void launch(QdStory *story, const Operands *operands) {
    Fault fault = {0};
    const QdListedScene *scene = qd_scenes_find(&story->scenes, operands->name, &fault);
    if (scene)
        qd_scenes_launch(story, scene);
    else
        log_warning("%s", fault.message);
}

typedef struct {
    const char *verb, *usage;
    void (*run)(QdStory *story, const Operands *operands);
    int number_count, low, high;
    bool takes_name;
} Order;

static const Order orders[] = {
    {"choose", "a number from 1", choose, 1, 1, INT32_MAX, false},
    {"action", "1 for down or 0 for up", act, 1, 0, 1, false},
    {"steer", "two numbers from -100 to 100", steer, 2, -100, 100, false},
    {"skip", "nothing", .run = skip},
    {"pause", "nothing", .run = toggle_pause},
    {"scenes", "nothing", .run = toggle_scene_list},
    {"scene", "a scene's label", launch, .takes_name = true},
};

static bool parse_operands(const Order *order, char *rest, Operands *out) {
    for (int i = 0; i < order->number_count; i++) {
        const char *word = text_next_word(&rest);
        if (!word || !text_to_integer(word, order->low, order->high, &out->numbers[i]))
            return false;
    }
    out->name = rest ? text_trim(rest) : "";
    return (*out->name != '\0') == order->takes_name;
}

/* With no story it only checks. */
static bool follow(QdStory *story, char *line, Fault *fault) {
    const char *verb = text_next_word(&line);
    for (const Order *order = orders; verb && order < orders + COUNT_OF(orders); order++) {
        Operands operands = {0};
        if (!text_same(verb, order->verb))
            continue;
        if (!parse_operands(order, line, &operands))
            return fault_set(fault, "%s takes %s", order->verb, order->usage);
        if (story)
            order->run(story, &operands);
        return true;
    }
    return fault_set(fault, "unknown verb \"%.40s\"", verb ? verb : "");
}

bool qd_order_check(const char *order, Fault *fault) {
    char *line = memory_text(order);
    bool is_sound = follow(NULL, line, fault);
    free(line);
    return is_sound;
}

void qd_order_give(QdStory *story, const char *order) {
    char *line = memory_text(order);
    follow(story, line, &(Fault){0});
    free(line);
}
