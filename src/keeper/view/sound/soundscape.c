#include "keeper/view/sound/soundscape.h"

#include "keeper/game/dungeon/victory.h"
#include "keeper/view/art/looks.h"

enum {
    MOST_SOUNDS_A_TICK = 6,
    MOST_STEPS_A_TICK = 2,
    STEP_TAKES = 4,
    STRIDE_UNITS = 400,
    QUICKEST_STEP_TURNS = 5,
    SOUND_WATER_STEP = 21,
    SOUND_HEART_BEAT = 150, /* and the second beat after it */
    SECOND_BEAT_TURNS = 6,
};

static const float EFFECT_GAIN = 0.7F;
static const float STEP_GAIN = 0.16F;
static const float HEART_GAIN = 0.4F;
static const float ROOM_GAIN = 0.3F;
static const float SIGNAL_GAIN = 0.5F;
static const float PITCH_SPREAD = 0.08F;
static const float LOOP_FADE_SECONDS = 0.4F;
static const float RANGE_IN_VIEWS = 1.4F;
static const float FULL_SHARE = 0.25F; /* of the range */
/* The listener hangs above the floor, so that what passes under the middle of the view does not jump between ears. */
static const float HEIGHT_SHARE = 0.15F;

void soundscape_init(Soundscape *scape, SoundLibrary *sounds, Mixer *mixer, const World *world, Owner player,
                     int music_track) {
    *scape = (Soundscape){sounds, mixer, world, player, music_track};
}

void soundscape_listen(Soundscape *scape, const Lens *lens) {
    scape->listener = lens->eye;
    scape->heading = lens->heading;
    scape->range = lens->perspective ? SIGHT_RANGE : RANGE_IN_VIEWS * lens->viewport.h / lens->scale;
}

static SoundPosition position_of(const Soundscape *scape, Point at) {
    Vec3 offset = vec3_subtract(place_of_point(at, scape->listener.z), scape->listener);
    Vec3 ahead = direction_of_heading(scape->heading);
    Vec3 right = {-ahead.y, ahead.x, 0};
    return (SoundPosition){vec3_dot(offset, right), -scape->range * HEIGHT_SHARE, vec3_dot(offset, ahead)};
}

static bool is_heard(const Soundscape *scape, Point at) {
    const Map *map = &scape->world->map;
    return point_within(at, point_of_place(scape->listener), (int)(scape->range * SUBTILE_UNITS)) &&
           map_has_point(map, at) && fog_is_visible(scape->world, scape->player, map_slab_at(map, at));
}

static VoiceSettings placed_at(const Soundscape *scape, Point at, float gain) {
    return (VoiceSettings){.gain = gain,
                           .position = position_of(scape, at),
                           .full_within = scape->range * FULL_SHARE,
                           .silent_beyond = scape->range};
}

static void play(Soundscape *scape, int first, int takes, VoiceSettings settings) {
    if (takes > 1)
        settings.pitch = 1 + PITCH_SPREAD * (random_unit(&scape->dice) - 0.5F);
    sound_library_play(scape->sounds, SOUNDS_EFFECTS, first + random_below(&scape->dice, takes), &settings);
}

static int takes_of_voice(int line) {
    return line == VOICE_DIE ? 2 : line == VOICE_FIGHT || line == VOICE_HURT || line == VOICE_TORTURED ? 3 : 1;
}

void soundscape_take_cue(Soundscape *scape, const Cue *cue) {
    if (!scape->sounds)
        return;
    bool is_voice = cue->kind == CUE_VOICE;
    int first_voice = is_voice ? look_of_creature(cue->detail)->voice : 0;
    int first = first_voice + cue->number;
    int takes = is_voice ? takes_of_voice(cue->number) : cue->detail;
    bool is_near = cue->at.x && is_heard(scape, cue->at);
    bool is_personal = cue->player != EVERYONE || !cue->at.x;
    /* A room built in one drag is one sound, not one for each slab. */
    bool is_echo = scape->started > 0 && first == scape->last_sound && takes <= 1;
    if ((is_voice && !first_voice) || is_echo || (!is_personal && (!is_near || scape->started >= MOST_SOUNDS_A_TICK)))
        return;
    play(scape, first, takes, is_near ? placed_at(scape, cue->at, EFFECT_GAIN) : (VoiceSettings){.gain = EFFECT_GAIN});
    scape->started++;
    scape->last_sound = first;
}

void soundscape_signal(Soundscape *scape, Signal signal) {
    if (scape->sounds)
        play(scape, (int)signal, 1, (VoiceSettings){.gain = SIGNAL_GAIN});
}

static bool takes_step(const World *world, const Creature *creature) {
    int gap = MAX(STRIDE_UNITS / MAX(creature_speed(world, creature), 1), QUICKEST_STEP_TURNS);
    return !point_same(creature->was, creature->at) && creature_every(world, creature, gap) &&
           creature_is_afoot(creature) && !creature_rules(world, creature)->flies;
}

static void play_footsteps(Soundscape *scape) {
    const World *world = scape->world;
    int reach = (int)(scape->range * SUBTILE_UNITS) / 2;
    Nearby search = nearby_search(world, map_clamp(&world->map, point_of_place(scape->listener)), reach, ALL_OWNERS);
    int steps = 0;
    for (const Creature *creature; steps < MOST_STEPS_A_TICK && (creature = nearby_next(&search));) {
        int first = look_of_creature((int)creature->kind)->steps;
        if (!first || !takes_step(world, creature) || !is_heard(scape, creature->at))
            continue;
        bool wades = world->map.slabs[map_slab_at(&world->map, creature->at)].kind == SLAB_WATER;
        play(scape, wades ? SOUND_WATER_STEP : first, STEP_TAKES, placed_at(scape, creature->at, STEP_GAIN));
        steps++;
    }
}

static void play_hearts(Soundscape *scape) {
    int phase = scape->world->turn % HEART_BEAT_TURNS;
    for (Owner owner = 0; owner < OWNER_NEUTRAL && (phase == 0 || phase == SECOND_BEAT_TURNS); owner++) {
        const Thing *heart = heart_of(scape->world, owner);
        if (heart && is_heard(scape, heart->at))
            play(scape, SOUND_HEART_BEAT + (phase != 0), 1, placed_at(scape, heart->at, HEART_GAIN));
    }
}

static bool find_busy_room(const Soundscape *scape, RoomKind kind, Point *nearest) {
    Point listener = point_of_place(scape->listener);
    bool found = false;
    EACH_ROOM (room, scape->world) {
        Point at = map_centre(&scape->world->map, room->centre);
        if (room->kind != kind || room->used == 0 || !is_heard(scape, at))
            continue;
        if (!found || point_distance_squared(at, listener) < point_distance_squared(*nearest, listener))
            *nearest = at;
        found = true;
    }
    return found;
}

static void follow_room(Soundscape *scape, RoomKind kind, bool is_paused) {
    Voice *loop = &scape->room_loops[kind];
    Point at = {0};
    if (is_paused || !find_busy_room(scape, kind, &at)) {
        mixer_stop(scape->mixer, *loop, LOOP_FADE_SECONDS);
        *loop = 0;
    } else if (*loop) {
        mixer_move(scape->mixer, *loop, position_of(scape, at));
    } else {
        VoiceSettings settings = placed_at(scape, at, ROOM_GAIN);
        settings.loop = true;
        settings.fade_in = LOOP_FADE_SECONDS;
        *loop = sound_library_play(scape->sounds, SOUNDS_EFFECTS, sound_of_room(kind), &settings);
    }
}

void soundscape_tick(Soundscape *scape, bool is_paused, int music_track) {
    if (!scape->sounds)
        return;
    scape->started = 0;
    sound_library_music(scape->sounds, music_track > 0 ? music_track : scape->music_track);
    for (RoomKind kind = 0; kind < ROOM_KIND_COUNT; kind++)
        if (sound_of_room(kind))
            follow_room(scape, kind, is_paused);
    if (is_paused)
        return;
    play_footsteps(scape);
    play_hearts(scape);
}
