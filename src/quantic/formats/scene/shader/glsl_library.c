/* What some opcodes need and GLSL 3.3 lacks. */
#include "quantic/formats/scene/shader/glsl.h"

#include <string.h>

static const struct {
    const char *type, *name, *parameter, *body;
} functions[] = {
    {"vec4", "rsx_log", "float x", "float e = floor(log2(x));\n    return vec4(e, x / exp2(e), log2(x), 1.0);"},
    {"vec4", "rsx_lit", "vec4 v",
     "float shine = pow(max(v.y, 1e-30), clamp(v.w, -128.0, 128.0));\n"
     "    return vec4(1.0, max(v.x, 0.0), v.x > 0.0 ? shine : 0.0, 1.0);"},
    {"vec4", "rsx_pack_bytes", "vec4 v",
     "ivec4 n = (ivec4(v) & 255) << ivec4(0, 8, 16, 24);\n    return vec4(intBitsToFloat(n.x | n.y | n.z | n.w));"},
    {"vec4", "rsx_unpack_bytes", "float x", "return vec4(ivec4(floatBitsToInt(x)) >> ivec4(0, 8, 16, 24) & 255);"},
    {"vec4", "rsx_pack_shorts", "vec2 v", "return vec4(intBitsToFloat(int(v.x) | int(v.y) << 16));"},
    {"vec4", "rsx_unpack_shorts", "float x", "return vec4(ivec4(floatBitsToInt(x)) >> ivec4(0, 16, 0, 16) & 65535);"},
    {"ivec4", "rsx_pack_halves", "vec4 v",
     "vec4 size = min(abs(v), 65504.0);\n"
     "    ivec4 e = max((floatBitsToInt(size) >> 23) - 127, -14);\n"
     "    ivec4 steps = ivec4(round(size * intBitsToFloat(137 - e << 23)));\n"
     "    return (floatBitsToInt(v) >> 16 & 32768) + (e + 14) * 1024 + steps;"},
    {"vec4", "rsx_unpack_halves", "ivec4 words",
     "ivec4 h = words >> ivec4(0, 16, 0, 16), e = h >> 10 & 31;\n"
     "    vec4 size = vec4((h & 1023) + min(e, 1) * 1024) * intBitsToFloat(max(e, 1) + 102 << 23);\n"
     "    return mix(size, -size, bvec4(h & 32768));"},
    {"vec2", "rsx_merge_halves", "vec2 words, ivec4 halves, ivec4 written",
     "ivec4 h = floatBitsToInt(words.xxyy) >> ivec4(0, 16, 0, 16) & 65535;\n"
     "    h += (halves - h) * written;\n"
     "    return intBitsToFloat(h.xz | h.yw << 16);"},
    {"vec4", "rsx_to_gamma", "vec4 v",
     "vec3 curved = 1.055 * pow(v.rgb, vec3(1.0 / 2.4)) - 0.055;\n"
     "    return vec4(mix(curved, v.rgb * 12.92, lessThan(v.rgb, vec3(0.0031308))), v.a);"},
    {"vec4", "rsx_from_gamma", "vec4 v",
     "vec3 curved = pow((v.rgb + 0.055) / 1.055, vec3(2.4));\n"
     "    return vec4(mix(curved, v.rgb / 12.92, lessThan(v.rgb, vec3(0.04045))), v.a);"},
};

void glsl_put_library(Buffer *out, const char *body) {
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (strstr(body, functions[i].name))
            buffer_format(out, "\n%s %s(%s) {\n    %s\n}\n", functions[i].type, functions[i].name,
                          functions[i].parameter, functions[i].body);
}
