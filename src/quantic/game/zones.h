/* Which loading zones are in, and whose scripts have been run. The GameManager and its zones stay for the whole game;
 * the others go when their scene ends. */
#pragma once
#include "quantic/game/scene/stage.h"

typedef struct QdStory QdStory;

typedef struct {
    QdRef manager;  /* none in a game that has none */
    QdRefs lasting; /* the communicators with scripts that came with it, itself first */
    QdRefs loaded;  /* the scene's zones, and its own communicators */
    QdRefs run;     /* those whose scripts have run since the scene began */
} QdZones;

/* Finds the GameManager, and loads it and the zones that it refers to. */
void qd_zones_boot(QdStory *story);
void qd_zones_run_lasting_scripts(QdStory *story);

void qd_zones_load(QdStory *story, QdRef root);
void qd_zones_unload(QdStory *story, QdRef root);
void qd_zones_unload_scene(QdStory *story);
bool qd_zones_has(const QdStory *story, QdRef root);
/* Those of what has been loaded since the last call, in order of type and id. */
void qd_zones_run_scripts(QdStory *story);
void qd_zones_free(QdZones *zones);
