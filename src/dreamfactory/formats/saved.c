#include "dreamfactory/formats/palette.h"
#include "dreamfactory/formats/saved_fields.h"

#include <string.h>

enum {
    FILE_COUNT = 0x130C,
    FILE_RECORDS = 0x1310,
    FILE_RECORD = 260,
    MOST_FILES = 4096,
    ENGINE_SIZE = 786,
    TROUPE_RECORD = 28,
    BANK_RECORD = 40,
    SOUND_RECORD = 104,
    GLOBAL_RECORDS = 20,
    GLOBAL_RECORD = 32,
    LOOP_RECORD = 42,
    CRICKET_RECORD = 74,
    WALK_RECORD = 110,
    WALK_ROUTE = 18,
};

static void transfer_files(DfTransfer *t, DfSaved *saved) {
    if (t->file) {
        int32_t stated = df_i32_at(t->reader, FILE_COUNT);
        size_t count = (size_t)df_table_at(t->reader, FILE_RECORDS, MIN(stated, MOST_FILES), FILE_RECORD).count;
        ARRAY_RESIZE(&saved->files, count);
    }
    int32_t written = 0;
    ARRAY_EACH (DfSavedFile, file, &saved->files) {
        if (!t->file && !*file->path)
            continue;
        t->record = FILE_RECORDS + (size_t)written++ * FILE_RECORD;
        df_transfer_i32(t, 0, (int32_t *)&file->handle);
        DF_TRANSFER_STRING(t, 4, file->path);
    }
    t->record = 0;
    df_transfer_i32(t, FILE_COUNT, &written);
}

static void transfer_header(DfTransfer *t, DfSaved *saved) {
    df_transfer_next(t, FILE_RECORDS);
    DF_TRANSFER_STRING(t, 0, saved->title);
    DF_TRANSFER_STRING(t, 0x100, saved->tables.disc);
    for (size_t i = 0; i < DF_PATH_SLOTS; i++)
        DF_TRANSFER_STRING(t, 0x200 + i * DF_TEXT_SIZE, saved->tables.paths[i]);
    transfer_files(t, saved);
    df_transfer_file(t, 0xB00, &saved->theme_file);
    df_transfer_file(t, 0xB04, &saved->effect_file);
    df_transfer_i32(t, 0xB08, &saved->effect_container);
    if (t->file)
        df_palette_read(t->reader, 0xB0C, &saved->palette);
    else
        df_put_palette(t->block, 0xB0C, &saved->palette);
}

static void transfer_set(DfTransfer *t, DfSaved *saved) {
    df_transfer_flag(t, 536, &saved->set.open);
    df_transfer_flag(t, 538, &saved->set.visible);
    df_transfer_file(t, 544, &saved->set.file);
    df_transfer_i16(t, 556, &saved->set.depth_step);
    df_transfer_i16(t, 560, &saved->set.far_distance);
    df_transfer_i16(t, 562, &saved->set.camera_lift);
    df_transfer_i16(t, 588, &saved->set.angle);
    df_transfer_place(t, 590, &saved->set.camera);
    DF_TRANSFER_STRING(t, 596, saved->set.name);
    DF_TRANSFER_STRING(t, 612, saved->set.scene);
    DF_TRANSFER_STRING(t, 628, saved->set.view);
}

static void transfer_engine(DfTransfer *t, DfSaved *saved) {
    DfTables *tables = &saved->tables;
    df_transfer_next(t, ENGINE_SIZE);
    df_transfer_i32(t, 442, &tables->frame);
    df_transfer_i32(t, 446, &tables->frame_rate);
    df_transfer_flag(t, 492, &saved->stage.open);
    df_transfer_flag(t, 494, &saved->stage.visible);
    df_transfer_file(t, 500, &saved->stage.file);
    df_transfer_i32(t, 504, &saved->stage.flat);
    DF_TRANSFER_STRING(t, 520, saved->stage.name);
    transfer_set(t, saved);
    for (size_t i = 0; i < DF_PUPPET_PARAMETERS; i++)
        df_transfer_i16(t, 716 + i * 2, &tables->puppet_parameters[i]);
    df_transfer_flag(t, 736, &tables->puppet_grabs);
    DF_TRANSFER_STRING(t, 738, tables->puppet_base);
}

/* A prop is an actor without the turn rate, so all that follows lies two bytes earlier. */
static void transfer_member(DfTransfer *t, DfMemberKind kind, DfMember *member) {
    df_transfer_i16(t, 0, &member->visible);
    df_transfer_file(t, 2, &member->file);
    df_transfer_i32(t, 10, &member->container);
    df_transfer_i32(t, 14, &member->script);
    df_transfer_flag(t, 18, &member->in_world);
    df_transfer_i16(t, 20, &member->point.y);
    df_transfer_i16(t, 22, &member->point.x);
    df_transfer_i16(t, 24, &member->angle);
    df_transfer_place(t, 26, &member->place);
    if (kind == DF_ACTOR) {
        df_transfer_i16(t, 32, &member->turn_rate);
        t->record += 2;
    }
    df_transfer_i16(t, 32, &member->play_position);
    df_transfer_i16(t, 34, &member->play_length);
    df_transfer_i16(t, 36, &member->speed);
    df_transfer_i16(t, 38, &member->distance);
    df_transfer_i32(t, 40, &member->scale);
    df_transfer_i32(t, 70, &member->value);
    df_transfer_i16(t, 74, &member->zclip);
    DF_TRANSFER_STRING(t, 78, member->name);
    DF_TRANSFER_STRING(t, 94, member->set);
    DF_TRANSFER_STRING(t, 110, member->star);
    DF_TRANSFER_STRING(t, 126, member->pose);
    DF_TRANSFER_STRING(t, 142, member->owner);
}

static void transfer_members(DfTransfer *t, DfMemberKind kind, DfMembers *members, DfOpenTroupes *troupes) {
    size_t record_size = kind == DF_ACTOR ? 160 : 158;
    size_t count = df_transfer_records(t, members->count, record_size);
    ARRAY_RESIZE(members, count);
    for (size_t i = 0; i < count; i++) {
        t->record = i * record_size;
        transfer_member(t, kind, &members->items[i]);
    }
    count = df_transfer_records(t, troupes->count, TROUPE_RECORD);
    ARRAY_RESIZE(troupes, count);
    for (size_t i = 0; i < count; i++, t->record += TROUPE_RECORD) {
        df_transfer_file(t, 0, &troupes->items[i].file);
        DF_TRANSFER_STRING(t, 12, troupes->items[i].name);
    }
}

/* A theme's volume and pan are stored with each of its pieces, so for those lists the bank's are moved. */
static void transfer_sounds(DfTransfer *t, DfSoundSettings *sounds, DfOpenBank *theme_of) {
    size_t count = df_transfer_records(t, sounds->count, SOUND_RECORD);
    ARRAY_RESIZE(sounds, count);
    for (size_t i = 0; i < count; i++, t->record += SOUND_RECORD) {
        DfSoundSetting *sound = &sounds->items[i];
        df_transfer_i32(t, 0, &sound->priority);
        df_transfer_i16(t, 4, theme_of ? &theme_of->theme_volume : &sound->volume);
        df_transfer_i16(t, 6, theme_of ? &theme_of->theme_pan : &sound->pan);
        DF_TRANSFER_STRING(t, 8, sound->name);
        df_transfer_flag(t, 24, &sound->loops);
    }
}

static void transfer_banks(DfTransfer *t, DfTables *tables) {
    size_t count = df_transfer_records(t, tables->banks.count, BANK_RECORD);
    ARRAY_RESIZE(&tables->banks, count);
    for (size_t i = 0; i < count; i++, t->record += BANK_RECORD) {
        DfOpenBank *bank = &tables->banks.items[i];
        int lengths[] = {(int)bank->sounds.count, (int)bank->pieces.count, (int)bank->order.count};
        df_transfer_file(t, 0, &bank->file);
        for (size_t list = 0; list < COUNT_OF(lengths); list++)
            df_transfer_i16(t, 4 + list * 2, &lengths[list]);
        DF_TRANSFER_STRING(t, 22, bank->name);
    }
    ARRAY_EACH (DfOpenBank, bank, &tables->banks) {
        if (t->file) {
            bank->theme_volume = DF_FULL_VOLUME;
            bank->theme_pan = DF_CENTRE_PAN;
        }
        transfer_sounds(t, &bank->sounds, NULL);
        transfer_sounds(t, &bank->pieces, bank);
        transfer_sounds(t, &bank->order, bank);
    }
}

static void transfer_global(DfTransfer *t, DfVariable *global, size_t *pool_size) {
    DfValue *value = &global->value;
    int type = (int)value->type;
    int32_t stored = value->type == DF_TEXT ? (int32_t)*pool_size : value->number;
    df_transfer_i16(t, 0, &type);
    df_transfer_i32(t, 2, &stored);
    DF_TRANSFER_STRING(t, 16, global->name);
    if (type < DF_LOGIC || type > DF_NUMBER)
        fault_at(t->fault, t->reader.file, t->reader.origin + t->record, "a variable has the unknown type %d", type);
    else
        value->type = (DfType)type;
    value->number = type == DF_LOGIC ? (int16_t)stored != 0 : stored;
    if (type == DF_TEXT)
        *pool_size += strlen(value->text) + 1;
}

/* Between the two containers, the number of a text is its offset in the pool. */
static void transfer_globals(DfTransfer *t, DfVariables *globals) {
    df_transfer_next(t, GLOBAL_RECORDS);
    int count = (int)globals->count;
    df_transfer_i16(t, 0, &count);
    if (t->file)
        count = df_table_at(t->reader, GLOBAL_RECORDS, (uint16_t)count, GLOBAL_RECORD).count;
    ARRAY_RESIZE(globals, (size_t)count);
    size_t pool_size = 0;
    for (size_t i = 0; i < globals->count; i++) {
        t->record = GLOBAL_RECORDS + i * GLOBAL_RECORD;
        transfer_global(t, &globals->items[i], &pool_size);
    }
    df_transfer_next(t, pool_size);
    ARRAY_EACH (DfVariable, global, globals)
        if (global->value.type == DF_TEXT) {
            DF_TRANSFER_STRING(t, (uint32_t)global->value.number, global->value.text);
            global->value.number = 0;
        }
}

/* Free slots hold leftovers, which are not read. */
static bool transfer_head(DfTransfer *t, DfSlotHead *head, size_t name_at) {
    df_transfer_flag(t, 0, &head->used);
    if (head->used) {
        df_transfer_i16(t, 2, &head->pauses);
        DF_TRANSFER_STRING(t, name_at, head->name);
    }
    return head->used;
}

static void transfer_loop(DfTransfer *t, DfLoop *loop) {
    if (!transfer_head(t, &loop->head, 10))
        return;
    int kind = (int)loop->head.kind;
    df_transfer_i16(t, 4, &kind);
    loop->head.kind = (DfLoopKind)CLAMP(kind, DF_LOOP_ACTOR, DF_LOOP_FLAT);
    df_transfer_i32(t, 6, &loop->passes_left);
    DF_TRANSFER_STRING(t, 26, loop->handler);
}

static void transfer_cricket(DfTransfer *t, DfCricket *cricket) {
    if (!transfer_head(t, &cricket->head, 58))
        return;
    df_transfer_i16(t, 4, &cricket->place.x);
    df_transfer_i16(t, 6, &cricket->place.y);
    df_transfer_i32(t, 8, &cricket->radius);
    df_transfer_i32(t, 12, &cricket->base);
    df_transfer_i32(t, 16, &cricket->jitter);
    df_transfer_i32(t, 20, &cricket->passes_left);
    df_transfer_flag(t, 34, &cricket->in_range);
    DF_TRANSFER_STRING(t, 42, cricket->set);
}

/* Returns whether a route container follows for it. */
static bool transfer_walk(DfTransfer *t, DfWalk *walk) {
    if (!transfer_head(t, &walk->head, 46))
        return false;
    int kind = (int)walk->kind;
    int32_t route_handle = walk->route.count > 0;
    df_transfer_i16(t, 4, &kind);
    walk->kind = (DfWalkKind)CLAMP(kind, DF_WALK_TURN, DF_WALK_FRAMES);
    df_transfer_flag(t, 6, &walk->deferred);
    df_transfer_i16(t, 8, &walk->turn_to);
    df_transfer_place(t, 12, &walk->start);
    df_transfer_i32(t, WALK_ROUTE, &route_handle);
    df_transfer_i32(t, 22, &walk->covered);
    df_transfer_i32(t, 26, &walk->span.x);
    df_transfer_i32(t, 30, &walk->span.y);
    df_transfer_i32(t, 34, &walk->span.z);
    df_transfer_i32(t, 38, &walk->length);
    DF_TRANSFER_STRING(t, 62, walk->destination);
    DF_TRANSFER_STRING(t, 78, walk->arguments[0]);
    DF_TRANSFER_STRING(t, 94, walk->arguments[1]);
    return route_handle != 0;
}

static void transfer_route(DfTransfer *t, DfWalk *walk) {
    df_transfer_next(t, 0);
    if (!t->file) {
        df_put_route(t->block, walk->route.items, walk->route.count);
        return;
    }
    DfWaypoint *points;
    int count = df_route_read(t->reader, &t->scratch, &points);
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&walk->route, points[i]);
}

static void transfer_slots(DfTransfer *t, DfTables *tables) {
    df_transfer_records(t, DF_LOOP_SLOTS, LOOP_RECORD);
    for (int i = 0; i < DF_LOOP_SLOTS; i++, t->record += LOOP_RECORD)
        transfer_loop(t, &tables->loops[i]);
    df_transfer_records(t, DF_CRICKET_SLOTS, CRICKET_RECORD);
    for (int i = 0; i < DF_CRICKET_SLOTS; i++, t->record += CRICKET_RECORD)
        transfer_cricket(t, &tables->crickets[i]);
    bool has_route[DF_WALK_SLOTS];
    df_transfer_records(t, DF_WALK_SLOTS, WALK_RECORD);
    for (int i = 0; i < DF_WALK_SLOTS; i++, t->record += WALK_RECORD)
        has_route[i] = transfer_walk(t, &tables->walks[i]);
    for (int i = 0; i < DF_WALK_SLOTS; i++)
        if (has_route[i])
            transfer_route(t, &tables->walks[i]);
}

static void transfer(DfTransfer *t, DfSaved *saved) {
    transfer_header(t, saved);
    transfer_engine(t, saved);
    for (DfMemberKind kind = DF_ACTOR; kind < DF_MEMBER_KINDS; kind++)
        transfer_members(t, kind, &saved->tables.members[kind], &saved->tables.troupes[kind]);
    transfer_banks(t, &saved->tables);
    transfer_globals(t, &saved->tables.globals);
    transfer_slots(t, &saved->tables);
    arena_free(&t->scratch);
}

bool df_saved_read(Source *source, DfSaved *out, Fault *fault) {
    DfTransfer t = {.saved = out, .file = df_file_open(source, fault), .fault = fault};
    if (t.file)
        transfer(&t, out);
    df_file_release(t.file);
    return !fault->failed;
}

void df_saved_write(DfSaved *saved, Buffer *out) {
    Fault unused = {0};
    DfTransfer t = {.saved = saved, .fault = &unused};
    transfer(&t, saved);
    df_writer_finish(&t.writer, "RTDODFRT", out);
}

void df_saved_free(DfSaved *saved) {
    ARRAY_FREE(&saved->files);
    df_tables_free(&saved->tables);
}
