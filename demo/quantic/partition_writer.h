/* Cuts MP3 streams into the one-second blocks of speech and music. */
#pragma once
#include "quantic/archive.h"
#include "quantic/formats/speech.h"

typedef struct {
    uint32_t id;
    const char *name;
    Bytes mp3;
    QdCueTimes times;
    /* Appends what travels with that second; may be NULL. */
    void (*add_face)(Buffer *out, size_t second, const void *context);
    const void *context;
} DemoSpeech;

/* The speech is an entry of its own, and its table of blocks goes into the container. */
void demo_add_speech(DemoArchive *archive, uint32_t container, const DemoSpeech *speech);
/* A loop of no frames is none. */
void demo_add_music(DemoArchive *archive, uint32_t id, const char *name, const Bytes *streams, size_t count,
                    QdSoundLoop loop);
