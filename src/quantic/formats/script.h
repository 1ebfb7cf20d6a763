/* The scripts in a communicator. The fields around them are not known, so a compiled script is found by its signature
 * and measured by reading it, and source text is the long run of text after a script chunk's tag. */
#pragma once
#include "quantic/formats/object.h"

typedef ARRAY(Bytes) QdScripts;

/* The scripts point into the object's bytes. The caller frees the array. */
bool qd_find_scripts(const QdObject *object, QdScripts *out, Fault *fault);
bool qd_holds_scripts(const QdObject *object);

const void *qd_read_own_script(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_script_bundle(Reader *r, QdObject *object, uint32_t version);

/* A communicator whose scripts are its children; a compiled script; Lua source. */
extern const Format qd_scripted_format, qd_lua_chunk_format, qd_lua_source_format;
