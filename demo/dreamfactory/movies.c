/* The opening, the ending and a close-up. */
#include "common/brush.h"
#include "dreamfactory/art/flats.h"
#include "dreamfactory/art/places.h"
#include "dreamfactory/art/tracer.h"
#include "dreamfactory/kit.h"

enum { SWEEP = 16, TICKS_A_FRAME = 7, MOST_FRAMES = 64, LETTERBOX = 60, PALE = 0xF2E4C0 };

static const Lens from_the_sea = {{0, 0, 700}, 0, ROOM_WIDTH, ROOM_HEIGHT, true};

typedef struct {
    Image images[MOST_FRAMES];
    DfMovieFrame frames[MOST_FRAMES];
    int count;
    DfRegion anywhere;
    DfWriter writer;
} Reel;

/* Takes the image. */
static DfMovieFrame *add_frame(Reel *reel, Image image, int hold, int transition) {
    reel->images[reel->count] = image;
    reel->frames[reel->count] = (DfMovieFrame){.changed = {0, 0, ROOM_WIDTH, ROOM_HEIGHT},
                                               .action.kind = DF_ACTION_NEXT,
                                               .hold = hold,
                                               .transition = transition};
    return &reel->frames[reel->count++];
}

static void await_click(Reel *reel, DfMovieFrame *frame, DfActionKind then) {
    reel->anywhere =
        (DfRegion){{0, -LETTERBOX, ROOM_WIDTH, ROOM_HEIGHT + 2 * LETTERBOX}, DF_REGION_HOVERS, {(int)then}};
    frame->regions = &reel->anywhere;
    frame->region_count = 1;
}

static void finish_reel(Kit *kit, Reel *reel, DfSegment segment, const char *name) {
    Inks *inks = inks_open_some(ROOM_INKS);
    for (int i = 0; i < reel->count; i++)
        inks_survey(inks, &reel->images[i], 1);
    inks_choose(inks);
    Buffer previous = {0};
    for (int i = 0; i < reel->count; i++) {
        Buffer pixels = {0};
        inks_reduce(inks, &reel->images[i], 0.012, &pixels);
        reel->frames[i].picture =
            df_add_frame(&reel->writer, &(DfFrameSource){ROOM_WIDTH, ROOM_HEIGHT, pixels.data, previous.data});
        image_free(&reel->images[i]);
        buffer_free(&previous);
        previous = pixels;
    }
    reel->frames[reel->count - 1].action.kind = DF_ACTION_END_SEGMENT;
    segment.flags = DF_SEGMENT_ESCAPES;
    segment.least_ticks = TICKS_A_FRAME;
    segment.width = ROOM_WIDTH;
    segment.height = ROOM_HEIGHT;
    segment.palette = kit_palette(kit, inks);
    segment.frames = reel->frames;
    segment.frame_count = reel->count;
    Buffer file = {0};
    df_finish_movie(&reel->writer, &segment, &file);
    kit_deliver(kit, name, &file);
    buffer_free(&previous);
    inks_close(inks);
}

static DfTheme theme_of(Kit *kit, Reel *reel, Track track) {
    DfSoundEntry *piece = ARENA_NEW(&kit->arena, DfSoundEntry, 1);
    *piece = (DfSoundEntry){"music", kit_add_sound(&reel->writer, track, 0.7)};
    return (DfTheme){.pieces = {piece, 1}, .order = ARENA_NEW(&kit->arena, int, 1), .order_length = 1};
}

/* The beam swings round once in SWEEP frames. */
static Image with_beam(const Image *rock, int frame, double strength) {
    Image image = image_crop(rock, 0, 0, rock->width, rock->height);
    Vec3 lamp = lens_project(&from_the_sea, ROCK_LIGHT);
    double across = sin((frame + 2.5) * FULL_TURN / SWEEP);
    double towards = clamp_unit(cos((frame + 2.5) * FULL_TURN / SWEEP));
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            double along = ((double)x - lamp.x) / across;
            double aside = fabs((double)y - lamp.y) / (3 + MAX(along, 0) * 0.075);
            if (along > 0 && aside < 1)
                *image_at(&image, x, y) = paint_add(*image_at(&image, x, y), paint_of(0xFFE9B0),
                                                    strength * 0.6 * ramp(1, 0.2, aside) * ramp(480, 0, along));
        }
    brush_glow(&image, lamp.x, lamp.y, 20 + 40 * pow(towards, 4), paint_thin(paint_of(0xFFE9B0), strength * 1.3));
    return image;
}

static Image with_words(const Image *rock, const char *first, const char *second) {
    Image image = with_beam(rock, 0, 0);
    for (int y = 190; y < ROOM_HEIGHT; y++)
        brush_rectangle(&image, 0, y, ROOM_WIDTH, 1, (Paint){0, 0, 0, 0.65 * ramp(190, 215, y)});
    write_title(&image, ROOM_WIDTH / 2.0, 226, 17, first, paint_of(PALE));
    write_title(&image, ROOM_WIDTH / 2.0, 248, 17, second, paint_of(PALE));
    return image;
}

static void make_opening(Kit *kit, const Image *rock) {
    static const double flicker[] = {0.5, 0.9, 0.3, 0.55, 0.12};
    Reel *reel = ARENA_NEW(&kit->arena, Reel, 1);
    reel->writer = df_begin_file(DF_KIND_MOVIE);
    add_frame(reel, with_beam(rock, 0, 1), 30, DF_TRANSITION_FADE_IN);
    for (int frame = 1; frame < SWEEP + (int)COUNT_OF(flicker); frame++)
        add_frame(reel, with_beam(rock, frame, frame < SWEEP ? 1 : flicker[frame - SWEEP]), 0, DF_TRANSITION_CUT);
    add_frame(reel, with_beam(rock, 0, 0), 50, DF_TRANSITION_CUT);
    Image title = with_words(rock, "Gannet Rock, 1891. The mail steamer is due in an hour.", "Click to row across.");
    write_title(&title, 378, 112, 32, "The Dark Light", paint_of(0xE2C27A));
    Image same = image_crop(&title, 0, 0, title.width, title.height);
    DfMovieFrame *waiting = add_frame(reel, title, 30, 13);
    waiting->cell_size = 2;
    await_click(reel, waiting, DF_ACTION_NEXT);
    add_frame(reel, same, 24, DF_TRANSITION_FADE_OUT);
    finish_reel(kit, reel, (DfSegment){.corner = {0, LETTERBOX}, .theme = theme_of(kit, reel, sound_of_sea())},
                "OPENING.MOV");
}

static void draw_steamer(Image *image, double x) {
    Paint dark = paint_of(0x070A12);
    double y = ROOM_HEIGHT / 2.0 + 14;
    for (int puff = 1; puff < 7; puff++)
        brush_ellipse(image, x + 2 + puff * 7, y - 26 - puff * 1.5, 4 + puff, 2 + puff * 0.5,
                      paint_thin(dark, 0.4 - puff * 0.05));
    brush_polygon(image, (Spot[]){{x - 42, y - 9}, {x + 38, y - 7}, {x + 34, y}, {x - 36, y}}, 4, dark);
    brush_line(image, (Spot){x - 16, y - 10}, (Spot){x + 18, y - 10}, 7, dark);
    brush_line(image, (Spot){x, y - 12}, (Spot){x + 2, y - 23}, 5, dark);
    for (int mast = -1; mast <= 1; mast += 2)
        brush_line(image, (Spot){x + mast * 26, y - 8}, (Spot){x + mast * 26 + 2, y - 30}, 1, dark);
    for (int port = -4; port <= 4; port++)
        brush_ellipse(image, x + port * 6, y - 5, 1.1, 1.1, paint_of(0xFFC868));
}

static void make_ending(Kit *kit, const Image *rock) {
    Reel *reel = ARENA_NEW(&kit->arena, Reel, 1);
    reel->writer = df_begin_file(DF_KIND_MOVIE);
    int last = 3 * SWEEP - 3;
    for (int frame = 0; frame <= last; frame++) {
        Image image = with_beam(rock, frame, clamp_unit(frame / 6.0));
        draw_steamer(&image, 400 + (last - frame) * 1.5);
        add_frame(reel, image, frame % last ? 0 : 60,
                  frame == 0      ? DF_TRANSITION_FADE_IN
                  : frame == last ? DF_TRANSITION_FADE_OUT
                                  : DF_TRANSITION_CUT);
    }
    DF_COPY(reel->frames[SWEEP + 4].action.sound, "horn");
    DfSoundEntry horn = {"horn", kit_add_sound(&reel->writer, sound_of_horn(), 0.8)};
    finish_reel(
        kit, reel,
        (DfSegment){.corner = {0, LETTERBOX}, .sounds = {&horn, 1}, .theme = theme_of(kit, reel, sound_of_daybreak())},
        "ENDING.MOV");
}

static void make_close_up(Kit *kit) {
    Reel *reel = ARENA_NEW(&kit->arena, Reel, 1);
    reel->writer = df_begin_file(DF_KIND_MOVIE);
    Image image = image_new(ROOM_WIDTH, ROOM_HEIGHT);
    brush_rectangle(&image, 0, 0, ROOM_WIDTH, ROOM_HEIGHT, paint_of(0x2B2620));
    brush_rectangle(&image, 36, 4, 440, 256, paint_of(0xB08A3C));
    for (int ring = 0; ring < 3; ring++)
        brush_bevel(&image, 36 + ring * 6, 4 + ring * 6, 440 - ring * 12, 256 - ring * 12, ring % 2 ? -0.6 : 0.6);
    image_stamp(&image, paint_merrow(408, 224), 52, 20);
    brush_rectangle(&image, 96, 230, 320, 26, paint_of(0x3A2A14));
    brush_bevel(&image, 96, 230, 320, 26, 0.6);
    write_title(&image, ROOM_WIDTH / 2.0, 249, 17, "The Merrow, lost on this reef, 1852", paint_of(PALE));
    await_click(reel, add_frame(reel, image, 0, DF_TRANSITION_CUT), DF_ACTION_END_SEGMENT);
    finish_reel(kit, reel, (DfSegment){0}, "MERROW.MOV");
}

/* The sea is only a backdrop, so what lies under its surface is painted out. */
static void flood(Photo *photo) {
    for (int y = ROOM_HEIGHT / 2; y < ROOM_HEIGHT; y++)
        for (int x = 0; x < ROOM_WIDTH; x++) {
            Vec3 towards = point_at((2.0 * x + 1) / ROOM_WIDTH - 1, 1, (ROOM_HEIGHT - 2.0 * y - 1) / ROOM_WIDTH);
            double depth = photo->depths[y * ROOM_WIDTH + x];
            double height = from_the_sea.eye.z + towards.z * depth;
            if (isfinite(depth) && height < 40)
                *image_at(&photo->image, x, y) =
                    paint_add(night_towards(towards), paint_of(0x9AB0CC), 0.4 * ramp(-50, 40, height));
        }
}

void make_movies(Kit *kit) {
    Scenery scenery = {0};
    build_rock(&scenery);
    Tracer *tracer = tracer_open(&scenery);
    Photo rock = tracer_photograph(tracer, &from_the_sea);
    flood(&rock);
    make_opening(kit, &rock.image);
    make_ending(kit, &rock.image);
    make_close_up(kit);
    photo_free(&rock);
    tracer_close(tracer);
    scenery_free(&scenery);
}
