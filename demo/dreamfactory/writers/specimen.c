#include "dreamfactory/writers/specimen.h"

#include "dreamfactory/writers/documents.h"

enum { WIDTH = 64, HEIGHT = 48, SIDE = 8, SAMPLES = 600 };

const char *const df_specimen_names[DF_SPECIMEN_FILES] = {"bootfile", "a.trk", "a.mov", "a.set",
                                                          "a.cst",    "a.shp", "a.stg", "a.pup"};

const char df_specimen_script[] =
    "code boot ()\n global g\n g = \"text\"\n opentrackfile (\"a.trk\")\n playtheme (\"a\")\n framerate (1)\n"
    " openstagefile (\"a.stg\")\n opencastfile (\"a.cst\")\n openshopfile (\"a.shp\")\n opensetfile (\"a.set\")\n"
    " actorvisible (\"m\", true)\n actorstar (\"m\", \"p\")\n walkonpath (\"m\", \"p\", \"q\")\n"
    " propvisible (\"m\", true)\n makecricket (\"s\", 0, 0, 99, 1, 2)\n makeloop (\"actor\", \"m\", \"idle\", 9)\n"
    "endcode\n"
    "code idle ()\n currentscene (\"strait\")\n"
    " for n = 1 to 2\n  switch n * 2\n  case 2\n   forceupdate ()\n  case 4\n   visualeffect (turnup, 2)\n"
    "   currentscene (\"right\")\n  endswitch\n endfor\n"
    " g = sendtosetfx (name (hittest (mouse ())))\n playmovie (\"a.mov\")\n singlesound (\"s\")\n"
    " openpuppetfile (\"a.pup\")\n puppetparam (7, 1)\n puppetspeak (\"l\")\n puppetbevel (\"yes\", 1)\n"
    " if puppetevent (2) != 1\n  drawstring (g, makepoint (3, 20), 0, 12)\n endif\n closepuppetfile ()\n"
    " screentoblack (\"set\", 2)\n"
    "endcode\n";

static const Palette palette = {{{0, 0, 0}, {90, 60, 30}}};

static int add_picture(DfWriter *writer) {
    uint8_t pixels[SIDE * SIDE];
    uint8_t depth[SIDE * SIDE] = {0};
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = (uint8_t)(i * i / 40);
    return df_add_frame(writer,
                        &(DfFrameSource){SIDE, SIDE, pixels, .depth = depth, .whim = &(Random){writer->blocks.count}});
}

static int add_sprite(DfWriter *writer) {
    uint8_t pixels[] = {1, 1, 1, 1, 0, 2, 3, 1};
    uint8_t mask[] = {1, 1, 1, 1, 0, 1, 1, 1};
    return df_add_sprite(writer, &(DfSprite){4, 2, {2, 1}, pixels, mask});
}

static int add_sound(DfWriter *writer) {
    int16_t data[SAMPLES] = {900, 1200, -9000};
    return df_add_sound(writer, &(Samples){11025, 1, SAMPLES, data});
}

static int add_script(DfWriter *writer) {
    return df_add_script(writer, "code name (a)\n return me @ a\nendcode\n");
}

static void write_sounds(DfWriter *writer, DfKind kind, Buffer *out) {
    DfSoundEntry sound = {"s", add_sound(writer), .then_frame = "end"};
    DfTheme theme = {.pieces = {&sound, 1}, (int[]){0, 0}, 2};
    if (kind == DF_KIND_BANK) {
        df_finish_bank(writer, &(DfBank){"a", {&sound, 1}, theme}, out);
        return;
    }
    DfRegion region = {{0, 0, SIDE, SIDE}, DF_REGION_HOVERS, {DF_ACTION_JUMP, .target = "end"}};
    DfMovieFrame frames[] = {{"", region.rect, add_picture(writer), {DF_ACTION_NEXT, "s"}, .regions = &region, 1},
                             {"end", region.rect, add_picture(writer), {DF_ACTION_END_SEGMENT}, .transition = 13}};
    df_finish_movie(writer,
                    &(DfSegment){1, 2, {0, 0}, SIDE, SIDE, {"end"}, &palette, {&sound, 1}, theme, .frames = frames, 2},
                    out);
}

static void write_set(DfWriter *writer, Buffer *out) {
    int picture = add_picture(writer);
    DfShots road = {(DfShot[]){{{1, 0, 0}, 0, picture, -1}, {{2, 0, 0}, 0, picture, -1}}, 2, "a"};
    DfShots ring = {(DfShot[]){{{0, 0, 0}, 0, picture, 0, &road}, {{0, 0, 0}, 128, picture, -1}}, 2};
    DfView view = {"v", 0, {&(DfHotspot){"h", {0, 0, 4, 4}, add_script(writer)}, 1}};
    DfScene scene = {"a", .views = &view, 1, ring, ring};
    DfStar stars[] = {{"p", {90, 0, 0}}, {"q", {190, 0, 0}}};
    DfRoute route = {&stars[0], &stars[1], (DfWaypoint[]){{stars[0].place, 0}, {stars[1].place, 100}}, 2};
    DfSet set = {"a",   "a", "v",    &palette, add_script(writer), {0, 0, WIDTH, HEIGHT}, 100, 900, 0, 0, &scene, 1,
                 stars, 2,   &route, 1};
    df_finish_set(writer, &set, out);
}

static void write_troupe(DfWriter *writer, Buffer *out) {
    DfPose pose = {"still", {0}, 1, &(DfPosePicture){add_sprite(writer), 0, 0, 96}, 1};
    DfPart part = {"m", "a", "", .script = add_script(writer), &pose, 1};
    df_finish_troupe(writer, &(DfTroupe){"a", &palette, 0, &part, 1}, out);
}

static void write_stage(DfWriter *writer, Buffer *out) {
    DfFlat flat = {"f", 0, add_picture(writer), true, {&(DfHotspot){"b", {0, 0, 9, 9}, 0}, 1}};
    df_finish_stage(writer, &(DfStage){"a", &palette, add_script(writer), &flat, 1}, out);
}

static void write_puppet(DfWriter *writer, Buffer *out) {
    DfLine line = {"l", "Some words", 0, add_sound(writer), .length = 1};
    line.animation = df_add_animation(writer, (DfLayerPose[DF_PUPPET_LAYERS]){{0}}, 1);
    DfPuppet puppet = {"a", &palette, .lines = &line, .line_count = 1, .script_count = 1};
    puppet.scripts = &(DfPuppetScript){"t", add_script(writer)};
    puppet.backdrop = add_sprite(writer);
    puppet.stances[0][1] = (DfTrack){{puppet.backdrop}, 1};
    df_finish_puppet(writer, &puppet, out);
}

void df_specimen_write(int file, const char *boot_script, Buffer *out) {
    DfKind kind = df_kind_of_name(df_specimen_names[file]);
    DfWriter writer = df_begin_file(kind);
    switch (kind) {
    case DF_KIND_BOOT: df_finish_boot(&writer, (DfBoot){WIDTH, HEIGHT}, boot_script, "\n", out); break;
    case DF_KIND_SET: write_set(&writer, out); break;
    case DF_KIND_TROUPE: write_troupe(&writer, out); break;
    case DF_KIND_STAGE: write_stage(&writer, out); break;
    case DF_KIND_PUPPET: write_puppet(&writer, out); break;
    default: write_sounds(&writer, kind, out);
    }
}
