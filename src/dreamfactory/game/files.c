#include "base/log.h"
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SPRITE_BYTES = 32 << 20, STEPS_TO_FIND = 2000, STEPS_TO_OPEN = 20000 };

static Node *open_node(const DfGame *game, const char *path) {
    if (!game->lone_movie || !text_starts_with(path, DF_LONE_PATH))
        return df_install_file(&game->install, path);
    const char *name = path + strlen(DF_LONE_PATH);
    if (!*name)
        return node_retain(game->lone_movie);
    return strpbrk(name, "/\\") ? NULL : node_sibling(game->lone_movie, name);
}

static bool exists_in(const DfGame *game, const char *folder, const char *name, char *path) {
    snprintf(path, DF_TEXT_SIZE, "%s%s", folder, name);
    Node *node = *name ? open_node(game, path) : NULL;
    node_release(node);
    return node != NULL;
}

static bool locate_in_paths(DfGame *game, const DfTables *tables, const char *name, char *path) {
    df_charge(game, STEPS_TO_FIND);
    if (game->lone_movie)
        return exists_in(game, DF_LONE_PATH, name, path);
    for (int slot = 1; slot < DF_PATH_SLOTS; slot++)
        if (!df_install_is_stale(&game->install, tables->paths[slot], df_install_disc_of(tables->disc)) &&
            exists_in(game, tables->paths[slot], name, path))
            return true;
    return false;
}

bool df_files_locate(DfGame *game, const DfTables *tables, const char *name, char path[DF_TEXT_SIZE]) {
    if (locate_in_paths(game, tables, name, path))
        return true;
    if (!*name || !df_install_search(&game->install, df_install_disc_of(tables->disc), name, path))
        return false;
    if (df_is_news(game, path))
        log_note("%s is in none of the game's search paths; using %s", name, path);
    return true;
}

static void forget_sprites(DfOpenFile *file) {
    arena_free(&file->sprite_arena);
    file->sprites = NULL;
}

static void close_slot(DfOpenFile *file) {
    forget_sprites(file);
    df_document_close(file->document);
    *file = (DfOpenFile){0};
}

static bool read_document(DfGame *game, DfOpenFile *file, Node *node, Fault *fault) {
    Source *source = node_source(node, fault);
    file->document = source ? df_document_open(source, file->kind, fault) : NULL;
    if (!file->document)
        return false;
    if (file->document->version != DF_VERSION_TITANIC && !(game->lone_movie && file->kind == DF_KIND_MOVIE))
        return fault_in(fault, node->path, "is a file of DreamFactory version %d, and only version 4 can be played",
                        file->document->version);
    return df_document_read(file->document, fault);
}

bool df_files_reopen(DfGame *game, DfOpenFile *file, Fault *fault) {
    const char *colon = strrchr(file->path, ':');
    const char *name = colon ? colon + 1 : file->path;
    int disc = df_install_disc_of(file->path);
    char elsewhere[DF_TEXT_SIZE];
    Node *node = open_node(game, file->path);
    if (!node && !game->lone_movie && !text_starts_with(file->path, DF_HOME_VOLUME) &&
        !df_install_has_disc(&game->install, disc))
        return fault_in(fault, name, "is on disc %d, which was not found", disc + 1);
    /* A save may come from another edition, which keeps the file in another folder. */
    if (!node && df_install_search(&game->install, disc, name, elsewhere))
        node = open_node(game, elsewhere);
    bool ok = node ? read_document(game, file, node, fault) : fault_in(fault, name, "is not among the game's files");
    node_release(node);
    return ok;
}

int df_files_open(DfGame *game, const char *path, DfKind kind, Fault *fault) {
    size_t free_slot = game->files.slots.count;
    for (size_t i = game->files.slots.count; i-- > 0;) {
        const DfOpenFile *slot = &game->files.slots.items[i];
        if (slot->document && slot->kind == kind && text_same(slot->path, path))
            return (int)i;
        free_slot = slot->document ? free_slot : i;
    }
    df_charge(game, STEPS_TO_OPEN);
    DfOpenFile file = {.kind = kind};
    DF_COPY(file.path, path);
    if (!df_files_reopen(game, &file, fault)) {
        close_slot(&file);
        return DF_NO_FILE;
    }
    ARRAY_RESIZE(&game->files.slots, MAX(free_slot + 1, game->files.slots.count));
    game->files.slots.items[free_slot] = file;
    Fault damage = {0};
    df_file_check_length(file.document->file, &damage);
    df_report_damage(game, &damage);
    return (int)free_slot;
}

static bool tables_use(const DfTables *tables, int file) {
    bool used = false;
    for (int kind = 0; kind < DF_MEMBER_KINDS; kind++) {
        ARRAY_EACH (const DfOpenTroupe, troupe, &tables->troupes[kind])
            used |= troupe->file == file;
        ARRAY_EACH (const DfMember, member, &tables->members[kind])
            used |= member->file == file;
    }
    ARRAY_EACH (const DfOpenBank, bank, &tables->banks)
        used |= bank->file == file;
    return used;
}

static bool is_used(const DfGame *game, int file) {
    bool used = file == game->boot_file || file == game->room.file || file == game->stage.file ||
                file == game->talk.file || file == game->movie.file;
    for (int i = 0; i < DF_CHANNELS; i++)
        used |= game->channels[i].file == file;
    return used || tables_use(&game->tables, file) || df_machine_uses(&game->machine, file);
}

int df_open_named(DfGame *game, const char *name, DfKind kind) {
    for (size_t i = 0; i < game->files.slots.count; i++)
        if (!is_used(game, (int)i))
            close_slot(&game->files.slots.items[i]);
    char path[DF_TEXT_SIZE];
    Fault fault = {0};
    int file = DF_NO_FILE;
    if (!df_files_locate(game, &game->tables, name, path))
        df_error(game, "file not found: %s", name);
    else if ((file = df_files_open(game, path, kind, &fault)) == DF_NO_FILE)
        df_damaged(game, &fault);
    return file;
}

void df_files_free(DfFiles *files) {
    ARRAY_EACH (DfOpenFile, file, &files->slots)
        close_slot(file);
    ARRAY_FREE(&files->slots);
}

bool df_file_is(const DfGame *game, int file, DfKind kind) {
    if (file < 0 || (size_t)file >= game->files.slots.count || !game->files.slots.items[file].document)
        return false;
    return kind == DF_KIND_OTHER || game->files.slots.items[file].kind == kind;
}

const DfDocument *df_document(const DfGame *game, int file) {
    return game->files.slots.items[file].document;
}

const char *df_file_name(const DfGame *game, int file) {
    const char *path = game->files.slots.items[file].path;
    if (game->lone_movie && text_same(path, DF_LONE_PATH))
        return game->lone_movie->entry.name;
    const char *colon = strrchr(path, ':');
    return colon ? colon + 1 : path;
}

const DfScript *df_file_script(DfGame *game, int file, int container) {
    DfOpenFile *open = df_file_is(game, file, DF_KIND_OTHER) ? &game->files.slots.items[file] : NULL;
    if (!open || container <= 0 || container >= open->document->file->count)
        return &game->machine.no_script;
    Arena *arena = &open->document->arena;
    if (!open->scripts)
        open->scripts = ARENA_NEW(arena, DfScript *, (size_t)open->document->file->count);
    if (!open->scripts[container]) {
        Arena scratch = {0};
        Fault fault = {0};
        open->scripts[container] = ARENA_NEW(arena, DfScript, 1);
        df_script_read(df_file_read(open->document->file, container, &scratch, &fault), arena,
                       open->scripts[container]);
        df_report_damage(game, &fault);
        arena_free(&scratch);
    }
    return open->scripts[container];
}

static DfSprite *decode_sprite(DfGame *game, DfOpenFile *open, int container) {
    Arena scratch = {0};
    Fault fault = {0};
    DfSprite *sprite = ARENA_NEW(&open->sprite_arena, DfSprite, 1);
    Reader r = df_file_read(open->document->file, container, &scratch, &fault);
    bool decoded = r.size > 0 && df_sprite_decode(&r, &open->sprite_arena, sprite);
    if (sprite->pixels)
        game->files.sprite_bytes += 2 * (size_t)sprite->width * (size_t)sprite->height;
    if (!decoded)
        *sprite = (DfSprite){0};
    df_report_damage(game, &fault);
    arena_free(&scratch);
    return sprite;
}

const DfSprite *df_file_sprite(DfGame *game, int file, int container) {
    DfOpenFile *open = &game->files.slots.items[file];
    if (container <= 0 || container >= open->document->file->count)
        return NULL;
    if (!open->sprites)
        open->sprites = ARENA_NEW(&open->sprite_arena, DfSprite *, (size_t)open->document->file->count);
    if (!open->sprites[container] && game->files.sprite_bytes < LIMIT_NODE_BYTES)
        open->sprites[container] = decode_sprite(game, open, container);
    const DfSprite *sprite = open->sprites[container];
    return sprite && sprite->width > 0 && sprite->height > 0 ? sprite : NULL;
}

void df_files_trim_sprites(DfFiles *files) {
    if (files->sprite_bytes < MOST_SPRITE_BYTES)
        return;
    ARRAY_EACH (DfOpenFile, file, &files->slots)
        forget_sprites(file);
    files->sprite_bytes = 0;
}

static void get_path(DfGame *game, DfTask *task) {
    if (df_check_range(game, df_number(task, 0), 0, DF_PATH_SLOTS - 1))
        df_give_text(game, game->tables.paths[df_number(task, 0)]);
}

static void set_path(DfGame *game, DfTask *task) {
    if (df_check_range(game, df_number(task, 0), 1, DF_PATH_SLOTS - 1))
        DF_COPY(game->tables.paths[df_number(task, 0)], df_text(task, 1));
}

static void file_exists(DfGame *game, DfTask *task) {
    char path[DF_TEXT_SIZE];
    df_give_logic(game, locate_in_paths(game, &game->tables, df_text(task, 0), path));
}

static void get_disc(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, game->tables.disc);
}

static void set_disc(DfGame *game, DfTask *task) {
    if (df_await_disc(game, df_text(task, 0)))
        DF_COPY(game->tables.disc, df_text(task, 0));
}

const DfBuiltin df_file_builtins[] = {
    {"path", "=n", get_path},     {"path", "nt", set_path},     {"fileexists", "=t", file_exists},
    {"currentcd", "=", get_disc}, {"currentcd", "t", set_disc}, {NULL},
};
