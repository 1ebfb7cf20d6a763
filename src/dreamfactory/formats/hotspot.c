#include "dreamfactory/formats/hotspot.h"

DfHotspots df_hotspots_read(DfParser *parser, DfTable table, size_t rect_at) {
    DfHotspots hotspots = {ARENA_NEW(parser->arena, DfHotspot, (size_t)table.count), table.count};
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        DfHotspot *hotspot = &hotspots.items[i];
        hotspot->rect = df_rect_field(record, rect_at);
        DF_STRING_AT(record, rect_at + 12, hotspot->name);
        hotspot->script = df_claim(parser, df_i32_at(record, rect_at + 8), DF_ROLE_SCRIPT, hotspot->name);
    }
    return hotspots;
}

const DfHotspot *df_hotspot_at(const DfHotspots *hotspots, DfPoint point) {
    for (int i = hotspots->count - 1; i >= 0; i--)
        if (df_rect_holds(hotspots->items[i].rect, point))
            return &hotspots->items[i];
    return NULL;
}
