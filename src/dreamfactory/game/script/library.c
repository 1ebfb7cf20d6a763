/* Builtins on numbers, points and text. */
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/world/angles.h"

#include <stdio.h>
#include <string.h>

static void get_random(DfGame *game, DfTask *task) {
    if (df_check_range(game, df_number(task, 0), 1, INT32_MAX))
        df_give_number(game, df_random(game, df_number(task, 0)));
}

static void square_root(DfGame *game, DfTask *task) {
    df_give_number(game, df_root(df_number(task, 0)));
}

static void remainder_of(DfGame *game, DfTask *task) {
    int64_t divisor = df_number(task, 1);
    df_give_number(game, divisor ? df_number(task, 0) % divisor : df_error(game, "division by zero"));
}

static void make_point(DfGame *game, DfTask *task) {
    df_give_number(game, df_point_pack((DfPoint){df_short(task, 0), df_short(task, 1)}));
}

static void point_part(DfGame *game, DfTask *task) {
    df_give_number(game, df_variant(task) == 'x' ? df_point(task, 0).x : df_point(task, 0).y);
}

static DfPlace on_floor(DfPoint point) {
    return (DfPlace){point.x, point.y, 0};
}

static void bearing_between(DfGame *game, DfTask *task) {
    df_give_number(game, df_bearing(on_floor(df_point(task, 0)), on_floor(df_point(task, 1))));
}

static void distance_between(DfGame *game, DfTask *task) {
    df_give_number(game, df_distance(on_floor(df_point(task, 0)), on_floor(df_point(task, 1))));
}

static void vector_part(DfGame *game, DfTask *task) {
    int angle = df_number(task, 0) & DF_ANGLE_MASK;
    int64_t share = df_variant(task) == 'x' ? df_cosine(angle) : df_sine(angle);
    df_give_number(game, df_number(task, 1) * share / DF_UNIT);
}

static void turn_step(DfGame *game, DfTask *task) {
    df_give_number(game,
                   df_turn(df_number(task, 0) & DF_ANGLE_MASK, df_number(task, 1) & DF_ANGLE_MASK, df_short(task, 2)));
}

static void number_to_text(DfGame *game, DfTask *task) {
    char text[DF_NAME_SIZE];
    snprintf(text, sizeof text, "%d", df_number(task, 0));
    df_give_text(game, text);
}

static void text_to_number(DfGame *game, DfTask *task) {
    df_give_number(game, strtoll(df_text(task, 0), NULL, 10));
}

static void text_length(DfGame *game, DfTask *task) {
    df_give_number(game, (int64_t)strlen(df_text(task, 0)));
}

static const char *search(const char *text, const char *part) {
    for (; *text; text++)
        if (text_starts_with(text, part))
            return text;
    return NULL;
}

static void position_of(DfGame *game, DfTask *task) {
    const char *found = *df_text(task, 1) ? search(df_text(task, 0), df_text(task, 1)) : NULL;
    df_give_number(game, found ? found - df_text(task, 0) + 1 : -1);
}

/* Where field n starts, or NULL. With no separator each character is a field, and an empty one follows the last. */
static const char *find_field(const char *text, const char *separator, int32_t n, size_t *length) {
    if (n < 1 || (!*separator && (size_t)n > strlen(text) + 1))
        return NULL;
    if (!*separator) {
        *length = text[n - 1] != '\0';
        return text + n - 1;
    }
    for (; n > 1; n--) {
        text = search(text, separator);
        if (!text)
            return NULL;
        text += strlen(separator);
    }
    const char *end = search(text, separator);
    *length = end ? (size_t)(end - text) : strlen(text);
    return text;
}

static void find_word(DfGame *game, DfTask *task) {
    size_t length = 0;
    const char *field = find_field(df_text(task, 0), df_text(task, 1), df_number(task, 2), &length);
    df_give_text(game, field ? field : "");
    game->machine.answer.text[length] = '\0';
}

static void put_word(DfGame *game, DfTask *task) {
    const char *text = df_text(task, 0);
    size_t length = 0;
    const char *field = find_field(text, df_text(task, 1), df_number(task, 2), &length);
    char joined[2 * DF_TEXT_SIZE] = "";
    if (field)
        snprintf(joined, sizeof joined, "%.*s%s%s", (int)(field - text), text, df_text(task, 3),
                 field + (*df_text(task, 1) ? length : 0));
    if (strlen(joined) >= DF_TEXT_SIZE)
        df_error(game, "the text is longer than %d bytes", DF_TEXT_SIZE - 1);
    df_give_text(game, joined);
}

static void type_of(DfGame *game, DfTask *task) {
    df_give_text(game, df_type_name(df_argument(task, 0)->type));
}

const DfBuiltin df_library_builtins[] = {
    {"random", "=n", get_random},
    {"sqrt", "=n", square_root},
    {"calcmod", "=nn", remainder_of},
    {"makepoint", "=nn", make_point},
    {"pointx", "=n", point_part, 'x'},
    {"pointy", "=n", point_part, 'y'},
    {"calcdeg", "=nn", bearing_between},
    {"calcdist", "=nn", distance_between},
    {"calcvectx", "=nn", vector_part, 'x'},
    {"calcvecty", "=nn", vector_part, 'y'},
    {"calcturn", "=nnn", turn_step},
    {"numtostring", "=n", number_to_text},
    {"stringtonum", "=t", text_to_number},
    {"stringlength", "=t", text_length},
    {"substring", "=tt", position_of},
    {"findword", "=ttn", find_word},
    {"putword", "=ttnt", put_word},
    {"type", "=a", type_of},
    {NULL},
};
