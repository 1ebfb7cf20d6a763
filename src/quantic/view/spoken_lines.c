#include "quantic/view/spoken_lines.h"

#include "quantic/formats/archive/container.h"
#include "quantic/formats/text/subtitles.h"

#include <string.h>

/* Games repeat a text container in each zone that needs it. */
static bool is_first_sight(QdSpokenLines *lines, uint32_t id) {
    size_t at = lines->seen.count;
    while (at > 0 && lines->seen.items[at - 1] > id)
        at--;
    if (at > 0 && lines->seen.items[at - 1] == id)
        return false;
    ARRAY_ADD(&lines->seen);
    memmove(&lines->seen.items[at + 1], &lines->seen.items[at], (lines->seen.count - 1 - at) * sizeof id);
    lines->seen.items[at] = id;
    return true;
}

static Node *open_place(QdSpokenLines *lines, const QdPlace *place, Fault *fault) {
    if (!place->is_member)
        return qd_set_open_row(place->set, place->row, fault);
    if (lines->container_row != place->row) {
        node_release(lines->container);
        lines->container = qd_set_open_row(place->set, place->row, fault);
        lines->container_row = place->row;
    }
    return lines->container ? qd_container_open_member(lines->container, place->ref, fault) : NULL;
}

static void add_lines(QdSpokenLines *lines, QdStory *story, const QdObject *object) {
    const QdLanguage *language = qd_lines_language(&story->lines, object);
    Buffer text = {0};
    for (size_t i = 0; language && i < language->count; i++) {
        if (!(language->lines[i].flags & QD_LINE_SPOKEN) && qd_ref_is_none(language->lines[i].voice))
            continue;
        QdLine line = qd_lines_translate(&story->lines, object, &language->lines[i]);
        buffer_truncate(&text, 0);
        qd_subtitle_plain(line.text, &text);
        if (text.size > 0)
            ARRAY_PUSH(&lines->list, (QdSpokenLine){arena_text(&lines->arena, buffer_string(&text)),
                                                    arena_text(&lines->arena, line.key), line.voice});
    }
    buffer_free(&text);
}

bool qd_spoken_lines_gather(QdSpokenLines *lines, QdStory *story) {
    if (qd_locate_read_ahead(story->set))
        return true;
    if (!lines->has_places)
        qd_locate_all(story->set, QD_TYPE_LOCALIZATION, &lines->places);
    lines->has_places = true;
    if (lines->next_place == lines->places.count)
        return false;
    const QdPlace *place = &lines->places.items[lines->next_place++];
    Fault left_to_check = {0};
    Node *node = is_first_sight(lines, place->ref.id) ? open_place(lines, place, &left_to_check) : NULL;
    if (node)
        add_lines(lines, story, qd_object_of(node, &left_to_check));
    node_release(node);
    return true;
}

void qd_spoken_lines_free(QdSpokenLines *lines) {
    ARRAY_FREE(&lines->list);
    ARRAY_FREE(&lines->places);
    ARRAY_FREE(&lines->seen);
    node_release(lines->container);
    arena_free(&lines->arena);
}
