#include "app/engines.h"

extern const Engine keeper_engine, dreamfactory_engine, quantic_engine, movie_engine;
extern const Format *const asset_formats[];

const Engine *const *engines_all(void) {
    static const Engine *const engines[] = {
#ifdef WITH_KEEPER
        &keeper_engine,
#endif
#ifdef WITH_DREAMFACTORY
        &dreamfactory_engine,
#endif
#ifdef WITH_QUANTIC
        &quantic_engine,
#endif
        &movie_engine,        NULL,
    };
    return engines;
}

void engines_fill_catalog(Catalog *catalog) {
    for (const Engine *const *engine = engines_all(); *engine; engine++)
        catalog_add(catalog, (*engine)->formats);
    catalog_add(catalog, asset_formats);
    demos_add(catalog);
}
