#include "asset/formats/sectors.h"

#include "base/memory.h"

#include <string.h>

enum { SYNC_SIZE = 12, MODE_AT = 15, HEADER_SIZE = 16, SUBHEADER_SIZE = 8, SECTORS_IN_A_READ = 32 };

typedef struct {
    Source source;
    Source *image;
    size_t sector_size;
    uint8_t *sectors;
} SectorSource;

bool sector_has_sync(Bytes head) {
    static const uint8_t sync[SYNC_SIZE] = {0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0};
    return head.size >= HEADER_SIZE && memcmp(head.data, sync, sizeof sync) == 0;
}

/* Each sector names its own mode. NULL if it is no data sector. */
static const uint8_t *data_of(const uint8_t *sector, size_t size) {
    if (size == SECTOR_MODE_2_SIZE)
        return sector + SUBHEADER_SIZE;
    if (!sector_has_sync((Bytes){sector, size}) || sector[MODE_AT] > 2)
        return NULL;
    return sector + HEADER_SIZE + (sector[MODE_AT] == 2 ? SUBHEADER_SIZE : 0);
}

static bool read_sectors(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    SectorSource *self = (SectorSource *)source;
    uint8_t *to = out;
    while (count > 0) {
        size_t skipped = (size_t)(offset % SECTOR_DATA_SIZE);
        size_t sectors = MIN((skipped + count - 1) / SECTOR_DATA_SIZE + 1, SECTORS_IN_A_READ);
        uint64_t start = offset / SECTOR_DATA_SIZE * self->sector_size;
        if (!source_read(self->image, start, self->sectors, sectors * self->sector_size, fault))
            return false;
        for (size_t i = 0; i < sectors; i++, skipped = 0) {
            const uint8_t *data = data_of(self->sectors + i * self->sector_size, self->sector_size);
            if (!data)
                return fault_at(fault, self->image->name, start + i * self->sector_size, "no data sector starts here");
            size_t part = MIN(count, SECTOR_DATA_SIZE - skipped);
            memcpy(to, data + skipped, part);
            to += part;
            offset += part;
            count -= part;
        }
    }
    return true;
}

static void close_sectors(Source *source) {
    SectorSource *self = (SectorSource *)source;
    source_release(self->image);
    free(self->sectors);
}

Source *sectors_open(Source *image, size_t sector_size) {
    static const SourceType type = {read_sectors, close_sectors};
    if (sector_size == SECTOR_DATA_SIZE)
        return source_retain(image);
    SectorSource *self = source_new(sizeof *self, &type, image->name, image->size / sector_size * SECTOR_DATA_SIZE);
    self->image = source_retain(image);
    self->sector_size = sector_size;
    self->sectors = memory_alloc(SECTORS_IN_A_READ, sector_size);
    return &self->source;
}
