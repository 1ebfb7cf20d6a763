/* The demo games' archives, which the build makes and names. */
#include "app/engines.h"

#include "base/embed.h"

#ifdef KEEPER_DEMO
EMBED(keeper_demo, KEEPER_DEMO)
#endif
#ifdef DREAMFACTORY_DEMO
EMBED(dreamfactory_demo, DREAMFACTORY_DEMO)
#endif
#ifdef QUANTIC_DEMO
EMBED(quantic_demo, QUANTIC_DEMO)
#endif

void demos_add(Catalog *catalog) {
    (void)catalog;
#ifdef KEEPER_DEMO
    ARRAY_PUSH(&catalog->built_in, (BuiltInFile){"demo:keeper", keeper_demo()});
#endif
#ifdef DREAMFACTORY_DEMO
    ARRAY_PUSH(&catalog->built_in, (BuiltInFile){"demo:dreamfactory", dreamfactory_demo()});
#endif
#ifdef QUANTIC_DEMO
    ARRAY_PUSH(&catalog->built_in, (BuiltInFile){"demo:quantic", quantic_demo()});
#endif
}
