#include "keeper/sprites/world.h"

#include "keeper/formats/sprites.h"
#include "system/thread.h"

#include <stdatomic.h>

enum { CAMERA_TILT = 30 };

#define CENTIMETRES_A_PIXEL 2.5
/* Torchlight in the game brightens sprites beyond their stored colours. */
#define EXPOSURE 0.8

const uint32_t ember_owner_colours[OWNER_COUNT] = {0xE02C20, 0x3C68F0, 0x30B840, 0xF0CC28, 0xECECF4, 0x887C78};

typedef struct {
    Film film;
    atomic_int next_job;
} Crew;

Placement ember_facing(double degrees) {
    return place_yaw(place_at(0, 0, 0), 180 + degrees);
}

void ember_plan_reel(const Film *film, int id, int views, int hold) {
    if (film->reels)
        film->reels[id] = (Reel){.views = views, .hold = hold};
}

void ember_shoot(const Film *film, int id, Puppet *puppet) {
    Studio studio = ember_studio(CAMERA_TILT, 1 / CENTIMETRES_A_PIXEL);
    Vec3 low;
    Vec3 high;
    studio_bounds(&studio, &puppet->solids, &low, &high);
    int x = 2 - (int)low.x;
    int y = 2 - (int)low.y;
    studio.target_x = x;
    studio.target_y = y;
    studio.width = x + (int)high.x + 2;
    studio.height = y + (int)high.y + 2;
    Image image = studio_render(&studio, &puppet->solids);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = paint_shade(image.pixels[i], EXPOSURE);
    image_outline(&image, paint_of(0x140C10));
    if (film->reels)
        ember_reel_add(&film->reels[id], &image, x, y, film->inks);
    else
        inks_survey(film->inks, &image, 4);
    image_free(&image);
    ARRAY_FREE(&puppet->solids);
}

/* No two jobs fill the same reel, so the result does not depend on who takes which. */
static void work(void *context, int worker) {
    (void)worker;
    Crew *crew = context;
    for (int job = crew->next_job++; job < CREATURE_FLOATING_SPIRIT; job = crew->next_job++) {
        if (job == CREATURE_NONE)
            ember_film_objects(&crew->film);
        else
            ember_film_creature(&crew->film, (CreatureKind)job);
    }
}

void ember_survey_world(Inks *inks) {
    Crew crew = {{inks, NULL}, 0};
    work(&crew, 0);
}

void ember_write_world(Inks *inks, Package *package) {
    Crew crew = {{inks, NEW_ARRAY(Reel, RETAIL_ANIMATION_COUNT)}, 0};
    thread_run(thread_core_count(), work, &crew);
    ember_film_glows(crew.film.reels);
    ember_reels_write(crew.film.reels, package);
    free(crew.film.reels);
}
