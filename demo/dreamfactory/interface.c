/* The stage, and the shop of props. */
#include "dreamfactory/art/figures.h"
#include "dreamfactory/art/flats.h"
#include "dreamfactory/kit.h"

enum { DIGITS = 10, ICON_SIDE = 48 };

static const char *const flat_names[FLAT_COUNT] = {"panel", "log", "chest", "end"};

static void survey(Kit *kit, Image image, double weight) {
    inks_survey(kit->shared, &image, weight);
    image_free(&image);
}

void survey_interface(Kit *kit) {
    for (Flat flat = 0; flat < FLAT_COUNT; flat++)
        survey(kit, draw_flat(flat).image, 0.2);
    for (Thing thing = 0; thing < THING_COUNT; thing++)
        survey(kit, draw_thing(thing, ICON_SIDE), 4);
    survey(kit, draw_dial(0), 1);
}

static void make_stage(Kit *kit) {
    DfWriter writer = df_begin_file(DF_KIND_STAGE);
    FlatArt arts[FLAT_COUNT];
    DfFlat flats[FLAT_COUNT];
    for (Flat flat = 0; flat < FLAT_COUNT; flat++) {
        arts[flat] = draw_flat(flat);
        flats[flat] = (DfFlat){.picture = kit_add_flat(kit, &writer, arts[flat].image),
                               .self_contained = true,
                               .buttons = {arts[flat].buttons, arts[flat].button_count}};
        DF_COPY(flats[flat].name, flat_names[flat]);
    }
    DfStage stage = {"main.stg", kit_palette(kit, NULL), df_add_script(&writer, kit_text(kit, "stage")), flats,
                     FLAT_COUNT};
    Buffer file = {0};
    df_finish_stage(&writer, &stage, &file);
    kit_deliver(kit, "MAIN.STG", &file);
}

/* One pose, with a picture for each angle from 0. It takes the images. */
static DfPart make_prop(Kit *kit, DfWriter *writer, const char *name, Image *images, int count) {
    DfPose *pose = ARENA_NEW(&kit->arena, DfPose, 1);
    *pose = (DfPose){"still", .length = 1, ARENA_NEW(&kit->arena, DfPosePicture, (size_t)count), count};
    for (int i = 0; i < count; i++) {
        DfPoint middle = {images[i].width / 2, images[i].height / 2};
        pose->pictures[i] = (DfPosePicture){kit_add_sprite(kit, writer, images[i], middle), 0, i, REFERENCE_DISTANCE};
    }
    DfPart part = {.poses = pose, .pose_count = 1};
    DF_COPY(part.name, name);
    return part;
}

static void make_shop(Kit *kit) {
    DfWriter writer = df_begin_file(DF_KIND_TROUPE);
    DfPart parts[THING_COUNT + 2];
    for (Thing thing = 0; thing < THING_COUNT; thing++)
        parts[thing] = make_prop(kit, &writer, thing_names[thing], (Image[]){draw_thing(thing, ICON_SIDE)}, 1);
    parts[THING_COUNT] = make_prop(kit, &writer, "halo", (Image[]){draw_halo()}, 1);
    Image dials[DIGITS];
    for (int digit = 0; digit < DIGITS; digit++)
        dials[digit] = draw_dial(digit);
    parts[THING_COUNT + 1] = make_prop(kit, &writer, "dial1", dials, DIGITS);
    parts[THING_COUNT + 1].script = df_add_script(&writer, kit_text(kit, "dial"));
    DfTroupe shop = {"things.shp", kit_palette(kit, NULL), df_add_script(&writer, kit_text(kit, "things")), parts,
                     (int)COUNT_OF(parts)};
    Buffer file = {0};
    df_finish_troupe(&writer, &shop, &file);
    kit_deliver(kit, "THINGS.SHP", &file);
}

void make_interface(Kit *kit) {
    make_stage(kit);
    make_shop(kit);
}
