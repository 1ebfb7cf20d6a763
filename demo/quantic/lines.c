/* The text of story/lines.tsv, where a bar turns a subtitle's page, and the speech that sound/timing.tsv describes. */
#include "base/text.h"
#include "quantic/formats/text/texts.h"
#include "quantic/partition_writer.h"
#include "quantic/story.h"

#include <string.h>

enum { FIELD_KEY, FIELD_VOICE, FIELD_ENGLISH, MOST_FIELDS = 8, MOST_LINES = 128 };
enum { TIMING_LOUDNESS = 1, TIMING_PAGES };

typedef struct {
    char *fields[MOST_FIELDS];
    size_t count;
} Row;

typedef struct {
    const char *words;
    uint8_t *loudness;
    size_t ticks;
} Face;

static Row next_row(char **rest) {
    Row row = {0};
    for (char *field = text_next_line(rest); field && *field && row.count < MOST_FIELDS;) {
        row.fields[row.count++] = field;
        field = strchr(field, '\t');
        if (field)
            *field++ = '\0';
    }
    return row;
}

static char *load_table(Arena *arena, const char *name) {
    return arena_text(arena, (const char *)demo_story_file(arena, "%s", name).data);
}

static const char *with_markup(Arena *arena, const char *text) {
    Buffer out = {0};
    buffer_text(&out, "{S}");
    for (const char *at = text; *at; at++)
        buffer_append(&out, *at == '|' ? "{B}" : at, *at == '|' ? 3 : 1);
    const char *result = arena_text(arena, buffer_string(&out));
    buffer_free(&out);
    return result;
}

static void add_face(Buffer *out, size_t second, const void *context) {
    const Face *face = context;
    demo_face_block(out, face->words, face->loudness, face->ticks, second);
}

static void add_speech(DemoArchive *archive, DemoLines *lines, uint32_t id, const Row *line, const Row *timing) {
    const char *digits = timing->fields[TIMING_LOUDNESS];
    Face face = {line->fields[FIELD_ENGLISH], ARENA_NEW(&lines->arena, uint8_t, strlen(digits)), strlen(digits)};
    for (size_t i = 0; i < face.ticks; i++)
        face.loudness[i] = (uint8_t)(digits[i] - '0');
    QdCueTime pages[MOST_FIELDS];
    size_t page_count = timing->count - TIMING_PAGES;
    for (size_t i = 0; i < page_count; i++)
        pages[i] = (QdCueTime){i ? pages[i - 1].end : 0, strtof(timing->fields[TIMING_PAGES + i], NULL) / 1000};
    char *file = arena_text(&lines->arena, line->fields[FIELD_KEY]);
    text_lower(file);
    Bytes mp3 = demo_story_file(&lines->arena, "sound/%s.mp3", file);
    demo_add_speech(archive, CONTAINER_BOOT,
                    &(DemoSpeech){id, line->fields[FIELD_KEY], mp3, {pages, page_count}, add_face, &face});
    ARRAY_PUSH(&lines->lengths, (DemoLineLength){line->fields[FIELD_KEY], (uint32_t)face.ticks});
}

DemoLines demo_add_lines(DemoArchive *archive) {
    DemoLines lines = {0};
    char *table = load_table(&lines.arena, "story/lines.tsv");
    char *timings = load_table(&lines.arena, "sound/timing.tsv");
    Row header = next_row(&table);
    QdLanguage languages[MOST_FIELDS];
    QdTexts texts = {5, true, languages, header.count - FIELD_ENGLISH};
    for (size_t i = 0; i < texts.count; i++)
        languages[i] =
            (QdLanguage){header.fields[FIELD_ENGLISH + i], .lines = ARENA_NEW(&lines.arena, QdLine, MOST_LINES)};
    DemoObject *container = demo_object(archive, CONTAINER_BOOT, (QdRef){QD_TYPE_LOCALIZATION, TEXTS_STORY}, "STORY");
    for (Row row; (row = next_row(&table)).count == header.count && languages[0].count < MOST_LINES;) {
        bool is_spoken = strcmp(row.fields[FIELD_VOICE], "-") != 0;
        QdRef voice = is_spoken ? (QdRef){QD_TYPE_SPEECH, (uint32_t)lines.lengths.count + 1} : (QdRef){0};
        if (is_spoken) {
            Row timing = next_row(&timings);
            add_speech(archive, &lines, voice.id, &row, &timing);
            demo_reference(container, voice);
        }
        const char *key = arena_text(&lines.arena, qd_hashed_key(row.fields[FIELD_KEY]).text);
        for (size_t i = 0; i < texts.count; i++) {
            const char *text = row.fields[FIELD_ENGLISH + i];
            languages[i].lines[languages[i].count++] =
                (QdLine){key, is_spoken ? with_markup(&lines.arena, text) : text,
                         is_spoken ? QD_LINE_SPOKEN : QD_LINE_LABEL, i ? (QdRef){0} : voice, 0};
        }
    }
    qd_write_texts(&texts, true, demo_chunk(container, "LOCALIZ_", texts.version));
    return lines;
}
