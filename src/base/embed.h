/* Builds a file into the program: EMBED(logo, "/path/logo.png") defines `static Bytes logo(void)`. The build must make
 * the source file depend on the embedded one. */
#pragma once
#include "base/common.h"

#ifdef _WIN32
#define EMBED_SECTION ".section .rdata,\"dr\"\n"
#else
#define EMBED_SECTION ".section .rodata\n"
#endif

/* clang-format off */
#define EMBED(name, path)                                                                                              \
    __asm__(EMBED_SECTION ".balign 16\n"                                                                               \
            ".global embedded_" #name "\n"                                                                             \
            ".global embedded_" #name "_end\n"                                                                         \
            "embedded_" #name ": .incbin \"" path "\"\n"                                                               \
            "embedded_" #name "_end: .byte 0\n"                                                                        \
            ".text\n");                                                                                                \
    extern const uint8_t embedded_##name[], embedded_##name##_end[];                                                   \
    static Bytes name(void) {                                                                                          \
        return (Bytes){embedded_##name, (size_t)((uintptr_t)embedded_##name##_end - (uintptr_t)embedded_##name)};      \
    }
/* clang-format on */
