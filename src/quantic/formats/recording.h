/* Detroit's speech. A line's communicator refers to a recording, which holds a Wwise RIFF file. Its Vorbis needs
 * Wwise's codebooks, which we may not ship: they are read from a file in the game's folder, if the player has put it
 * there. */
#pragma once
#include "quantic/formats/object.h"

const void *qd_read_recording(Reader *r, QdObject *object, uint32_t version);

/* Whether the object is a recording, or a line that refers to one. */
bool qd_is_recorded(const QdObject *object);
/* These take either. */
Sound *qd_recording_sound(const QdObject *object, Fault *fault);
/* A sound if it can be decoded, and else data that says why not. */
const Format *qd_recording_format(const QdObject *object);

extern const Format qd_heard_recording_format;
