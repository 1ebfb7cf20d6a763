#include "dreamfactory/game/saves/original.h"

#include "base/text.h"
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/game/game.h"
#include "dreamfactory/game/loop.h"

#include <stdio.h>
#include <string.h>

static void describe_set(const DfGame *game, DfSaved *saved) {
    const DfSet *set = df_open_set(game);
    const DfRoom *room = &game->room;
    saved->set.file = room->file;
    if (!set)
        return;
    saved->set.open = true;
    saved->set.visible = room->visible;
    DF_COPY(saved->set.name, set->name);
    DF_COPY(saved->set.scene, df_current_scene(game)->name);
    DF_COPY(saved->set.view, df_current_scene(game)->views[room->view].name);
    saved->set.depth_step = set->depth_step;
    saved->set.far_distance = set->far_distance;
    saved->set.camera_lift = room->lift;
    saved->set.angle = room->angle;
    saved->set.camera = room->camera;
}

static void describe_stage(const DfGame *game, DfSaved *saved) {
    saved->stage.file = game->stage.file;
    if (!df_open_stage(game))
        return;
    saved->stage.open = true;
    saved->stage.visible = game->stage.visible;
    saved->stage.flat = game->stage.flat;
    DF_COPY(saved->stage.name, df_open_stage(game)->name);
}

void df_original_write(DfGame *game, const char *title, Buffer *out) {
    const DfChannel *effects = &game->channels[DF_EFFECT_1];
    const DfChannel *effect = &effects[effects[1].sound.priority > effects[0].sound.priority];
    DfSaved *saved = NEW(DfSaved);
    DF_COPY(saved->title, title);
    saved->tables = game->tables;
    saved->palette = game->screen.palette;
    saved->theme_file = game->channels[DF_THEME].file;
    saved->effect_file = effect->file;
    saved->effect_container = effect->container;
    for (size_t i = 0; i < game->files.slots.count; i++) {
        DfSavedFile *file = ARRAY_ADD(&saved->files);
        file->handle = (uint32_t)i + 1;
        DF_COPY(file->path, game->files.slots.items[i].path);
    }
    describe_set(game, saved);
    describe_stage(game, saved);
    df_saved_write(saved, out);
    ARRAY_FREE(&saved->files);
    free(saved);
}

/* The program's folder of that day becomes today's. */
static void rehome_paths(DfTables *tables) {
    char old_home[DF_TEXT_SIZE];
    DF_COPY(old_home, tables->paths[0]);
    for (int slot = 0; slot < DF_PATH_SLOTS; slot++)
        if (slot == 0 || (*old_home && text_starts_with(tables->paths[slot], old_home))) {
            char path[DF_TEXT_SIZE];
            snprintf(path, sizeof path, DF_HOME_VOLUME "%s", tables->paths[slot] + strlen(old_home));
            DF_COPY(tables->paths[slot], path);
        }
}

typedef struct {
    DfGame *game;
    DfSaved *saved;
    int *slots; /* for each of the save's files, once it is open; else DF_NO_FILE */
    Fault *fault;
} Reopening;

/* Returns whether the file is open. */
static bool reopen(Reopening *r, int *file, DfKind kind) {
    if (*file == DF_NO_FILE)
        return fault_set(r->fault, "the save refers to a file that it does not list");
    const char *stored = r->saved->files.items[*file].path;
    const char *name = strrchr(stored, ':') ? strrchr(stored, ':') + 1 : stored;
    char path[DF_TEXT_SIZE];
    if (!r->fault->failed && !df_file_is(r->game, r->slots[*file], kind)) {
        if (!df_files_locate(r->game, &r->saved->tables, name, path))
            return fault_set(r->fault, "the save needs %s, which this game does not have", name);
        r->slots[*file] = df_files_open(r->game, path, kind, r->fault);
    }
    *file = r->slots[*file];
    return !r->fault->failed;
}

/* Another language's edition may number its containers differently, so a name counts for more than a number. */
static void match_part(const DfGame *game, DfMember *member) {
    const DfTroupe *troupe = &df_document(game, member->file)->troupe;
    int index = DF_FIND(DfPart, troupe->parts, troupe->part_count, member->name);
    if (index >= 0) {
        member->container = troupe->parts[index].container;
        member->script = troupe->parts[index].script;
    }
}

static bool fits(const DfTables *tables) {
    size_t most = MAX(tables->globals.count, tables->banks.count);
    for (int kind = 0; kind < DF_MEMBER_KINDS; kind++)
        most = MAX(most, MAX(tables->members[kind].count, tables->troupes[kind].count));
    ARRAY_EACH (const DfOpenBank, bank, &tables->banks)
        most = MAX(MAX(most, bank->sounds.count), MAX(bank->pieces.count, bank->order.count));
    return most <= DF_MOST_RECORDS;
}

static int slot_if_open(const Reopening *r, int file) {
    return file == DF_NO_FILE ? DF_NO_FILE : r->slots[file];
}

bool df_original_prepare(DfGame *game, DfSaved *saved, Fault *fault) {
    DfTables *tables = &saved->tables;
    if (!fits(tables))
        return fault_set(fault, "a table of the save passes the limit of %d records", DF_MOST_RECORDS);
    Reopening r = {game, saved, NEW_ARRAY(int, saved->files.count), fault};
    for (size_t i = 0; i < saved->files.count; i++)
        r.slots[i] = DF_NO_FILE;
    rehome_paths(tables);
    for (int kind = 0; kind < DF_MEMBER_KINDS; kind++) {
        ARRAY_EACH (DfOpenTroupe, troupe, &tables->troupes[kind])
            if (reopen(&r, &troupe->file, DF_KIND_TROUPE))
                DF_COPY(troupe->name, df_document(game, troupe->file)->troupe.name);
        ARRAY_EACH (DfMember, member, &tables->members[kind])
            if (reopen(&r, &member->file, DF_KIND_TROUPE))
                match_part(game, member);
    }
    ARRAY_EACH (DfOpenBank, bank, &tables->banks)
        reopen(&r, &bank->file, DF_KIND_BANK);
    if (saved->set.open)
        reopen(&r, &saved->set.file, DF_KIND_SET);
    if (saved->stage.open)
        reopen(&r, &saved->stage.file, DF_KIND_STAGE);
    saved->theme_file = slot_if_open(&r, saved->theme_file);
    saved->effect_file = slot_if_open(&r, saved->effect_file);
    free(r.slots);
    return !fault->failed;
}

static void restore_sounds(DfGame *game, const DfSaved *saved) {
    ARRAY_EACH (const DfOpenBank, bank, &game->tables.banks) {
        const DfSoundList *sounds = &df_document(game, bank->file)->bank.sounds;
        if (bank->file == saved->theme_file)
            df_bank_play_theme(game, bank);
        for (int i = 0; bank->file == saved->effect_file && i < sounds->count; i++) {
            DfBankSound sound = sounds->items[i].container == saved->effect_container
                                    ? df_find_sound(game, sounds->items[i].name)
                                    : (DfBankSound){0};
            if (sound.setting)
                df_play_single(game, sound);
        }
    }
}

void df_original_restore(DfGame *game, DfSaved *saved) {
    df_game_clear(game);
    game->tables = saved->tables;
    saved->tables = (DfTables){0};
    game->tables.frame_rate = CLAMP(game->tables.frame_rate, 0, DF_TICKS_PER_SECOND);
    df_screen_set_palette(&game->screen, &saved->palette);
    restore_sounds(game, saved);
    if (saved->set.open) {
        game->room.angle = saved->set.angle;
        df_room_enter(game, saved->set.file, saved->set.scene, saved->set.view);
        game->room.visible = saved->set.visible;
        game->room.lift = saved->set.camera_lift;
    }
    if (saved->stage.open) {
        df_stage_enter(game, saved->stage.file, saved->stage.flat);
        game->stage.visible = saved->stage.visible;
    }
}

bool df_original_start(DfGame *game, Source *source, Fault *fault) {
    DfSaved *saved = NEW(DfSaved);
    Fault cause = {0};
    int disc = df_saved_read(source, saved, fault) ? df_install_disc_of(saved->tables.disc) : 0;
    if (!df_install_has_disc(&game->install, disc))
        fault_in(fault, source->name, "the save needs disc %d, which was not found", disc + 1);
    if (!fault->failed && !df_original_prepare(game, saved, &cause))
        fault_in(fault, source->name, "%s", cause.message);
    if (!fault->failed) {
        df_original_restore(game, saved);
        df_skip_boot(game);
    }
    df_saved_free(saved);
    free(saved);
    return !fault->failed;
}
