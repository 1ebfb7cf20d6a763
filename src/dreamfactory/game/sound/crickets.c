#include "dreamfactory/game/sound/crickets.h"

#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/world/angles.h"
#include "dreamfactory/game/world/slots.h"

enum { PLAYS_ONCE = -1, LOOPS_HEARD = 2 };

typedef struct {
    DfBankSound sounds[DF_CRICKET_SLOTS]; /* loudest first */
    int count;
} Hums;

/* What lies behind is heard as its mirror image in front. */
static int pan_for(int bearing, int facing) {
    int side = (bearing - facing + DF_HALF_TURN) & DF_ANGLE_MASK;
    if (side > DF_HALF_TURN + DF_QUARTER_TURN)
        side = DF_FULL_TURN + DF_HALF_TURN - side;
    if (side < DF_QUARTER_TURN)
        side = DF_HALF_TURN - side;
    return MIN(2 * side - DF_HALF_TURN, DF_FULL_VOLUME);
}

/* Returns whether it is in range. */
static bool place_sound(DfGame *game, const DfCricket *cricket, DfBankSound sound) {
    DfPlace player = df_player_place(game);
    DfPlace place = {cricket->place.x, cricket->place.y, player.z};
    int distance = df_distance(player, place);
    if (distance >= cricket->radius)
        return false;
    sound.setting->volume = DF_FULL_VOLUME - distance * DF_FULL_VOLUME / cricket->radius;
    sound.setting->pan = pan_for(df_bearing(player, place), game->room.angle);
    df_sound_changed(game, sound);
    return true;
}

static void restart_count(DfGame *game, DfCricket *cricket) {
    int64_t passes = (int64_t)cricket->base + df_random(game, cricket->jitter);
    cricket->passes_left = (int32_t)MIN(passes, INT32_MAX);
}

static bool falls_due(DfCricket *cricket) {
    return cricket->passes_left <= 0 || --cricket->passes_left == 0;
}

static void add_hum(Hums *hums, DfBankSound sound) {
    int at = hums->count++;
    for (; at > 0 && hums->sounds[at - 1].setting->volume < sound.setting->volume; at--)
        hums->sounds[at] = hums->sounds[at - 1];
    hums->sounds[at] = sound;
}

static void step(DfGame *game, DfCricket *cricket, DfBankSound sound, Hums *hums) {
    bool was_in_range = cricket->in_range;
    cricket->in_range = place_sound(game, cricket, sound);
    if (cricket->jitter == PLAYS_ONCE) {
        if (!falls_due(cricket))
            return;
        if (cricket->in_range)
            df_play_multiple(game, sound);
        *cricket = (DfCricket){0};
    } else if (!cricket->in_range) {
        if (was_in_range)
            df_silence_effect(game, sound);
    } else if (sound.setting->loops) {
        add_hum(hums, sound);
    } else if (!was_in_range) {
        restart_count(game, cricket);
    } else if (falls_due(cricket)) {
        df_play_multiple(game, sound);
        restart_count(game, cricket);
    }
}

void df_crickets_step(DfGame *game) {
    Hums hums = {0};
    for (DfCricket *cricket = game->tables.crickets; cricket < game->tables.crickets + DF_CRICKET_SLOTS; cricket++) {
        if (!cricket->head.used || cricket->head.pauses > 0 || !df_set_is_open(game, cricket->set))
            continue;
        DfBankSound sound = df_find_sound(game, cricket->head.name);
        if (sound.setting)
            step(game, cricket, sound, &hums);
    }
    for (int i = hums.count - 1; i >= 0; i--)
        (i < LOOPS_HEARD ? df_play_single : df_silence_effect)(game, hums.sounds[i]);
}

static void make_cricket(DfGame *game, DfTask *task) {
    const DfSet *set = df_need_set(game);
    DfCricket *cricket = set ? df_slot_take(game, DF_CRICKETS, DF_LOOP_FREE, df_text(task, 0)) : NULL;
    if (!cricket)
        return;
    DF_COPY(cricket->set, set->name);
    cricket->place = (DfPoint){df_short(task, 1), df_short(task, 2)};
    cricket->radius = df_number(task, 3);
    cricket->passes_left = cricket->base = df_number(task, 4);
    cricket->jitter = df_number(task, 5);
}

const DfBuiltin df_cricket_builtins[] = {{"makecricket", "tnnnnn", make_cricket}, {NULL}};
