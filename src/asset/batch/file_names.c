#include "asset/batch/file_names.h"

#include "asset/export/export.h"
#include "base/text.h"
#include "base/unicode.h"

#include <ctype.h>
#include <string.h>

/* Leaves room in 255 bytes for a number and an extension. */
enum { LONGEST_NAME = 220 };

/* Windows opens a device for these, whatever extension follows. */
static bool is_device_name(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$", "com?", "lpt?"};
    char stem[16];
    text_copy(stem, MIN(sizeof stem, strcspn(name, ".") + 1), name);
    const char *trimmed = text_trim(stem);
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        if (text_matches_glob(trimmed, devices[i]) && !(strchr(devices[i], '?') && isalpha((uint8_t)trimmed[3])))
            return true;
    return false;
}

static bool is_forbidden(uint32_t character, bool is_last) {
    enum { DELETE = 0x7F, LAST_CONTROL = 0x9F };
    if (character < ' ' || (character >= DELETE && character <= LAST_CONTROL) || character == UNICODE_REPLACEMENT)
        return true;
    return character < DELETE && strchr(is_last ? "<>:\"/\\|?*%. " : "<>:\"/\\|?*%", (int)character);
}

/* Appends one step of a path. */
static void file_name_make_safe(Buffer *out, const char *name) {
    Bytes text = utf8_bytes(name);
    size_t limit = out->size + LONGEST_NAME;
    for (size_t at = 0; at < text.size && out->size < limit;) {
        size_t start = at;
        uint32_t character = utf8_next(text, &at);
        bool is_last = at == text.size || out->size + 1 >= limit;
        bool is_escaped = is_forbidden(character, is_last) || (start == 0 && is_device_name(name));
        for (size_t i = start; i < at; i++)
            buffer_format(out, is_escaped ? "%%%02X" : "%c", text.data[i]);
    }
    if (text.size == 0)
        buffer_text(out, "%");
}

typedef struct {
    size_t parent, job;
    const char *name;
} Claim;

static int compare_places(const void *left, const void *right) {
    const Claim *a = left;
    const Claim *b = right;
    return a->parent != b->parent ? (a->parent > b->parent) - (a->parent < b->parent) : text_compare(a->name, b->name);
}

static int compare_claims(const void *left, const void *right) {
    const Claim *a = left;
    const Claim *b = right;
    int order = compare_places(a, b);
    return order ? order : (a->job > b->job) - (a->job < b->job);
}

/* As a folder "a.txt" would stand in the way of its neighbour "a" written as text. */
static bool blocks_a_neighbour(const Claim *claim, const Claim *claims, size_t count) {
    const char *extension = path_extension(claim->name);
    const Form *form = export_forms;
    while (form->name && !text_same(form->extension, extension))
        form++;
    if (!form->name)
        return false;
    char *stem = path_stem(claim->name);
    bool blocks =
        bsearch(&(Claim){.parent = claim->parent, .name = stem}, claims, count, sizeof *claims, compare_places);
    free(stem);
    return blocks;
}

/* A root that is a folder or a plain archive writes no file, so it claims no name. */
static size_t gather_claims(Batch *batch, Claim *claims) {
    Buffer name = {0};
    size_t count = 0;
    for (size_t i = 0; i < batch->jobs.count; i++) {
        const Job *job = &batch->jobs.items[i];
        size_t parent_length = job->parent > 0 ? strlen(batch->jobs.items[job->parent].path) + 1 : 0;
        buffer_truncate(&name, 0);
        file_name_make_safe(&name, job->path + parent_length);
        size_t parent = i == 0 && (job->kind == KIND_FOLDER || job->kind == KIND_ARCHIVE) ? SIZE_MAX : job->parent;
        claims[count++] = (Claim){parent, i, arena_text(&batch->arena, buffer_string(&name))};
    }
    buffer_free(&name);
    qsort(claims, count, sizeof *claims, compare_claims);
    return count;
}

const char *const *file_names_plan(Batch *batch) {
    const char **names = ARENA_NEW(&batch->arena, const char *, batch->jobs.count);
    Claim *claims = NEW_ARRAY(Claim, batch->jobs.count);
    size_t count = gather_claims(batch, claims);
    for (size_t i = 0, place = 1; i < count; i++) {
        const Claim *claim = &claims[i];
        const Job *job = &batch->jobs.items[claim->job];
        place = i > 0 && compare_places(claim - 1, claim) == 0 ? place + 1 : 1;
        bool is_folder = job->has_children || job->kind == KIND_FOLDER;
        bool needs_number = place > 1 || (is_folder && blocks_a_neighbour(claim, claims, count));
        names[claim->job] = needs_number ? arena_format(&batch->arena, "%s%%~%zu", claim->name, place) : claim->name;
    }
    free(claims);
    for (size_t i = 1; i < batch->jobs.count; i++)
        if (batch->jobs.items[i].parent > 0)
            names[i] = arena_format(&batch->arena, "%s/%s", names[batch->jobs.items[i].parent], names[i]);
    return names;
}
