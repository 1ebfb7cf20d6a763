/* Mr Quill as an actor in the room, and as a puppet to talk to. */
#include "base/text.h"
#include "common/noise.h"
#include "dreamfactory/art/figures.h"
#include "dreamfactory/art/flats.h"
#include "dreamfactory/kit.h"

#include <string.h>

enum { DIRECTIONS = 8, STRIDES = 4, RECORDS_A_SECOND = 30 };
enum { BODY = 1, EYES = 3, JAW = 6 };
enum { EYES_OPEN, EYES_SHUT, EYES_ASIDE, EYE_PICTURES };

#define VOWELS "aeiou"

static const double seconds_a_letter = 0.06;
static const DfRect eyes_patch = {110, 68, 210, 96};
static const DfRect jaw_patch = {104, 108, 216, 186};
/* Closed, then one for each vowel. */
static const Expression mouths[] = {{0, 1}, {1, 1.05}, {0.55, 1.2}, {0.3, 1.25}, {0.85, 0.75}, {0.45, 0.6}};

void survey_people(Kit *kit) {
    Image portrait = draw_portrait(mouths[1]);
    inks_survey(kit->shared, &portrait, 4);
    image_free(&portrait);
}

/* The poses' pictures are steps of a stride, each seen from every side. */
static DfPose make_pose(Kit *kit, DfWriter *writer, const char *name, int strides) {
    static const double reach[STRIDES] = {0, 1, 0.1, -1};
    DfPose pose = {.length = strides * 3, .picture_count = strides * DIRECTIONS};
    DF_COPY(pose.name, name);
    pose.pictures = ARENA_NEW(&kit->arena, DfPosePicture, (size_t)pose.picture_count);
    for (int i = 0; i < pose.length; i++)
        pose.steps[i] = i / 3;
    for (int i = 0; i < pose.picture_count; i++) {
        Image image = draw_quill(i % DIRECTIONS * 360.0 / DIRECTIONS, reach[i / DIRECTIONS]);
        pose.pictures[i] = (DfPosePicture){kit_add_sprite(kit, writer, image, (DfPoint){FIGURE_WIDTH / 2, FIGURE_FEET}),
                                           i / DIRECTIONS, i % DIRECTIONS * 256 / DIRECTIONS, REFERENCE_DISTANCE};
    }
    return pose;
}

static void make_cast(Kit *kit) {
    DfWriter writer = df_begin_file(DF_KIND_TROUPE);
    DfPose poses[2];
    poses[0] = make_pose(kit, &writer, "stand", 1);
    poses[1] = make_pose(kit, &writer, "walk", STRIDES);
    DfPart quill = {"quill", "parlour", "quill.stair", .script = df_add_script(&writer, kit_text(kit, "quill")),
                    poses,   2};
    Buffer file = {0};
    df_finish_troupe(&writer, &(DfTroupe){"people.cst", kit_palette(kit, NULL), 0, &quill, 1}, &file);
    kit_deliver(kit, "PEOPLE.CST", &file);
}

static void add_patch(Kit *kit, DfWriter *writer, DfTrack *track, Expression expression, DfRect patch) {
    Image portrait = draw_portrait(expression);
    Image part = image_crop(&portrait, patch.left, patch.top, df_rect_width(patch), df_rect_height(patch));
    track->home = (DfPoint){ROOM_WIDTH / 2, 0};
    track->sprites[track->count++] =
        kit_add_sprite(kit, writer, part, (DfPoint){PORTRAIT_WIDTH / 2 - patch.left, -patch.top});
    image_free(&portrait);
}

static void make_stance(Kit *kit, DfWriter *writer, DfTrack *tracks) {
    add_patch(kit, writer, &tracks[BODY], mouths[0], (DfRect){0, 0, PORTRAIT_WIDTH, PORTRAIT_HEIGHT});
    for (int eyes = 0; eyes < EYE_PICTURES; eyes++)
        add_patch(kit, writer, &tracks[EYES], (Expression){0, 1, eyes == EYES_SHUT, eyes == EYES_ASIDE}, eyes_patch);
    for (size_t i = 0; i < COUNT_OF(mouths); i++)
        add_patch(kit, writer, &tracks[JAW], mouths[i], jaw_patch);
}

/* He speaks in vowels only: the subtitles carry the words. Returns its place among the mouths, or 0. */
static int vowel_at(const char *text, size_t at) {
    if (at >= strlen(text) || strchr(" .,?!*", text[at]))
        return 0;
    for (size_t back = 0; back < 2 && back <= at; back++) {
        const char *vowel = strchr(VOWELS, text_lower_char(text[at - back]));
        if (vowel)
            return (int)(vowel - VOWELS) + 1;
    }
    return 0;
}

static Track mutter(const char *text, double seconds) {
    Track track = {.rate = SOUND_RATE};
    size_t length = strlen(text);
    for (size_t at = 0, end; at < length; at = end) {
        int vowel = vowel_at(text, at);
        for (end = at + 1; end < length && vowel_at(text, end) == vowel;)
            end++;
        double pitch = 118 - 22.0 * (double)at / (double)length + 20 * noise_at((int)at, (int)length, 15);
        if (vowel)
            track_play(&track, (Tone){TIMBRE_VOICE, (double)at * seconds_a_letter,
                                      ((double)(end - at) + 0.6) * seconds_a_letter, 1, pitch, pitch * 0.93, 0.02, 0.8,
                                      .rasp = 0.25, .vowel = VOWELS[vowel - 1], .last_vowel = VOWELS[vowel - 1]});
    }
    ARRAY_RESIZE(&track.samples, (size_t)(seconds * SOUND_RATE));
    return track;
}

/* An idle line is a blink if its text is "*", else a glance. */
static DfLine make_line(Kit *kit, DfWriter *writer, const char *name, const char *text) {
    bool is_idle = text[0] == '*';
    double seconds = is_idle ? (text[1] ? 0.9 : 0.2) : (double)strlen(text) * seconds_a_letter + 0.7;
    DfLine line = {.length = (int)(seconds * RECORDS_A_SECOND)};
    DF_COPY(line.name, name);
    DF_COPY(line.text, text);
    DfLayerPose *layers = ARENA_NEW(&kit->arena, DfLayerPose, (size_t)line.length * DF_PUPPET_LAYERS);
    for (int record = 0; record < line.length; record++) {
        DfLayerPose *pose = &layers[(ptrdiff_t)record * DF_PUPPET_LAYERS];
        for (int layer = 0; layer < DF_PUPPET_LAYERS; layer++)
            pose[layer].position = (DfPoint){ROOM_WIDTH / 2, 0};
        if (record == 0 || record == line.length - 1)
            continue;
        pose[EYES].picture = is_idle && text[1] ? EYES_ASIDE : is_idle || record % 70 > 66 ? EYES_SHUT : EYES_OPEN;
        pose[JAW].picture = vowel_at(text, (size_t)(record / seconds_a_letter / RECORDS_A_SECOND));
    }
    line.animation = df_add_animation(writer, layers, line.length);
    line.sound = kit_add_sound(writer, mutter(text, seconds), 0.6);
    return line;
}

static void make_puppet(Kit *kit) {
    DfWriter writer = df_begin_file(DF_KIND_PUPPET);
    ARRAY(DfLine) lines = {0};
    char *rest = kit_text(kit, "lines");
    for (char *row, *text; (row = text_next_line(&rest)) && (text = strchr(row, '\t'));) {
        *text++ = '\0';
        DfLine line = make_line(kit, &writer, row, text);
        ARRAY_PUSH(&lines, line);
    }
    DfPuppetScript script = {"talk", df_add_script(&writer, kit_text(kit, "talk"))};
    DfPuppet puppet = {"quill",
                       kit_palette(kit, NULL),
                       {120, 400},
                       {300, 700},
                       .lines = lines.items,
                       .line_count = (int)lines.count,
                       .scripts = &script,
                       .script_count = 1};
    puppet.backdrop = kit_add_sprite(kit, &writer, draw_choices_backdrop(), (DfPoint){ROOM_WIDTH / 2, 60});
    make_stance(kit, &writer, puppet.stances[0]);
    Buffer file = {0};
    df_finish_puppet(&writer, &puppet, &file);
    kit_deliver(kit, "QUILL.PUP", &file);
    ARRAY_FREE(&lines);
}

void make_people(Kit *kit) {
    make_cast(kit);
    make_puppet(kit);
}
