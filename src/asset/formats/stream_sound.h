/* A sound that FFmpeg decodes. */
#pragma once
#include "asset/sound.h"
#include "codec/stream.h"

/* Keeps the source alive. NULL on a fault, or for a NULL source. */
Sound *stream_sound_open(Source *source, Container container, int number, Fault *fault);
