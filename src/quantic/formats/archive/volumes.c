/* A set's volumes, and the entries' bytes in them. */
#include "quantic/formats/archive/set.h"

#include <inttypes.h>

enum { LARGEST_WINDOW = 128 << 10 };

static void open_volume(QdSet *set, QdVolume *volume, uint32_t number) {
    char *name = qd_volume_name(set->stem, number);
    Node *file = node_sibling(set->node, name);
    volume->name = arena_text(&set->node->arena, name);
    volume->source = file && file->stored ? source_retain(file->stored) : NULL;
    node_release(file);
    free(name);
}

Source *qd_set_volume(QdSet *set, uint32_t number, Fault *fault) {
    QdVolume *volume = &set->volumes[number];
    if (!volume->name)
        open_volume(set, volume, number);
    if (!volume->source)
        fault_in(fault, set->node->path, "its volume %s is missing", volume->name);
    return volume->source;
}

void qd_set_close_volumes(QdSet *set) {
    for (size_t i = 0; i < QD_VOLUME_COUNT; i++)
        source_release(set->volumes[i].source);
    free(set->window.bytes);
}

/* The window grows while entries are read in the order that they lie in. */
static bool move_window(QdWindow *window, Source *volume, const QdIndexRow *row, Fault *fault) {
    bool goes_on = window->volume == volume && row->offset - window->offset <= window->size + QD_ENTRY_ALIGNMENT;
    size_t ahead = goes_on ? MIN(2 * window->size + QD_ENTRY_ALIGNMENT, LARGEST_WINDOW) : 0;
    if (!window->bytes)
        window->bytes = memory_resize(NULL, LARGEST_WINDOW, 1);
    window->offset = row->offset;
    window->size = (size_t)MIN(MAX(ahead, row->size), volume->size - row->offset);
    window->volume = source_read(volume, row->offset, window->bytes, window->size, fault) ? volume : NULL;
    return window->volume != NULL;
}

/* Recognising an entry takes many small reads, which for a small one are better made in memory. */
static Source *read_small_entry(QdWindow *window, Source *volume, const QdIndexRow *row, const char *path,
                                Fault *fault) {
    bool is_inside = window->volume == volume && row->offset >= window->offset &&
                     row->offset - window->offset + row->size <= window->size;
    if (!is_inside && !move_window(window, volume, row, fault))
        return NULL;
    Buffer bytes = {0};
    buffer_append(&bytes, window->bytes + (row->offset - window->offset), row->size);
    return source_of_buffer(&bytes, path);
}

Source *qd_set_entry_bytes(QdSet *set, const QdIndexRow *row, const char *path, Fault *fault) {
    Source *volume = qd_set_volume(set, row->volume, fault);
    uint64_t end = (uint64_t)row->offset + row->size;
    if (volume && end > volume->size)
        fault_in(fault, volume->name, "the volume is cut short: it has %" PRIu64 " bytes, and %s ends at %" PRIu64,
                 volume->size, qd_ref_name(row->ref).text, end);
    else if (row->tail > row->size)
        fault_in(fault, path, "the index gives it a tail longer than itself");
    if (!volume || fault->failed)
        return NULL;
    return row->size <= QD_ENTRY_ALIGNMENT ? read_small_entry(&set->window, volume, row, path, fault)
                                           : source_slice(volume, row->offset, row->size, path, fault);
}
