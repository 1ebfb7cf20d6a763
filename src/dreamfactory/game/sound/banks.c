/* The open banks, and the settings of their sounds and themes. */
#include "base/text.h"
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/world/slots.h"

enum { PRIORITIES_A_BANK = 65536, USUAL_RATE = 22050 };
enum { VOLUME, PAN, LOOPS };

/* A .ti file lists a bank's sounds itself, so they are matched with the file's by name. */
static DfBankSound sound_in(const DfGame *game, const DfOpenBank *bank, DfSoundSetting *setting) {
    const DfSoundList *stored = &df_document(game, bank->file)->bank.sounds;
    int index = DF_FIND(DfSoundEntry, stored->items, stored->count, setting->name);
    return (DfBankSound){setting, bank->file, index < 0 ? 0 : stored->items[index].container};
}

DfBankSound df_find_sound(DfGame *game, const char *name) {
    ARRAY_EACH (const DfOpenBank, bank, &game->tables.banks) {
        int index = DF_FIND(DfSoundSetting, bank->sounds.items, bank->sounds.count, name);
        df_charge(game, (int64_t)bank->sounds.count);
        if (index >= 0)
            return sound_in(game, bank, &bank->sounds.items[index]);
    }
    return (DfBankSound){0};
}

DfBankSound df_need_sound(DfGame *game, const char *name) {
    DfBankSound sound = df_find_sound(game, name);
    if (!sound.setting)
        df_error(game, "no such sound: %s", name);
    return sound;
}

/* Many banks store another name than their file's, and dreamREfactory reports scripts that use either. */
static DfOpenBank *bank_argument(DfGame *game, const DfTask *task) {
    const char *name = df_text(task, 0);
    if (DF_FIND(DfOpenBank, game->tables.banks.items, game->tables.banks.count, name) < 0)
        ARRAY_EACH (DfOpenBank, bank, &game->tables.banks)
            if (text_same(df_file_name(game, bank->file), name))
                return bank;
    return DF_NEED(game, DfOpenBank, game->tables.banks.items, game->tables.banks.count, "bank", name);
}

static void add_setting(DfSoundSettings *settings, const char *name) {
    DfSoundSetting *setting = ARRAY_ADD(settings);
    *setting = (DfSoundSetting){.volume = DF_FULL_VOLUME, .pan = DF_CENTRE_PAN};
    DF_COPY(setting->name, name);
}

static void renumber(DfGame *game) {
    for (size_t index = 0; index < game->tables.banks.count; index++) {
        const DfOpenBank *bank = &game->tables.banks.items[index];
        for (size_t i = 0; i < bank->sounds.count; i++)
            bank->sounds.items[i].priority = (int32_t)(index * PRIORITIES_A_BANK + i + 1);
        df_charge(game, (int64_t)bank->sounds.count);
    }
    for (int channel = DF_EFFECT_1; channel <= DF_EFFECT_2; channel++) {
        DfBankSound sound = df_find_sound(game, game->channels[channel].sound.name);
        if (sound.setting)
            df_sound_changed(game, sound);
    }
}

static void open_bank(DfGame *game, DfTask *task) {
    int file = df_open_named(game, df_text(task, 0), DF_KIND_BANK);
    if (file == DF_NO_FILE || !df_check_room(game, game->tables.banks.count, "open banks"))
        return;
    const DfBank *stored = &df_document(game, file)->bank;
    if (!df_check_room(game, (size_t)MAX(stored->sounds.count, stored->theme.pieces.count), "sounds in a bank"))
        return;
    DfOpenBank *bank = ARRAY_ADD(&game->tables.banks);
    *bank = (DfOpenBank){.file = file, .theme_volume = DF_FULL_VOLUME, .theme_pan = DF_CENTRE_PAN};
    DF_COPY(bank->name, stored->name);
    for (int i = 0; i < stored->sounds.count; i++)
        add_setting(&bank->sounds, stored->sounds.items[i].name);
    for (int i = 0; i < stored->theme.pieces.count; i++)
        add_setting(&bank->pieces, stored->theme.pieces.items[i].name);
    for (int i = 0; i < stored->theme.order_length; i++)
        add_setting(&bank->order, stored->theme.pieces.items[stored->theme.order[i]].name);
    renumber(game);
}

static void close_bank(DfGame *game, DfTask *task) {
    DfOpenBank *bank = bank_argument(game, task);
    if (!bank)
        return;
    for (DfChannel *channel = game->channels; channel < game->channels + DF_CHANNELS; channel++)
        if (channel->file == bank->file)
            df_channel_stop(channel);
    ARRAY_EACH (const DfSoundSetting, sound, &bank->sounds)
        df_slot_free(game, DF_CRICKETS, DF_LOOP_FREE, sound->name);
    df_open_bank_free(bank);
    size_t index = (size_t)(bank - game->tables.banks.items);
    ARRAY_REMOVE(&game->tables.banks, index);
}

static void theme_changed(DfGame *game, const DfOpenBank *bank) {
    DfChannel *channel = &game->channels[DF_THEME];
    if (channel->file != bank->file)
        return;
    channel->sound.volume = bank->theme_volume;
    channel->sound.pan = bank->theme_pan;
}

void df_bank_play_theme(DfGame *game, const DfOpenBank *bank) {
    if (!df_theme_of(game, bank->file, DF_BANK_THEME))
        return;
    df_theme_play(game, bank->file, DF_BANK_THEME);
    theme_changed(game, bank);
}

static void play_theme(DfGame *game, DfTask *task) {
    const DfOpenBank *bank = bank_argument(game, task);
    if (bank)
        df_bank_play_theme(game, bank);
}

static int level_argument(const DfTask *task) {
    return CLAMP(df_number(task, 1), 0, DF_FULL_VOLUME);
}

static void get_theme_level(DfGame *game, DfTask *task) {
    const DfOpenBank *bank = bank_argument(game, task);
    if (bank)
        df_give_number(game, df_variant(task) == VOLUME ? bank->theme_volume : bank->theme_pan);
}

static void set_theme_level(DfGame *game, DfTask *task) {
    DfOpenBank *bank = bank_argument(game, task);
    if (!bank)
        return;
    *(df_variant(task) == VOLUME ? &bank->theme_volume : &bank->theme_pan) = level_argument(task);
    theme_changed(game, bank);
}

static void get_setting(DfGame *game, DfTask *task) {
    const DfSoundSetting *setting = df_need_sound(game, df_text(task, 0)).setting;
    if (setting && df_variant(task) == LOOPS)
        df_give_logic(game, setting->loops);
    else if (setting)
        df_give_number(game, df_variant(task) == VOLUME ? setting->volume : setting->pan);
}

static void set_setting(DfGame *game, DfTask *task) {
    DfBankSound sound = df_need_sound(game, df_text(task, 0));
    if (!sound.setting)
        return;
    if (df_variant(task) == LOOPS)
        sound.setting->loops = df_number(task, 1);
    else
        *(df_variant(task) == VOLUME ? &sound.setting->volume : &sound.setting->pan) = level_argument(task);
    df_sound_changed(game, sound);
}

static void sound_rate(DfGame *game, DfTask *task) {
    if (df_count(task) == 0) {
        df_give_number(game, USUAL_RATE);
        return;
    }
    DfBankSound sound = df_need_sound(game, df_text(task, 0));
    DfAudioHeader header;
    if (!sound.setting)
        return;
    df_audio_measure(df_document(game, sound.file)->file, sound.container, &header, &(Fault){0});
    df_give_number(game, header.rate);
}

static void count_banks(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, (int64_t)game->tables.banks.count);
}

static void index_to_bank(DfGame *game, DfTask *task) {
    DF_GIVE_NAME(game, game->tables.banks.items, game->tables.banks.count, df_number(task, 0));
}

static void count_sounds(DfGame *game, DfTask *task) {
    const DfOpenBank *bank = bank_argument(game, task);
    df_give_number(game, bank ? (int64_t)bank->sounds.count : 0);
}

static void index_to_sound(DfGame *game, DfTask *task) {
    const DfOpenBank *bank = bank_argument(game, task);
    if (bank)
        DF_GIVE_NAME(game, bank->sounds.items, bank->sounds.count, df_number(task, 1));
}

const DfBuiltin df_bank_builtins[] = {
    {"opentrackfile", "t", open_bank},
    {"closetrackfile", "t", close_bank},
    {"playtheme", "t", play_theme},
    {"themevol", "=t", get_theme_level, VOLUME},
    {"themevol", "tn", set_theme_level, VOLUME},
    {"themepan", "=t", get_theme_level, PAN},
    {"themepan", "tn", set_theme_level, PAN},
    {"soundvol", "=t", get_setting, VOLUME},
    {"soundvol", "tn", set_setting, VOLUME},
    {"soundpan", "=t", get_setting, PAN},
    {"soundpan", "tn", set_setting, PAN},
    {"soundloop", "=t", get_setting, LOOPS},
    {"soundloop", "tl", set_setting, LOOPS},
    {"soundrate", "=|t", sound_rate},
    {"counttracks", "=", count_banks},
    {"indextotrack", "=n", index_to_bank},
    {"countsounds", "=t", count_sounds},
    {"indextosound", "=tn", index_to_sound},
    {NULL},
};
