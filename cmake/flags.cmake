# How everything is compiled.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_FLAGS_DEBUG "-Og -g1")

# Fused multiply-adds would make Lua's numbers and the demos' art differ between processors.
add_compile_options("$<$<COMPILE_LANGUAGE:C>:-ffp-contract=off;-fno-math-errno>")

if(WIN32)
    # The system's printf lacks %zu and writes exponents its own way. The compiler cannot align the stack for AVX there.
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wa,-muse-unaligned-vector-move>)
endif()

if(OLDHAUNT_SANITIZE OR OLDHAUNT_FUZZ)
    add_compile_definitions(OLDHAUNT_SANITIZED)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(OLDHAUNT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Watching comparisons is how libFuzzer finds a format's magic numbers. In a game's rules it only takes half the time.
function(fuzz_without_comparisons target)
    if(OLDHAUNT_FUZZ)
        target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
    endif()
endfunction()

# What our own code adds to that, and other people's code does not get.
add_library(oldhaunt-flags INTERFACE)
target_include_directories(oldhaunt-flags INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(oldhaunt-flags INTERFACE -Wall -Wextra -Wshadow -Wvla $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes>
    -Wno-missing-field-initializers $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)

# Later compilers refuse these too, and the tests and benchmarks have no other type check.
target_compile_options(oldhaunt-flags INTERFACE
    "$<$<COMPILE_LANGUAGE:C>:-Werror=incompatible-pointer-types;-Werror=implicit-function-declaration;-Werror=int-conversion>")

# MinGW's own isfinite and isnan trip -Wconversion.
add_library(oldhaunt-source-flags INTERFACE)
target_link_libraries(oldhaunt-source-flags INTERFACE oldhaunt-flags)
target_compile_options(oldhaunt-source-flags INTERFACE $<$<NOT:$<BOOL:${WIN32}>>:-Wconversion>
    $<$<BOOL:${OLDHAUNT_STRICT}>:-Werror>)

# Every .c file under a folder, so that a new file needs no edit here.
function(sources_under variable folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.c)
    set(${variable} ${files} PARENT_SCOPE)
endfunction()
