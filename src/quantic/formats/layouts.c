/* The chunk table, and which Format each type of communicator has. */
#include "quantic/formats/layouts.h"

#include "quantic/formats/recording.h"
#include "quantic/formats/script.h"
#include "quantic/formats/sequence.h"
#include "quantic/formats/speech.h"
#include "quantic/formats/storyboard.h"
#include "quantic/formats/text/texts.h"

#include <string.h>

enum { REFERENCES_HEAVY_RAIN = 3, REFERENCES_OLD_DETROIT = 5 };

static const void *read_references(Reader *r, QdObject *object, uint32_t version) {
    size_t after_ref = version == REFERENCES_HEAVY_RAIN ? 9 : 1;
    uint32_t count = reader_u32(r);
    if (!reader_has(r, count, sizeof(QdRef) + after_ref))
        return NULL;
    QdRef *references = ARENA_NEW(object->arena, QdRef, count);
    for (uint32_t i = 0; i < count; i++) {
        references[i] = qd_read_ref(r);
        reader_skip(r, after_ref);
    }
    reader_skip(r, version == REFERENCES_OLD_DETROIT ? 4 : 0);
    object->references = references;
    object->reference_count = count;
    return references;
}

static const QdLayout story_layouts[] = {
    {"COM_CONT", 3, QD_LAYOUT_RETAIL, "references", read_references},
    {"COM_CONT", 4, QD_LAYOUT_RETAIL, "references", read_references},
    {"COM_CONT", 5, QD_LAYOUT_RETAIL, "references", read_references},
    {"COM_CONT", 6, QD_LAYOUT_RETAIL, "references", read_references, .has_two_sources = true},
    {"LOADCONT", 2, QD_LAYOUT_RETAIL, NULL, NULL, .has_two_sources = true},
    {"LOCALIZ_", 5, QD_LAYOUT_RETAIL, "texts", qd_read_texts},
    {"LOCALIZ_", 6, QD_LAYOUT_RETAIL, "texts", qd_read_texts, .has_two_sources = true},
    {"PARTITIO", 2, QD_LAYOUT_RETAIL, "partition", NULL, .has_two_sources = true},
    {"PARTOFFS", 2, QD_LAYOUT_RETAIL, "speech link", qd_read_speech_link},
    {"HEADER__", 4, QD_LAYOUT_RETAIL, "cue times", qd_read_speech_times},
    {"HEADER__", 6, QD_LAYOUT_RETAIL, "cue times", qd_read_speech_times},
    {"HEADER__", 8, QD_LAYOUT_RETAIL, NULL, qd_read_empty_header},
    {"TBOFFSET", 4, QD_LAYOUT_RETAIL, "block table", qd_read_speech_offsets},
    {"CSNDDATA", 0, QD_LAYOUT_RETAIL, "recording", qd_read_recording},
    {"SBCHK___", 1, QD_LAYOUT_RETAIL, NULL, qd_read_script_bundle},
    {"STORYBRD", 1, QD_LAYOUT_RETAIL, "storyboard", qd_read_storyboard},
    {"OH_TITLE", 1, QD_LAYOUT_OURS, "title", qd_read_title},
    {"OH_RULES", 1, QD_LAYOUT_OURS, "story rules", qd_read_story_rules},
    {"OH_SCRPT", 1, QD_LAYOUT_OURS, NULL, qd_read_own_script},
    {"OH_SEQNC", 1, QD_LAYOUT_OURS, "sequence", qd_read_sequence},
    {"OH_SOUND", 1, QD_LAYOUT_OURS, "sound loop", qd_read_sound_loop},
    {0},
};

static const Format *choose_speech(const QdObject *object) {
    if (qd_is_recorded(object))
        return qd_recording_format(object);
    return qd_object_data(object, "partition") ? &qd_speech_format : NULL;
}

static const Format *choose_music(const QdObject *object) {
    return qd_music_is_known(object) ? &qd_music_format : &qd_unknown_music_format;
}

static const QdTypeFormat story_type_formats[] = {
    {QD_TYPE_LOCALIZATION, &qd_texts_format, "texts"},
    {QD_TYPE_SPEECH, &qd_speech_format, NULL, choose_speech},
    {QD_TYPE_RECORDING, &qd_heard_recording_format, "recording", qd_recording_format},
    {QD_TYPE_SOUND_DATA, &qd_music_format, "partition", choose_music},
    {QD_TYPE_STORYBOARD, &qd_storyboard_format, NULL},
    {QD_TYPE_SEQUENCE, &qd_sequence_format, "sequence"},
    {0},
};

static const Format plain_format = {
    .name = "communicator", .title = "Communicator", .kind = KIND_DATA, QD_OBJECT_FORMAT};

const QdLayout *qd_layout_find(const char *tag, uint32_t version) {
    const QdLayout *const tables[] = {story_layouts, qd_scene_layouts};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const QdLayout *row = tables[i]; row->tag; row++)
            if ((row->version == version || row->version == QD_ANY_VERSION) && strcmp(row->tag, tag) == 0)
                return row;
    return NULL;
}

static const QdTypeFormat *type_row(uint32_t type) {
    const QdTypeFormat *const tables[] = {story_type_formats, qd_scene_type_formats};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const QdTypeFormat *row = tables[i]; row->format; row++)
            if (row->type == type)
                return row;
    return NULL;
}

static bool usually_has_scripts(uint32_t type) {
    return type == QD_TYPE_GAME_MANAGER || type == QD_TYPE_SCRIPT_COLLECTION || type == QD_TYPE_SCENE ||
           type == QD_TYPE_AREA || type == QD_TYPE_CHARACTER;
}

/* Sounds and texts are taken for what their type says, so that listing a hundred thousand reads none. */
Kind qd_kind_of_type(uint32_t type) {
    const QdTypeFormat *row = type_row(type);
    if (usually_has_scripts(type) || (row && (row->format->kind == KIND_MODEL || row->format->kind == KIND_PICTURE)))
        return KIND_UNKNOWN;
    return row ? row->format->kind : KIND_DATA;
}

/* A damaged object keeps its type's Format, and opening it tells of the damage. */
static bool lacks_layout(QdObject *object, const char *needs) {
    Fault damaged = {0};
    return needs && qd_object_open(object->node, &damaged) && !qd_object_data(object, needs);
}

const Format *qd_format_of_object(QdObject *object) {
    const QdTypeFormat *row = type_row(object->ref.type);
    bool may_have_scripts = usually_has_scripts(object->ref.type) || (!row && object->is_member);
    if (may_have_scripts && qd_holds_scripts(object))
        return &qd_scripted_format;
    if (!row || lacks_layout(object, row->needs))
        return &plain_format;
    if (row->choose && qd_object_open(object->node, &(Fault){0})) {
        const Format *chosen = row->choose(object);
        return chosen ? chosen : &plain_format;
    }
    return row->format;
}
