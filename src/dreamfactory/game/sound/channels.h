/* The four sound channels and the open banks. A sound ends by the game's clock, so that rules never ask the mixer; the
 * view follows what the channels say. */
#pragma once
#include "dreamfactory/game/files.h"

enum { DF_VOICE, DF_EFFECT_1, DF_EFFECT_2, DF_THEME, DF_CHANNELS };
enum { DF_LOUDEST_WAVE = 9, DF_BANK_THEME = -1 };

typedef struct {
    int file;      /* DF_NO_FILE when silent */
    int container; /* of the sound; for a theme its movie segment, or DF_BANK_THEME */
    DfSoundSetting sound;
    int64_t started, ticks;
    uint32_t starts; /* counts them, so that the view notices each */
} DfChannel;

/* A sound in an open bank. */
typedef struct {
    DfSoundSetting *setting; /* NULL for none */
    int file, container;
} DfBankSound;

/* At full volume, for a movie or a conversation. */
void df_voice_play(DfGame *game, int file, int container, const char *name, bool loops);
void df_theme_play(DfGame *game, int file, int segment);
/* NULL if the file has no such theme. */
const DfTheme *df_theme_of(const DfGame *game, int file, int segment);
void df_channel_stop(DfChannel *channel);
void df_channels_expire(DfGame *game);

static inline bool df_channel_is_silent(const DfChannel *channel) {
    return channel->file == DF_NO_FILE;
}

void df_play_single(DfGame *game, DfBankSound sound);
void df_play_multiple(DfGame *game, DfBankSound sound);
void df_silence_effect(DfGame *game, DfBankSound sound);
/* Gives the channels that play a sound its present setting. */
void df_sound_changed(DfGame *game, DfBankSound sound);

/* In the oldest bank that has it. */
DfBankSound df_find_sound(DfGame *game, const char *name);
/* The same, with an error for none. */
DfBankSound df_need_sound(DfGame *game, const char *name);
/* Starts its theme, if it has one. */
void df_bank_play_theme(DfGame *game, const DfOpenBank *bank);
