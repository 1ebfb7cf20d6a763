/* Which vector instructions may be used. OLDHAUNT_CPU=plain, sse2 or avx2 lowers the level. Ask once when a decoder is
 * opened, not in a loop. */
#pragma once

typedef enum { CPU_PLAIN, CPU_SSE2, CPU_AVX2 } CpuLevel;

CpuLevel cpu_level(void);
