/* WAV files: a writer of 16-bit PCM that streams to any sink, and the parsing of what others wrote. */
#pragma once
#include "base/sink.h"
#include "base/source.h"

typedef struct {
    Sink *sink;
    int rate, channels;
    uint64_t header_at;
    uint64_t promised, frames; /* what the header says, and what has been written */
} WavWriter;

/* `frames` is the length if it is known, else 0. Until it is known the header says "to the end of the file", which
 * also stands for sound of over 4 GiB. */
bool wav_begin(WavWriter *writer, Sink *sink, int rate, int channels, uint64_t frames, Fault *fault);
bool wav_write(WavWriter *writer, const int16_t *samples, size_t frames, Fault *fault);
/* Corrects the header's lengths, where the sink can be patched. */
bool wav_end(WavWriter *writer, Fault *fault);
/* Bare little-endian samples, whatever the machine's order. */
bool wav_write_samples(Sink *sink, const int16_t *samples, size_t count, Fault *fault);

typedef enum { WAV_PCM = 1, WAV_ADPCM = 2, WAV_FLOAT = 3 } WavCoding;

enum { WAV_MAX_CHANNELS = 8, WAV_MAX_RATE = 768000, WAV_MAX_PREDICTORS = 256, WAV_ADPCM_HEADER_SIZE = 7 };

/* How sound is stored, and where. A block is one frame of PCM, or the unit in which ADPCM restarts. */
typedef struct {
    WavCoding coding;
    int rate, channels, bits;
    size_t block_size, block_frames;
    uint64_t offset, size, frames;
    bool is_cut; /* the data chunk claims more than the file holds */
    size_t predictor_count;
    int16_t predictors[WAV_MAX_PREDICTORS][2];
} WavLayout;

bool wav_recognise(Bytes head);
/* A data chunk that claims more than the file holds is cut to fit, as every player does. */
bool wav_read_layout(Source *source, WavLayout *out, Fault *fault);
/* The layout of headerless PCM: 8 bits unsigned, or 16 and more signed little-endian. */
WavLayout wav_pcm_layout(int rate, int channels, int bits, uint64_t offset, uint64_t size);
/* How many frames one ADPCM block holds, and how many `size` bytes of any coding do. */
size_t wav_adpcm_frames(size_t block_size, int channels);
uint64_t wav_frames_in(const WavLayout *layout, uint64_t size);
/* Decodes whole blocks, of which the last may be short. False if an ADPCM block names no known predictor. */
bool wav_decode(const WavLayout *layout, Bytes blocks, int16_t *out);
