/* Everything in a Quantic Dream game is a communicator, named by a type and an id that is unique within the type. */
#pragma once
#include "base/reader.h"

typedef enum {
    QD_TYPE_CATALOG = 3,
    QD_TYPE_QUATERNION = 23,
    QD_TYPE_VECTOR = 25,
    QD_TYPE_DATA_CONTAINER = 29,
    QD_TYPE_AREA_CATALOG = 31,
    QD_TYPE_SCRIPT_COLLECTION = 63,
    QD_TYPE_TIMER = 1001,
    QD_TYPE_SOUND_DATA = 1010,
    QD_TYPE_LOCALIZATION = 1016,
    QD_TYPE_RECORDING = 1033,
    QD_TYPE_NODE = 2002,
    QD_TYPE_MESH = 2009,
    QD_TYPE_SKELETON = 2013,
    QD_TYPE_ANIM_DATA = 2033,
    QD_TYPE_SPOT_LIGHT = 2048,
    QD_TYPE_POINT_LIGHT = 2049,
    QD_TYPE_DIRECTIONAL_LIGHT = 2050,
    QD_TYPE_MESH_DATA = 2130,
    QD_TYPE_MATERIAL = 2133,
    QD_TYPE_TEXTURE = 2137,
    QD_TYPE_NODE_ARRAY = 2138,
    QD_TYPE_LOADING_ZONE = 2153,
    QD_TYPE_HEMISPHERE_LIGHT = 2162,
    QD_TYPE_PROJECTOR_LIGHT = 2178,
    QD_TYPE_ENTITY_CATALOG = 2207,
    QD_TYPE_AREA = 4000,
    QD_TYPE_CHARACTER = 4006,
    QD_TYPE_SCENE = 4011,
    QD_TYPE_SHOT = 4028,
    QD_TYPE_ADDRESS = 4072,
    QD_TYPE_SCRIPT_TIMER = 4077,
    QD_TYPE_SPEECH = 4091,
    QD_TYPE_SPEECH_OFFSETS = 4092,
    QD_TYPE_SOUND_CONTROLLER = 4196,
    QD_TYPE_GAME_MANAGER = 4216,
    QD_TYPE_STORYBOARD = 4222,
    QD_TYPE_STORYBOARD_ELEMENT = 4223,
    QD_TYPE_VIDEO_CONTROLLER = 4267,
    QD_TYPE_SCRIPT_DELAY = 4268,
    QD_TYPE_MENU_CONTROLLER = 4273,
    QD_TYPE_SEQUENCE = 4288,
    QD_TYPE_SEQUENCE_CONTROLLER = 4290,
    QD_TYPE_STORYBOARD_SCENE = 4405,
    QD_TYPE_STORYBOARD_SCENE_ELEMENT = 4406,
} QdType;

/* All zero is none. */
typedef struct {
    uint32_t type, id;
} QdRef;

static inline bool qd_ref_same(QdRef a, QdRef b) {
    return a.type == b.type && a.id == b.id;
}
static inline bool qd_ref_is_none(QdRef ref) {
    return ref.type == 0 && ref.id == 0;
}
static inline uint64_t qd_ref_key(QdRef ref) {
    return (uint64_t)ref.type << 32 | ref.id;
}

QdRef qd_read_ref(Reader *r);
/* A u32 count of items that each take at least that many bytes; 0 after a fault. */
size_t qd_read_count(Reader *r, size_t smallest_item);
/* A u32 length and that many bytes. Empty after a fault. */
Bytes qd_read_sized(Reader *r);

typedef struct {
    char text[80];
} QdName;

/* "GAME_MANAGER", or the number where the type has no name of its own. */
QdName qd_type_name(uint32_t type);
/* "GAME_MANAGER/2" */
QdName qd_ref_name(QdRef ref);
/* Takes a name in any letter case, or a number. */
bool qd_type_from_name(const char *name, uint32_t *type);
