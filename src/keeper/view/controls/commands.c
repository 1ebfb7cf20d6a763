#include "keeper/view/controls/commands.h"

#include "base/text.h"

enum { MOST_NUMBERS = 4, LARGEST_NUMBER = 1000 };

typedef struct {
    int count;
    int values[MOST_NUMBERS];
} Numbers;

typedef struct {
    const char *name, *usage;
    int least, most;
    void (*run)(Seat *seat, const Numbers *numbers);
} ViewVerb;

static void run_pause(Seat *seat, const Numbers *numbers) {
    (void)numbers;
    seat->is_paused = true;
}

static void run_resume(Seat *seat, const Numbers *numbers) {
    (void)numbers;
    seat->is_paused = false;
}

static void run_leave(Seat *seat, const Numbers *numbers) {
    (void)numbers;
    seat->wish = PLAY_LEFT;
}

static void run_restart(Seat *seat, const Numbers *numbers) {
    (void)numbers;
    seat->wish = PLAY_RESTART;
}

static void run_camera(Seat *seat, const Numbers *numbers) {
    const int *values = numbers->values;
    Camera *camera = &seat->camera;
    if (numbers->count > 2)
        camera->goal.heading = float_radians((float)values[2]);
    if (numbers->count > 3)
        camera->goal.span = (float)values[3];
    camera_go_to(camera, (Point){values[0] * SLAB_UNITS + HALF_SLAB, values[1] * SLAB_UNITS + HALF_SLAB});
    camera_snap(camera);
}

static const ViewVerb verbs[] = {
    {"pause", "pause", 0, 0, run_pause},
    {"resume", "resume", 0, 0, run_resume},
    {"leave", "leave", 0, 0, run_leave},
    {"restart", "restart", 0, 0, run_restart},
    {"camera", "camera X Y [DEGREES [SUBTILES]]", 2, 4, run_camera},
};

static bool read_numbers(char *rest, const ViewVerb *verb, Numbers *out) {
    for (const char *word; (word = text_next_word(&rest));) {
        int64_t value = 0;
        if (out->count == verb->most || !text_to_integer(word, -LARGEST_NUMBER, LARGEST_NUMBER, &value))
            return false;
        out->values[out->count++] = (int)value;
    }
    return out->count >= verb->least;
}

/* NULL for a line that is no view verb's. */
static const ViewVerb *parse_view_verb(const char *line, Numbers *numbers, Fault *fault) {
    char *copy = memory_text(line);
    char *rest = copy;
    const char *name = text_next_word(&rest);
    const ViewVerb *verb = NULL;
    for (size_t i = 0; name && i < COUNT_OF(verbs); i++)
        if (text_same(name, verbs[i].name))
            verb = &verbs[i];
    if (verb && !read_numbers(rest, verb, numbers))
        fault_set(fault, "the form is: %s", verb->usage);
    free(copy);
    return verb;
}

bool command_check(const char *line, Fault *fault) {
    Order order;
    return parse_view_verb(line, &(Numbers){0}, fault) ? !fault->failed : order_parse(&order, line, fault);
}

void command_run(Seat *seat, const char *line) {
    Numbers numbers = {0};
    Fault malformed = {0};
    const ViewVerb *verb = parse_view_verb(line, &numbers, &malformed);
    Order order;
    if (verb && !malformed.failed)
        verb->run(seat, &numbers);
    else if (!verb && order_parse(&order, line, &malformed))
        seat_queue(seat, order);
}
