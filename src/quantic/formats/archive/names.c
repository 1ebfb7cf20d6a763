/* The names of a set's communicators, from the `.dbg` and `.pdbg` beside its index. */
#include "quantic/formats/archive/set.h"

#include "base/endian.h"
#include "base/log.h"

static const char *const extensions[QD_NAME_FILES] = {"dbg", "pdbg"};

/* The names are under half of the file, so they alone are kept, and each row then leads into the pool. */
static void pool_names(QdNames *names, Bytes file) {
    ARRAY_EACH (QdIndexRow, row, &names->index.rows) {
        const uint8_t *sized = file.data + row->name_at;
        row->name_at = (uint32_t)names->pool.size;
        buffer_append(&names->pool, sized + sizeof(uint32_t), load_u32be(sized));
        buffer_u8(&names->pool, 0);
    }
}

static void read_names(QdSet *set, QdNames *names, const char *extension) {
    Arena arena = {0};
    Node *node = node_sibling(set->node, arena_format(&arena, "%s.%s", set->stem, extension));
    Bytes file = {0};
    Fault fault = {0};
    if (node && node->stored && source_load(node->stored, 0, node->stored->size, &arena, &file, &fault))
        qd_index_read_names(file, node->path, &names->index, &fault);
    if (fault.failed)
        log_warning("%s; names from there on are left out", fault.message);
    pool_names(names, file);
    names->is_read = true;
    node_release(node);
    arena_free(&arena);
}

const char *qd_set_name(QdSet *set, QdRef ref) {
    for (size_t i = 0; set && i < QD_NAME_FILES; i++) {
        QdNames *names = &set->names[i];
        if (!names->is_read)
            read_names(set, names, extensions[i]);
        const QdIndexRow *row = qd_index_find(&names->index, ref);
        if (row && names->pool.data[row->name_at])
            return buffer_string(&names->pool) + row->name_at;
    }
    return NULL;
}

void qd_set_forget_names(QdSet *set) {
    for (size_t i = 0; i < QD_NAME_FILES; i++) {
        ARRAY_FREE(&set->names[i].index.rows);
        buffer_free(&set->names[i].pool);
    }
}
