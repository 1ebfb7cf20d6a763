/* CGB programs, packed or not, and facial blocks. */
#include "fuzz/harness/fuzz.h"
#include "quantic/cast.h"
#include "quantic/formats/scene/face_curves.h"
#include "quantic/formats/scene/shader/cgb.h"
#include "quantic/formats/scene/shader/phrases.h"
#include "quantic/scene/assembler.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file((const Format *const[]){&qd_phrases_format, &cgb_format, NULL}, "program", (Bytes){data, size});
    QdFaceBlock face;
    qd_face_read((Bytes){data, size}, "face", &face, &(Fault){0});
    for (size_t i = 0; i < face.count; i++)
        for (int tick = 0; tick <= QD_FACE_TICKS; tick += 3)
            qd_face_weight(&face.curves[i], (float)tick);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    static const char *const programs[] = {
        "vertex\nname position 0\nname table 40\nconstant c1 {1 2 3 4}\nARL A0, v0\n"
        "MUL R0=C0, v0, c41[A0.x] & RCP R1.y, R0\n& CAL @4 if C0 >\nDP4 o0, R0, c1 end\nTXL R0, v0[A1.y], t1\n& RET",
        "fragment R0\nname gain @0\nMOV H1=C0, {1 2 3 4}\nIFE @20, @24 if C0 <\nLOOP @20, 2, 0, 1\nBRK\n"
        "TEX R0, v4[A0.x], t1 expand\nCAL @32\nKIL if C0 == end\nPK2 R0, H1\nRET",
    };
    Buffer plain = {0};
    Buffer packed = {0};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        plain.size = packed.size = 0;
        demo_assemble(programs[i], &plain);
        demo_pack_phrases(buffer_bytes(&plain), &packed);
        seeds_add(seeds, buffer_bytes(&plain));
        seeds_add(seeds, buffer_bytes(&packed));
    }
    plain.size = 0;
    demo_face_block(&plain, "Hello", (const uint8_t[]){0, 4, 9, 2, 7, 0}, 6, 0);
    seeds_add(seeds, buffer_bytes(&plain));
    buffer_free(&plain);
    buffer_free(&packed);
}
