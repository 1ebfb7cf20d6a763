#include "dreamfactory/formats/saved_fields.h"

void df_transfer_next(DfTransfer *t, size_t size) {
    int id = t->next_container++;
    t->record = 0;
    if (!t->file) {
        t->block = df_writer_add(&t->writer, size, NULL);
        return;
    }
    if (!df_file_slot(t->file, id, t->fault))
        fault_in(t->fault, t->file->source->name, "not a whole saved game: container %d is missing", id);
    t->reader = df_file_read(t->file, id, &t->scratch, t->fault);
}

size_t df_transfer_records(DfTransfer *t, size_t count, size_t record_size) {
    df_transfer_next(t, count * record_size);
    return t->file ? t->reader.size / record_size : count;
}

void df_transfer_i16(DfTransfer *t, size_t offset, int *value) {
    if (t->file)
        *value = df_i16_at(t->reader, t->record + offset);
    else
        df_put_i16(t->block, t->record + offset, *value);
}

void df_transfer_i32(DfTransfer *t, size_t offset, int32_t *value) {
    if (t->file)
        *value = df_i32_at(t->reader, t->record + offset);
    else
        df_put_i32(t->block, t->record + offset, *value);
}

void df_transfer_flag(DfTransfer *t, size_t offset, bool *value) {
    int number = *value;
    df_transfer_i16(t, offset, &number);
    *value = number != 0;
}

void df_transfer_place(DfTransfer *t, size_t offset, DfPlace *place) {
    df_transfer_i16(t, offset, &place->x);
    df_transfer_i16(t, offset + 2, &place->y);
    df_transfer_i16(t, offset + 4, &place->z);
}

void df_transfer_string(DfTransfer *t, size_t offset, char *text, size_t size) {
    if (t->file)
        df_string_at(t->reader, t->record + offset, text, size);
    else
        df_put_string(t->block, t->record + offset, text, size);
}

void df_transfer_file(DfTransfer *t, size_t offset, int *file) {
    int32_t handle = t->file || *file == DF_NO_FILE ? 0 : (int32_t)t->saved->files.items[*file].handle;
    df_transfer_i32(t, offset, &handle);
    if (!t->file)
        return;
    *file = DF_NO_FILE;
    for (size_t i = 0; handle != 0 && i < t->saved->files.count && *file == DF_NO_FILE; i++)
        if (t->saved->files.items[i].handle == (uint32_t)handle)
            *file = (int)i;
}
