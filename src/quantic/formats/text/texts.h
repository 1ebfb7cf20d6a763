/* A localisation container: the same lines in each language, with the speech that goes with them. */
#pragma once
#include "quantic/formats/object.h"

enum { QD_LINE_SPOKEN = 1, QD_LINE_LABEL = 2 };

typedef struct {
    const char *key;  /* a name; in Heavy Rain, the CRC-32 of one in eight hex digits */
    const char *text; /* UTF-8, with its markup */
    uint32_t flags;
    QdRef voice;
    uint32_t padding; /* zero characters that were stored after the text */
} QdLine;

typedef struct {
    const char *code; /* "ENG"; "" where there is none */
    QdLine *lines;
    size_t count;
    Bytes stored_voices; /* of the later games, whose table of voices is apart from the lines */
} QdLanguage;

typedef struct {
    uint32_t version;
    bool hashed_keys; /* Heavy Rain's form */
    QdLanguage *languages;
    size_t count;
} QdTexts;

/* By any name or code of the language. NULL when absent. */
const QdLanguage *qd_texts_language(const QdTexts *texts, const char *code);
/* English, or else the first with any lines; NULL when there is none. */
const QdLanguage *qd_texts_fallback(const QdTexts *texts);
/* By its key, or by a name that the key is the hash of. Accepts a NULL language. */
const QdLine *qd_language_line(const QdLanguage *language, const char *key);
QdName qd_hashed_key(const char *name);

const void *qd_read_texts(Reader *r, QdObject *object, uint32_t version);
/* Appends the body of a LOCALIZ_ chunk. */
void qd_write_texts(const QdTexts *texts, bool big_endian, Buffer *out);

extern const Format qd_texts_format;
