/* The opening and closing films. The camera stands still, which keeps them small; fades are done with the palette. */
#include "common/smacker_writer.h"
#include "keeper/front/front.h"
#include "keeper/sounds/sounds.h"

enum { WIDTH = 512, HEIGHT = 320, FRAME_MS = 80, FADE_FRAMES = 10, KINDLING_FRAMES = 5 };

/* From one frame up to another the actor moves by this much. */
typedef struct {
    int first, last;
    Actor actor;
    double dx, dz;
} Turn;

typedef struct {
    int first, last;
    const char *text; /* NULL for the title */
} Caption;

typedef struct {
    const char *path;
    int frames, kindled_at, music;
    Turn turns[16]; /* from the back of the hall to the front */
    Caption captions[4];
} Screenplay;

/* clang-format off */
static const Screenplay films[] = {
    {"LDATA/INTROMIX.SMK", 190, 62, 6,
     {{0, 40, {CREATURE_IMP, ACTION_WALK, -470, -90, 0, 85}, 290},
      {40, 64, {CREATURE_IMP, ACTION_ATTACK, -180, -90, 0, 110}},
      {64, 96, {CREATURE_IMP, ACTION_CELEBRATE, -180, -90, 0, 20}},
      {96, 128, {CREATURE_IMP, ACTION_COWER, -180, -90, 0, 60}},
      {128, 190, {CREATURE_IMP, ACTION_CELEBRATE, -180, -90, 0, 20}},
      {84, 112, {CREATURE_KNIGHT, ACTION_WALK, 480, -150, 0, -85}, -270},
      {112, 124, {CREATURE_KNIGHT, ACTION_ATTACK, 210, -150, 0, -95}},
      {124, 128, {CREATURE_KNIGHT, ACTION_DANGLE, 210, -150, 1, -20}},
      {128, 144, {CREATURE_KNIGHT, ACTION_DANGLE, 210, -150, 1, -20}, 60, 480},
      {112, 124, {CREATURE_NONE, ACTION_STAND, 270, -170, 520, -70}, -60, -350},
      {124, 128, {CREATURE_NONE, ACTION_DANGLE, 210, -170, 170, -70}},
      {128, 144, {CREATURE_NONE, ACTION_DANGLE, 210, -170, 170, -70}, 60, 480}},
     {{8, 56, "For a thousand years the heart lay cold."}, {68, 104, "Then somebody hit it with a pick."}, {146, 190, NULL}}},
    {"LDATA/OUTROMIX.SMK", 130, -KINDLING_FRAMES, 7,
     {{0, 130, {CREATURE_BILE_DEMON, ACTION_CELEBRATE, -300, -20, 0, 25}},
      {0, 130, {CREATURE_HORNY, ACTION_CELEBRATE, 290, -30, 0, -25}},
      {0, 130, {CREATURE_TROLL, ACTION_CELEBRATE, -190, -130, 0, 15}},
      {0, 130, {CREATURE_IMP, ACTION_CELEBRATE, 180, -150, 0, -15}},
      {20, 110, {CREATURE_KNIGHT, ACTION_WALK, -420, -240, 0, 88}, 860},
      {34, 124, {CREATURE_IMP, ACTION_WALK, -420, -250, 0, 88}, 860}},
     {{8, 46, "The last lamp is out, and the land is yours."}, {50, 88, "Somebody will have to sweep up."}, {92, 130, NULL}}},
};
/* clang-format on */

typedef struct {
    Image cold, warm;
} Set;

static Image paint_backdrop(const Set *set, double warmth) {
    Image image = image_crop(warmth > 0 ? &set->warm : &set->cold, 0, 0, WIDTH, HEIGHT);
    for (int i = 0; warmth > 0 && warmth < 1 && i < WIDTH * HEIGHT; i++)
        image.pixels[i] = paint_mix(set->cold.pixels[i], set->warm.pixels[i], warmth);
    return image;
}

static void paint_captions(Image *image, const Screenplay *film, int frame) {
    for (const Caption *caption = film->captions; caption->last; caption++) {
        if (frame < caption->first || frame >= caption->last)
            continue;
        if (caption->text)
            ember_paint_caption(image, caption->text, 20, 18);
        else
            ember_paint_title(image, 58, 8);
    }
}

static Image paint_frame(const Screenplay *film, const Set *set, int frame) {
    double warmth = ramp(0, KINDLING_FRAMES, frame - film->kindled_at);
    Studio studio = ember_hall_studio(WIDTH, HEIGHT, warmth);
    Image image = paint_backdrop(set, warmth);
    ember_paint_heart(&image, &studio, warmth, 2 * frame);
    for (const Turn *turn = film->turns; turn->last; turn++) {
        if (frame < turn->first || frame >= turn->last)
            continue;
        Actor actor = turn->actor;
        double share = (double)(frame - turn->first) / (turn->last - turn->first);
        actor.x += turn->dx * share;
        actor.z += turn->dz * share;
        ember_paint_actor(&image, &studio, &actor, frame + (int)(turn - film->turns));
    }
    paint_captions(&image, film, frame);
    return image;
}

static Inks *choose_inks(const Screenplay *film, const Set *set) {
    enum { SAMPLES = 6 };
    Inks *inks = inks_open();
    for (int i = 1; i <= SAMPLES; i++) {
        Image image = paint_frame(film, set, i * film->frames / SAMPLES - 1);
        inks_survey(inks, &image, 1);
        image_free(&image);
    }
    inks_choose(inks);
    return inks;
}

static void add_frame(SmackerWriter *writer, const Screenplay *film, const Set *set, Inks *inks, int frame) {
    Image image = paint_frame(film, set, frame);
    Buffer indices = {0};
    inks_reduce(inks, &image, 0, &indices);
    Palette palette = *inks_palette(inks);
    int light = MIN(MIN(frame, film->frames - 1 - frame), FADE_FRAMES);
    for (int i = 0; i < 256 * 3; i++)
        palette.rgb[i / 3][i % 3] = (uint8_t)(palette.rgb[i / 3][i % 3] * light / FADE_FRAMES);
    smacker_writer_add(writer, indices.data, &palette);
    buffer_free(&indices);
    image_free(&image);
}

static void write_film(Package *package, const Screenplay *film, const Set *set) {
    Track music = ember_compose(film->music, film->frames * FRAME_MS / 1000.0);
    int16_t *samples = NEW_ARRAY(int16_t, music.samples.count);
    for (size_t i = 0; i < music.samples.count; i++)
        samples[i] = (int16_t)(music.samples.items[i] * INT16_MAX);
    Samples sound = {.rate = music.rate, .channels = 1, .frames = music.samples.count, .data = samples};
    SmackerWriter *writer = smacker_writer_open(&(SmackerPlan){WIDTH, HEIGHT, FRAME_MS, .sound = &sound, .sound_8_bit = true});
    Inks *inks = choose_inks(film, set);
    for (int frame = 0; frame < film->frames; frame++)
        add_frame(writer, film, set, inks, frame);
    Buffer file = {0};
    smacker_writer_finish(writer, &file);
    ember_add_file(package, film->path, &file);
    inks_close(inks);
    free(samples);
    track_free(&music);
}

void ember_write_movies(Package *package) {
    Studio cold = ember_hall_studio(WIDTH, HEIGHT, 0);
    Studio warm = ember_hall_studio(WIDTH, HEIGHT, 1);
    Set set = {ember_paint_hall(&cold, 0), ember_paint_hall(&warm, 1)};
    for (size_t i = 0; i < COUNT_OF(films); i++)
        write_film(package, &films[i], &set);
    image_free(&set.cold);
    image_free(&set.warm);
}
