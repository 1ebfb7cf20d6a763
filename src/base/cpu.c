#include "base/cpu.h"

#include "base/text.h"

#include <stdlib.h>

static CpuLevel supported_level(void) {
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_cpu_supports("avx2"))
        return CPU_AVX2;
    if (__builtin_cpu_supports("sse2"))
        return CPU_SSE2;
#endif
    return CPU_PLAIN;
}

CpuLevel cpu_level(void) {
    static const char *const names[] = {[CPU_PLAIN] = "plain", [CPU_SSE2] = "sse2", [CPU_AVX2] = "avx2"};
    CpuLevel supported = supported_level();
    const char *wanted = getenv("OLDHAUNT_CPU");
    int forced = wanted ? text_find(wanted, names, COUNT_OF(names)) : -1;
    return forced >= 0 && forced < (int)supported ? (CpuLevel)forced : supported;
}
