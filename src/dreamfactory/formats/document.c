#include "dreamfactory/formats/document.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "dreamfactory/formats/dust.h"
#include "dreamfactory/formats/guess.h"

#include <string.h>

static const struct {
    const char *extension;
    DfKind kind;
} extensions[] = {
    {"trk", DF_KIND_BANK},   {"sfx", DF_KIND_BANK},  {"11k", DF_KIND_BANK},   {"snd", DF_KIND_BANK},
    {"mov", DF_KIND_MOVIE},  {"set", DF_KIND_SET},   {"shp", DF_KIND_TROUPE}, {"cst", DF_KIND_TROUPE},
    {"prp", DF_KIND_TROUPE}, {"stg", DF_KIND_STAGE}, {"flt", DF_KIND_STAGE},  {"pup", DF_KIND_PUPPET},
    {"ti", DF_KIND_SAVE},
};

DfKind df_kind_of_name(const char *name) {
    if (text_same(path_name(name), "bootfile"))
        return DF_KIND_BOOT;
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (text_same(path_extension(name), extensions[i].extension))
            return extensions[i].kind;
    return DF_KIND_OTHER;
}

/* Saves have no version, and some editors leave it out. */
static int read_version(DfFile *file, DfKind kind, Fault *fault) {
    if (strstr(file->type_codes, "D5"))
        return DF_VERSION_REDJACK;
    Arena scratch = {0};
    Reader start = df_file_read_start(file, 0, 4, &scratch, fault);
    int version = start.size == 4 ? (int)(reader_u32(&start) >> 16) : 0;
    arena_free(&scratch);
    bool has_none = version == 0 || kind == DF_KIND_SAVE || (kind == DF_KIND_OTHER && version > DF_VERSION_REDJACK);
    return has_none ? DF_VERSION_TITANIC : version;
}

DfDocument *df_document_open(Source *source, DfKind kind, Fault *fault) {
    DfFile *file = df_file_open(source, fault);
    if (!file)
        return NULL;
    DfDocument *document = NEW(DfDocument);
    document->kind = kind;
    document->file = file;
    document->version = read_version(file, kind, fault);
    if (document->version == DF_VERSION_REDJACK)
        fault_in(fault, source->name, "DreamFactory version 5 (RedJack) is not supported");
    else if (document->version != DF_VERSION_TITANIC && document->version != DF_VERSION_DUST)
        fault_in(fault, source->name, "DreamFactory version %d is not supported", document->version);
    if (!fault->failed)
        return document;
    df_document_close(document);
    return NULL;
}

static void read_boot(DfParser *parser, DfBoot *boot) {
    Reader header = df_parser_header(parser, 0);
    df_claim(parser, DF_BOOT_SCRIPT, DF_ROLE_SCRIPT, "Boot Script");
    df_claim(parser, DF_POST_SCRIPT, DF_ROLE_SCRIPT, "Post Script");
    df_claim(parser, DF_SERVER_SCRIPT, DF_ROLE_SCRIPT, "Server Script");
    *boot = (DfBoot){df_i16_at(header, 0x14), df_i16_at(header, 0x16)};
    limit_movie_frame((uint16_t)boot->width, (uint16_t)boot->height, header.file, parser->fault);
}

static DfEncoding encoding_of_lines(const DfPuppet *puppet) {
    Buffer all = {0};
    for (int i = 0; i < puppet->line_count; i++)
        buffer_format(&all, "%s\n", puppet->lines[i].text);
    DfEncoding encoding = df_encoding_guess(buffer_string(&all));
    buffer_free(&all);
    return encoding;
}

/* Returns whether that kind differs too much in version 1 to be read as version 4's. */
static bool survey_dust(DfParser *parser, DfKind kind) {
    if (kind == DF_KIND_SET)
        df_dust_set_survey(parser);
    else if (kind == DF_KIND_STAGE)
        df_dust_stage_survey(parser);
    else if (kind == DF_KIND_PUPPET)
        df_dust_puppet_survey(parser);
    return kind == DF_KIND_SET || kind == DF_KIND_STAGE || kind == DF_KIND_PUPPET || kind == DF_KIND_BOOT;
}

static void read_tables(DfParser *parser, DfDocument *document) {
    switch (document->kind) {
    case DF_KIND_BOOT: read_boot(parser, &document->boot); break;
    case DF_KIND_BANK: df_bank_read(parser, &document->bank); break;
    case DF_KIND_MOVIE: df_movie_read(parser, &document->movie); break;
    case DF_KIND_SET: df_set_read(parser, &document->set); break;
    case DF_KIND_TROUPE: df_troupe_read(parser, &document->troupe); break;
    case DF_KIND_STAGE: df_stage_read(parser, &document->stage); break;
    case DF_KIND_PUPPET:
        df_puppet_read(parser, &document->puppet);
        document->encoding = encoding_of_lines(&document->puppet);
        break;
    default: break;
    }
}

bool df_document_read(DfDocument *document, Fault *fault) {
    DfParser parser = df_parser_begin(document->file, &document->arena, fault);
    parser.uses = document->uses;
    parser.version = document->version;
    if (document->version != DF_VERSION_DUST || !survey_dust(&parser, document->kind))
        read_tables(&parser, document);
    document->palette = parser.palette;
    return df_parser_end(&parser);
}

bool df_document_survey(DfDocument *document, Fault *fault) {
    document->uses = ARENA_NEW(&document->arena, DfUse, (size_t)document->file->count);
    bool sound = df_document_read(document, fault);
    if (document->kind != DF_KIND_SAVE)
        df_guess_roles(document->file, document->uses, document->palette);
    return sound;
}

void df_document_close(DfDocument *document) {
    if (!document)
        return;
    df_file_release(document->file);
    arena_free(&document->arena);
    free(document);
}
