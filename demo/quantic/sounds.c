/* The music and effects, from the MP3 files that scripts/record_quantic_demo.py makes. */
#include "quantic/partition_writer.h"
#include "quantic/story.h"

enum { RATE = 32000 };

static const struct {
    uint32_t id, loop_seconds;
    const char *name;
    const char *files[QD_MAX_STREAMS]; /* front, centre with bass, and rear */
} sounds[] = {
    {SOUND_STREET, 16, "STREET", {"theme-front", "theme-centre", "rain-outside"}},
    {SOUND_ROOM, 16, "ROOM", {"theme-front", "theme-centre", "rain-inside"}},
    {SOUND_KNOCK, 0, "KNOCK", {"knock"}},
    {SOUND_BELL, 0, "SHOP_BELL", {"shop-bell"}},
    {SOUND_RATCHET, 0, "RATCHET", {"ratchet"}},
    {SOUND_CHIME, 0, "CHIME", {"chime"}},
    {SOUND_TICKING, 2, "TICKING", {"ticking"}},
};

void demo_add_sounds(DemoArchive *archive) {
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(sounds); i++) {
        Bytes streams[QD_MAX_STREAMS];
        size_t count = 0;
        for (; count < QD_MAX_STREAMS && sounds[i].files[count]; count++)
            streams[count] = demo_story_file(&arena, "sound/%s.mp3", sounds[i].files[count]);
        demo_add_music(archive, sounds[i].id, sounds[i].name, streams, count,
                       (QdSoundLoop){RATE / 2, sounds[i].loop_seconds * RATE});
    }
    arena_free(&arena);
}
