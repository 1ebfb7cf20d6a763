#include "base/text.h"
#include "dreamfactory/formats/film.h"
#include "dreamfactory/formats/rows.h"
#include "dreamfactory/formats/saved.h"
#include "dreamfactory/formats/timeline.h"

#include <stdio.h>

static bool recognise_kind(Node *node, Bytes head, DfKind kind) {
    return df_file_recognise(head) && df_kind_of_name(node->entry.name) == kind;
}

/* With no telling name, the four bytes of magic are too few: the stated length must be right as well. */
static bool recognise_other(Node *node, Bytes head) {
    Fault ignored = {0};
    Source *source = df_file_recognise(head) ? node_source(node, &ignored) : NULL;
    DfFile *file = source ? df_file_open(source, &ignored) : NULL;
    bool is_whole = file && file->stated_size == source->size;
    df_file_release(file);
    return is_whole;
}

static bool open_file(Node *node, Fault *fault) {
    DfFileState *state = node->state = ARENA_NEW(&node->arena, DfFileState, 1);
    Source *source = node_source(node, fault);
    state->document = source ? df_document_open(source, df_kind_of_name(node->entry.name), fault) : NULL;
    if (!state->document)
        return false;
    Fault tables = {0};
    df_document_survey(state->document, &tables);
    if (df_file_check_length(state->document->file, &state->damage))
        state->damage = tables;
    return true;
}

static void close_file(Node *node) {
    DfFileState *state = node->state;
    df_document_close(state->document);
    df_frame_free(&state->frame);
    df_install_close(&state->install);
}

/* NULL, with the fault set, if its tables cannot be used. */
static const DfDocument *intact(Node *node, Fault *fault) {
    const DfFileState *state = node->state;
    if (state->damage.failed)
        fault_set(fault, "%s", state->damage.message);
    return state->damage.failed ? NULL : state->document;
}

static void add_container(Node *node, const DfDocument *document, int id, const DfSlot *slot) {
    const DfUse *use = &document->uses[id];
    const Format *format = df_container_format(use->role);
    char name[16];
    Buffer label = {0};
    snprintf(name, sizeof name, "%d", id);
    if (use->label)
        df_text_decode(&label, document->encoding, use->label);
    else if (use->guessed && document->version == DF_VERSION_TITANIC && document->kind != DF_KIND_OTHER)
        buffer_text(&label, "unreferenced");
    node_add_entry(node, (Entry){name, label.size ? buffer_string(&label) : NULL, slot->size, slot->offset,
                                 (uint32_t)id, format->kind, format->list != NULL});
    buffer_free(&label);
}

static bool list_containers(Node *node, Fault *fault) {
    const DfDocument *document = ((DfFileState *)node->state)->document;
    for (int id = 0; id < document->file->count && !fault->failed; id++) {
        const DfSlot *slot = df_file_slot(document->file, id, fault);
        if (slot)
            add_container(node, document, id, slot);
    }
    return !fault->failed;
}

static bool open_container(Node *node, Node *child, Fault *fault) {
    const DfDocument *document = ((DfFileState *)node->state)->document;
    child->format = df_container_format(document->uses[child->entry.id].role);
    child->stored = source_slice(document->file->source, child->entry.offset, child->entry.size, child->path, fault);
    return child->stored != NULL;
}

static Movie *open_film(Node *node, Fault *fault) {
    const DfDocument *document = intact(node, fault);
    return document ? df_film_open(node, document->file, &document->movie, fault) : NULL;
}

/* A version 1 bank has no container for its theme, so the bank itself gives it. */
static Sound *open_theme(Node *node, Fault *fault) {
    const DfDocument *document = intact(node, fault);
    return document ? df_theme_sound(document->file, &document->bank.theme, false, 0, fault) : NULL;
}

static void add_text_fact(Facts *facts, const char *name, DfEncoding encoding, const char *text) {
    Buffer decoded = {0};
    df_text_decode(&decoded, encoding, text);
    facts_text(facts, name, "%s", buffer_string(&decoded));
    buffer_free(&decoded);
}

static void add_kind_facts(const DfDocument *document, Facts *facts) {
    const char *name = NULL;
    if (document->kind == DF_KIND_MOVIE) {
        facts_number(facts, "segments", document->movie.segment_count);
    } else if (document->kind == DF_KIND_BANK) {
        name = document->bank.name;
        facts_number(facts, "sounds", document->bank.sounds.count);
    } else if (document->kind == DF_KIND_SET) {
        name = document->set.name;
        facts_number(facts, "scenes", document->set.scene_count);
    } else if (document->kind == DF_KIND_TROUPE) {
        name = document->troupe.name;
        facts_number(facts, "members", document->troupe.part_count);
    } else if (document->kind == DF_KIND_STAGE) {
        name = document->stage.name;
        facts_number(facts, "flats", document->stage.flat_count);
    } else if (document->kind == DF_KIND_PUPPET) {
        name = document->puppet.name;
        facts_number(facts, "lines", document->puppet.line_count);
    }
    if (name)
        add_text_fact(facts, "stored_name", document->encoding, name);
}

static bool file_facts(Node *node, Facts *facts, Fault *fault) {
    const DfFileState *state = node->state;
    const DfDocument *document = state->document;
    int free_numbers = 0;
    for (int id = 0; id < document->file->count; id++)
        free_numbers += !df_file_slot(document->file, id, fault);
    facts_number(facts, "version", document->version);
    facts_text(facts, "byte_order", "%s", document->file->big_endian ? "big-endian" : "little-endian");
    facts_text(facts, "type", "%.4s", document->file->type_codes);
    facts_text(facts, "creator", "%.4s", document->file->type_codes + 4);
    facts_number(facts, "containers", document->file->count);
    facts_number(facts, "free", free_numbers);
    if (state->damage.failed)
        facts_text(facts, "damage", "%s", state->damage.message);
    else if (document->version == DF_VERSION_TITANIC)
        add_kind_facts(document, facts);
    return !fault->failed;
}

static bool lint_file(Node *node, Lint *lint, Fault *fault) {
    const DfDocument *document = intact(node, fault);
    for (int id = 0; document && id < document->file->count; id++)
        if (document->uses[id].role != DF_ROLE_NONE && !df_file_slot(document->file, id, fault))
            lint_warn(lint, node->path, 0, "container %d is referred to but absent", id);
    return !fault->failed;
}

static bool puppet_text(Node *node, Buffer *out, Fault *fault) {
    const DfDocument *document = intact(node, fault);
    for (int i = 0; document && i < document->puppet.line_count; i++) {
        df_text_decode(out, document->encoding, document->puppet.lines[i].name);
        buffer_u8(out, '\t');
        df_text_decode(out, document->encoding, document->puppet.lines[i].text);
        buffer_u8(out, '\n');
    }
    return document != NULL;
}

static bool save_text(Node *node, Buffer *out, Fault *fault) {
    DfSaved *saved = NEW(DfSaved);
    Buffer text = {0};
    if (df_saved_read(((DfFileState *)node->state)->document->file->source, saved, fault)) {
        df_saved_print(saved, &text);
        df_text_decode(out, DF_ENCODING_GUESS, buffer_string(&text));
    }
    buffer_free(&text);
    df_saved_free(saved);
    free(saved);
    return !fault->failed;
}

#define FILE_FUNCTIONS                                                                                                 \
    .open = open_file, .close = close_file, .list = list_containers, .open_child = open_container,                     \
    .facts = file_facts, .lint = lint_file

#define FILE_ROW(row, file_kind, words, ...)                                                                           \
    static bool recognise_##row(Node *node, Bytes head) {                                                              \
        return recognise_kind(node, head, file_kind);                                                                  \
    }                                                                                                                  \
    static const Format row##_row = {"dreamfactory-" #row, "DreamFactory " words, .recognise = recognise_##row,        \
                                     FILE_FUNCTIONS, __VA_ARGS__};

FILE_ROW(boot, DF_KIND_BOOT, "boot file", .kind = KIND_ARCHIVE)
FILE_ROW(bank, DF_KIND_BANK, "sound bank", .kind = KIND_ARCHIVE, .sound = open_theme)
FILE_ROW(movie, DF_KIND_MOVIE, "movie", .kind = KIND_MOVIE, .movie = open_film)
FILE_ROW(set, DF_KIND_SET, "room", .kind = KIND_ARCHIVE)
FILE_ROW(troupe, DF_KIND_TROUPE, "cast or shop", .kind = KIND_ARCHIVE)
FILE_ROW(stage, DF_KIND_STAGE, "stage", .kind = KIND_ARCHIVE)
FILE_ROW(puppet, DF_KIND_PUPPET, "conversation", .kind = KIND_ARCHIVE, .text = puppet_text)
FILE_ROW(save, DF_KIND_SAVE, "saved game", .kind = KIND_ARCHIVE, .text = save_text)

static const Format other_row = {"dreamfactory", "DreamFactory file", KIND_ARCHIVE, .recognise = recognise_other,
                                 FILE_FUNCTIONS};

const Format *const df_formats[] = {&boot_row,  &bank_row,   &movie_row, &set_row,   &troupe_row,
                                    &stage_row, &puppet_row, &save_row,  &other_row, NULL};
