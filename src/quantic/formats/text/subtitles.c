#include "quantic/formats/text/subtitles.h"

#include <string.h>

typedef struct {
    Bytes text;
    size_t cue, last_cue; /* which of the voice's pairs of times it spans */
    bool has_time;
    QdCueTime time;
} Page;

typedef ARRAY(Page) Pages;

/* The length of the mark at `text`, or 0 if what is there is text. */
static size_t read_mark(const char *text, Page *page) {
    size_t length = *text == '{' ? strcspn(text + 1, "{} ") + 2 : 0;
    if (length == 0 || text[length - 1] != '}' || (length > 3 && text[1] != '*'))
        return 0;
    if (strncmp(text, "{*TC:", 5) == 0) {
        char *end = NULL;
        page->time.start = (float)strtoul(text + 5, &end, 10) / 1000;
        page->time.end = (float)strtoul(end + 1, NULL, 10) / 1000;
        page->has_time = true;
    } else if (text[1] == '*') {
        char *end = NULL;
        size_t first = strtoul(text + 2, &end, 10);
        size_t last = *end == '-' ? strtoul(end + 1, NULL, 10) : first;
        page->cue = MAX(first, 1) - 1;
        page->last_cue = MAX(last, page->cue + 1) - 1;
    }
    return length;
}

static size_t text_length(const char *text) {
    Page unused;
    size_t length = 0;
    while (text[length] && !read_mark(text + length, &unused))
        length++;
    return length;
}

static void split_pages(const char *text, Pages *pages) {
    Page page = {0};
    while (*text) {
        size_t mark = read_mark(text, &page);
        page.text = (Bytes){(const uint8_t *)text, mark ? 0 : text_length(text)};
        text += mark + page.text.size;
        if (page.text.size) {
            ARRAY_PUSH(pages, page);
            page = (Page){.cue = page.last_cue + 1, .last_cue = page.last_cue + 1};
        }
    }
}

static bool give_voice_times(Pages *pages, const QdCueTimes *times) {
    ARRAY_EACH (Page, page, pages) {
        if (!page->has_time && page->cue >= times->count)
            return false;
        if (page->has_time)
            continue;
        page->time =
            (QdCueTime){times->times[page->cue].start, times->times[MIN(page->last_cue, times->count - 1)].end};
        /* A translation may have fewer pages than the voice has times. */
        if (page == pages->items + pages->count - 1)
            page->time.end = MAX(page->time.end, times->times[times->count - 1].end);
    }
    return true;
}

static void share_time(Pages *pages, float start, float end) {
    size_t total = 0;
    ARRAY_EACH (const Page, page, pages)
        total += page->text.size;
    size_t before = 0;
    ARRAY_EACH (Page, page, pages) {
        QdCueTime share = {start + (end - start) * (float)before / (float)total, 0};
        before += page->text.size;
        share.end = start + (end - start) * (float)before / (float)total;
        if (!page->has_time)
            page->time = share;
    }
}

void qd_subtitle_at(const char *text, const QdCueTimes *times, float seconds, float length, Buffer *out) {
    Pages pages = {0};
    split_pages(text, &pages);
    if (!give_voice_times(&pages, times))
        share_time(&pages, times->count ? times->times[0].start : 0, length);
    ARRAY_EACH (const Page, page, &pages) {
        if (seconds >= page->time.start && seconds < page->time.end) {
            buffer_append(out, page->text.data, page->text.size);
            break;
        }
    }
    ARRAY_FREE(&pages);
}

void qd_subtitle_plain(const char *text, Buffer *out) {
    Pages pages = {0};
    split_pages(text, &pages);
    ARRAY_EACH (const Page, page, &pages) {
        if (page > pages.items)
            buffer_u8(out, ' ');
        buffer_append(out, page->text.data, page->text.size);
    }
    ARRAY_FREE(&pages);
}
