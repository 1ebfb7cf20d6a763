/* Sounds that stream from WAV files and from bare PCM, for any format that holds them. Each keeps its source alive. */
#pragma once
#include "asset/sound.h"
#include "codec/wav.h"

/* The source is a whole WAV file: PCM, floating point or Microsoft ADPCM. NULL on a fault, or for a NULL source. */
Sound *wav_sound_open(Source *source, Fault *fault);
/* The layout, such as wav_pcm_layout gives, must have a rate and channels that the caller has checked. */
Sound *wav_sound_of_layout(Source *source, const WavLayout *layout);
