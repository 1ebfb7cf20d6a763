#include "quantic/formats/formats.h"

#include "quantic/formats/archive/container.h"
#include "quantic/formats/archive/segs.h"
#include "quantic/formats/archive/set.h"
#include "quantic/formats/scene/shader/cgb.h"
#include "quantic/formats/scene/shader/phrases.h"
#include "quantic/formats/script.h"

const Format *const qd_formats[] = {
    &qd_segs_format,
    &qd_qzip_format,
    &qd_set_format,
    &qd_volume_format,
    &qd_names_format,
    &qd_container_format,
    &qd_lua_chunk_format,
    &qd_lua_source_format,
    &qd_phrases_format,
    &cgb_format,
    NULL,
};
