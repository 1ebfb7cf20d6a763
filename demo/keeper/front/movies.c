/* The opening and closing films. The camera stands still, which keeps them small; fades are done with the palette. */
#include "common/smacker_writer.h"
#include "keeper/front/front.h"
#include "keeper/sounds/sounds.h"

#include <string.h>

enum { WIDTH = 384, HEIGHT = 240, FRAME_MS = 80, FADE_FRAMES = 10, KINDLING_FRAMES = 5 };
enum { MOST_TURNS = 16, MOST_CAPTIONS = 4, CAPTION_HEIGHT = 60 };
/* The warm hall at each step of a heartbeat, then the cold one. */
enum { BEAT_FRAMES = 7, COLD_HALL = BEAT_FRAMES, HALLS };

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
    Turn turns[MOST_TURNS]; /* from the back of the hall to the front */
    Caption captions[MOST_CAPTIONS];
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
    {"LDATA/OUTROMIX.SMK", 110, -KINDLING_FRAMES, 7,
     {{0, 110, {CREATURE_BILE_DEMON, ACTION_EAT, -300, -20, 0, 25}},
      {0, 110, {CREATURE_HORNY, ACTION_STAND, 290, -30, 0, -25}},
      {0, 110, {CREATURE_TROLL, ACTION_CELEBRATE, -190, -130, 0, 15}},
      {0, 110, {CREATURE_IMP, ACTION_CELEBRATE, 180, -150, 0, -15}},
      {8, 78, {CREATURE_KNIGHT, ACTION_WALK, -420, -240, 0, 88}, 860},
      {20, 90, {CREATURE_IMP, ACTION_WALK, -420, -250, 0, 88}, 860}},
     {{6, 42, "The last lamp is out, and the land is yours."}, {46, 78, "Somebody will have to sweep up."}, {82, 110, NULL}}},
};
/* clang-format on */

/* A film being shot. Whatever comes round again is drawn once and kept. */
typedef struct {
    const Screenplay *film;
    Inks *inks;
    Buffer halls[HALLS];                 /* as indices */
    Cel cels[MOST_TURNS][2][MOST_POSES]; /* by turn, warmth and pose */
    Image captions[MOST_CAPTIONS];
    uint8_t frame[WIDTH * HEIGHT];
} Shoot;

static Paint paint_of_ink(const Inks *inks, uint8_t ink) {
    const uint8_t *rgb = inks_palette(inks)->rgb[ink];
    return (Paint){rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0, 1};
}

static void blend_ink(Shoot *shoot, uint8_t *ink, Paint paint) {
    if (paint.a > 0)
        *ink = inks_match(shoot->inks, paint_mix(paint_of_ink(shoot->inks, *ink), paint, paint.a));
}

static void lay(Shoot *shoot, const Cel *cel) {
    for (int y = 0; y < cel->image.height; y++)
        for (int x = 0; x < cel->image.width; x++)
            blend_ink(shoot, &shoot->frame[(cel->top + y) * WIDTH + cel->left + x], *image_at(&cel->image, x, y));
}

static void lay_hall(Shoot *shoot, int frame) {
    double cold = ramp(KINDLING_FRAMES, 0, frame - shoot->film->kindled_at);
    memcpy(shoot->frame, shoot->halls[cold < 1 ? frame / 2 % BEAT_FRAMES : COLD_HALL].data, sizeof shoot->frame);
    for (size_t i = 0; cold > 0 && cold < 1 && i < sizeof shoot->frame; i++)
        blend_ink(shoot, &shoot->frame[i],
                  paint_thin(paint_of_ink(shoot->inks, shoot->halls[COLD_HALL].data[i]), cold));
}

static const Cel *cel_at(Shoot *shoot, int number, int frame) {
    const Turn *turn = &shoot->film->turns[number];
    const Routine *routine = &ember_routines[turn->actor.action];
    int pose = (frame + number) / routine->hold % routine->poses;
    bool warm = frame > shoot->film->kindled_at + 1;
    Cel *cel = &shoot->cels[number][warm][pose];
    if (cel->image.pixels && turn->dx == 0)
        return cel;
    Actor actor = turn->actor;
    double share = (double)(frame - turn->first) / (turn->last - turn->first);
    actor.x += turn->dx * share;
    actor.z += turn->dz * share;
    Studio studio = ember_hall_studio(WIDTH, HEIGHT, warm);
    image_free(&cel->image);
    *cel = ember_draw_actor(&studio, &actor, pose);
    return cel;
}

static Shoot *shoot_open(const Screenplay *film, const Image *halls) {
    Shoot *shoot = NEW(Shoot);
    shoot->film = film;
    shoot->inks = inks_open();
    for (int i = 0; film->captions[i].last; i++) {
        shoot->captions[i] = image_new(WIDTH, CAPTION_HEIGHT);
        if (film->captions[i].text)
            ember_paint_caption(&shoot->captions[i], film->captions[i].text, 16, 13);
        else
            ember_paint_title(&shoot->captions[i], 44, 6);
        inks_survey(shoot->inks, &shoot->captions[i], 1);
    }
    for (int i = 0; film->turns[i].last; i++)
        inks_survey(shoot->inks, &cel_at(shoot, i, film->turns[i].last - 1)->image, 4);
    inks_survey(shoot->inks, &halls[0], 2);
    inks_survey(shoot->inks, &halls[COLD_HALL], film->kindled_at > 0);
    inks_choose(shoot->inks);
    for (int i = 0; i < HALLS; i++)
        inks_reduce(shoot->inks, &halls[i], 0, &shoot->halls[i]);
    return shoot;
}

static void shoot_close(Shoot *shoot) {
    for (int i = 0; i < MOST_TURNS * 2 * MOST_POSES; i++)
        image_free(&shoot->cels[i / (2 * MOST_POSES)][i / MOST_POSES % 2][i % MOST_POSES].image);
    for (int i = 0; i < MOST_CAPTIONS; i++)
        image_free(&shoot->captions[i]);
    for (int i = 0; i < HALLS; i++)
        buffer_free(&shoot->halls[i]);
    inks_close(shoot->inks);
    free(shoot);
}

static void add_frame(SmackerWriter *writer, Shoot *shoot, int frame) {
    const Screenplay *film = shoot->film;
    lay_hall(shoot, frame);
    for (int i = 0; film->turns[i].last; i++)
        if (frame >= film->turns[i].first && frame < film->turns[i].last)
            lay(shoot, cel_at(shoot, i, frame));
    for (int i = 0; film->captions[i].last; i++)
        if (frame >= film->captions[i].first && frame < film->captions[i].last)
            lay(shoot, &(Cel){shoot->captions[i]});
    Palette palette = *inks_palette(shoot->inks);
    int light = MIN(MIN(frame, film->frames - 1 - frame), FADE_FRAMES);
    for (int i = 0; i < 256 * 3; i++)
        palette.rgb[i / 3][i % 3] = (uint8_t)(palette.rgb[i / 3][i % 3] * light / FADE_FRAMES);
    smacker_writer_add(writer, shoot->frame, &palette);
}

static void write_film(Package *package, const Screenplay *film, const Image *halls) {
    Track music = ember_compose(film->music, film->frames * FRAME_MS / 1000.0);
    int16_t *samples = NEW_ARRAY(int16_t, music.samples.count);
    for (size_t i = 0; i < music.samples.count; i++)
        samples[i] = (int16_t)(music.samples.items[i] * INT16_MAX);
    Samples sound = {.rate = music.rate, .channels = 1, .frames = music.samples.count, .data = samples};
    SmackerWriter *writer =
        smacker_writer_open(&(SmackerPlan){WIDTH, HEIGHT, FRAME_MS, .sound = &sound, .sound_8_bit = true});
    Shoot *shoot = shoot_open(film, halls);
    for (int frame = 0; frame < film->frames; frame++)
        add_frame(writer, shoot, frame);
    Buffer file = {0};
    smacker_writer_finish(writer, &file);
    ember_add_file(package, film->path, &file);
    shoot_close(shoot);
    free(samples);
    track_free(&music);
}

void ember_write_movies(Package *package) {
    Studio cold = ember_hall_studio(WIDTH, HEIGHT, 0);
    Studio warm = ember_hall_studio(WIDTH, HEIGHT, 1);
    Image halls[HALLS] = {ember_paint_hall(&warm, 1), [COLD_HALL] = ember_paint_hall(&cold, 0)};
    for (int i = 1; i < BEAT_FRAMES; i++)
        halls[i] = image_crop(&halls[0], 0, 0, WIDTH, HEIGHT);
    for (int i = 0; i < BEAT_FRAMES; i++)
        ember_paint_heart(&halls[i], &warm, 1, (double)i / BEAT_FRAMES);
    ember_paint_heart(&halls[COLD_HALL], &cold, 0, 0);
    for (size_t i = 0; i < COUNT_OF(films); i++)
        write_film(package, &films[i], halls);
    for (int i = 0; i < HALLS; i++)
        image_free(&halls[i]);
}
