/* libsquish's interface is C++. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

void squish_use_one_thread(void);
void squish_decode(unsigned char *rgba, int width, int height, const void *blocks, int is_dxt5);

#ifdef __cplusplus
}
#endif
