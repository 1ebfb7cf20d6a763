#include "dreamfactory/formats/audio.h"
#include "dreamfactory/game/script/builtins.h"

enum { STEPS_TO_START = 200 };
enum { ON_OUTRANKED, ON_BOTH };
enum { FIRST_EFFECT = 1, SECOND_EFFECT = 2, EITHER_EFFECT = 3 };

static void start(DfGame *game, int channel, DfChannel started) {
    started.started = game->now;
    started.starts = game->channels[channel].starts + 1;
    game->channels[channel] = started;
    df_charge(game, STEPS_TO_START);
}

static void df_channel_play(DfGame *game, int channel, int file, int container, DfSoundSetting sound) {
    Fault fault = {0};
    DfAudioHeader header;
    df_audio_measure(df_document(game, file)->file, container, &header, &fault);
    df_report_damage(game, &fault);
    start(game, channel, (DfChannel){file, container, sound, .ticks = df_audio_ticks(&header)});
    if (header.samples == 0)
        df_channel_stop(&game->channels[channel]);
}

void df_voice_play(DfGame *game, int file, int container, const char *name, bool loops) {
    DfSoundSetting sound = {.volume = DF_FULL_VOLUME, .pan = DF_CENTRE_PAN, .loops = loops};
    DF_COPY(sound.name, name);
    df_channel_play(game, DF_VOICE, file, container, sound);
}

const DfTheme *df_theme_of(const DfGame *game, int file, int segment) {
    const DfTheme *theme = NULL;
    if (df_file_is(game, file, DF_KIND_BANK))
        theme = &df_document(game, file)->bank.theme;
    else if (df_file_is(game, file, DF_KIND_MOVIE) && segment >= 0 &&
             segment < df_document(game, file)->movie.segment_count)
        theme = &df_document(game, file)->movie.segments[segment].theme;
    return theme && theme->order_length > 0 ? theme : NULL;
}

void df_theme_play(DfGame *game, int file, int segment) {
    start(game, DF_THEME, (DfChannel){file, segment, {.volume = DF_FULL_VOLUME, .pan = DF_CENTRE_PAN, .loops = true}});
}

void df_channel_stop(DfChannel *channel) {
    *channel = (DfChannel){.file = DF_NO_FILE, .starts = channel->starts};
}

void df_channels_expire(DfGame *game) {
    for (DfChannel *channel = game->channels; channel < game->channels + DF_CHANNELS; channel++)
        if (!df_channel_is_silent(channel) && !channel->sound.loops && game->now - channel->started >= channel->ticks)
            df_channel_stop(channel);
}

static bool plays(const DfGame *game, int channel, DfBankSound sound) {
    return game->channels[channel].file == sound.file && game->channels[channel].container == sound.container;
}

static int32_t priority_on(const DfGame *game, int channel) {
    return game->channels[channel].sound.priority;
}

static int weaker_channel(const DfGame *game) {
    return priority_on(game, DF_EFFECT_1) < priority_on(game, DF_EFFECT_2) ? DF_EFFECT_1 : DF_EFFECT_2;
}

static int other_channel(int channel) {
    return DF_EFFECT_1 + DF_EFFECT_2 - channel;
}

static void play_on(DfGame *game, int channel, DfBankSound sound) {
    df_channel_play(game, channel, sound.file, sound.container, *sound.setting);
}

void df_play_single(DfGame *game, DfBankSound sound) {
    int weaker = weaker_channel(game);
    if (sound.setting->priority > priority_on(game, weaker) && !plays(game, other_channel(weaker), sound))
        play_on(game, weaker, sound);
}

void df_play_multiple(DfGame *game, DfBankSound sound) {
    int weaker = weaker_channel(game);
    if (sound.setting->priority >= priority_on(game, weaker))
        play_on(game, plays(game, other_channel(weaker), sound) ? other_channel(weaker) : weaker, sound);
}

void df_silence_effect(DfGame *game, DfBankSound sound) {
    for (int channel = DF_EFFECT_1; channel <= DF_EFFECT_2; channel++)
        if (plays(game, channel, sound))
            df_channel_stop(&game->channels[channel]);
}

/* A sound that stops looping finishes the round that it is in. */
void df_sound_changed(DfGame *game, DfBankSound sound) {
    for (int index = DF_VOICE; index <= DF_EFFECT_2; index++) {
        DfChannel *channel = &game->channels[index];
        if (!plays(game, index, sound))
            continue;
        if (channel->sound.loops != sound.setting->loops) {
            channel->started = game->now - (game->now - channel->started) % MAX(channel->ticks, 1);
            channel->starts++;
        }
        channel->sound = *sound.setting;
    }
}

static void single_sound(DfGame *game, DfTask *task) {
    DfBankSound sound = df_need_sound(game, df_text(task, 0));
    if (sound.setting)
        df_play_single(game, sound);
}

static void multiple_sound(DfGame *game, DfTask *task) {
    DfBankSound sound = df_need_sound(game, df_text(task, 0));
    if (sound.setting)
        df_play_multiple(game, sound);
}

static void double_sound(DfGame *game, DfTask *task) {
    DfBankSound sound = df_need_sound(game, df_text(task, 0));
    for (int channel = DF_EFFECT_1; sound.setting && channel <= DF_EFFECT_2; channel++)
        if (df_variant(task) == ON_BOTH || sound.setting->priority > priority_on(game, channel))
            play_on(game, channel, sound);
}

static void voice_sound(DfGame *game, DfTask *task) {
    DfBankSound sound = df_need_sound(game, df_text(task, 0));
    if (sound.setting)
        play_on(game, DF_VOICE, sound);
}

static void halt_effects(DfGame *game, DfTask *task) {
    int32_t which = df_count(task) > 0 ? df_number(task, 0) : EITHER_EFFECT;
    if (df_check_range(game, which, FIRST_EFFECT, EITHER_EFFECT) && which != SECOND_EFFECT)
        df_channel_stop(&game->channels[DF_EFFECT_1]);
    if (which == SECOND_EFFECT || which == EITHER_EFFECT)
        df_channel_stop(&game->channels[DF_EFFECT_2]);
}

static void halt(DfGame *game, DfTask *task) {
    df_channel_stop(&game->channels[df_variant(task)]);
}

static void effects_done(DfGame *game, DfTask *task) {
    (void)task;
    if (df_poll(game))
        df_give_logic(game, df_channel_is_silent(&game->channels[DF_EFFECT_1]) &&
                                df_channel_is_silent(&game->channels[DF_EFFECT_2]));
}

static void voice_done(DfGame *game, DfTask *task) {
    (void)task;
    if (df_poll(game))
        df_give_logic(game, df_channel_is_silent(&game->channels[DF_VOICE]));
}

static void give_playing(DfGame *game, int channel) {
    if (df_poll(game))
        df_give_text(game,
                     df_channel_is_silent(&game->channels[channel]) ? DF_NONE : game->channels[channel].sound.name);
}

static void current_effect(DfGame *game, DfTask *task) {
    int32_t which = df_count(task) > 0 ? df_number(task, 0) : EITHER_EFFECT;
    if (df_check_range(game, which, FIRST_EFFECT, EITHER_EFFECT))
        give_playing(game, which == EITHER_EFFECT ? other_channel(weaker_channel(game)) : DF_EFFECT_1 + which - 1);
}

static void current_voice(DfGame *game, DfTask *task) {
    (void)task;
    give_playing(game, DF_VOICE);
}

static void current_theme(DfGame *game, DfTask *task) {
    int file = game->channels[DF_THEME].file;
    const DfTheme *theme = df_file_is(game, file, DF_KIND_BANK) ? df_theme_of(game, file, DF_BANK_THEME) : NULL;
    if (!theme)
        df_give_text(game, DF_NONE);
    else
        df_give_text(game, df_number(task, 0) == 2 ? df_document(game, file)->bank.name
                                                   : theme->pieces.items[theme->order[0]].name);
}

static void get_wave_volume(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, game->switches.wave_volume);
}

static void set_wave_volume(DfGame *game, DfTask *task) {
    game->switches.wave_volume = CLAMP(df_number(task, 0), 0, DF_LOUDEST_WAVE);
}

const DfBuiltin df_sound_builtins[] = {
    {"singlesound", "t", single_sound},
    {"multiplesound", "t", multiple_sound},
    {"dualsound", "t", double_sound, ON_OUTRANKED},
    {"bothsound", "t", double_sound, ON_BOTH},
    {"voicesound", "t", voice_sound},
    {"haltsound", "|n", halt_effects},
    {"haltvoice", "", halt, DF_VOICE},
    {"halttheme", "", halt, DF_THEME},
    {"sounddone", "=", effects_done},
    {"voicedone", "=", voice_done},
    {"currentsound", "=|n", current_effect},
    {"currentvoice", "=", current_voice},
    {"currenttheme", "=|n", current_theme},
    {"wavevolume", "=", get_wave_volume},
    {"wavevolume", "n", set_wave_volume},
    {NULL},
};
