# The Debian and Ubuntu packages that each job needs. The other scripts source this.
# shellcheck shell=bash disable=SC2034

build_packages=(gcc libc6-dev cmake ninja-build pkg-config dpkg-dev ca-certificates libsdl2-dev libgl1 libgl1-mesa-dri
    libstb-dev fonts-dejavu-core zlib1g-dev libdeflate-dev libspng-dev libavformat-dev libavcodec-dev)
test_packages=(g++ python3-pytest python3-pil libegl1 libegl-mesa0 xvfb xauth xdotool ffmpeg xorriso zip fonts-vlgothic)
lint_packages=(git clang-format clang-tidy mypy)
fuzz_packages=(clang libclang-rt-dev)
peer_packages=(libsquish-dev libancient-dev)
bench_packages=("${peer_packages[@]}" valgrind scummvm)
windows_packages=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev)
release_packages=(git make g++ xz-utils patch file)
wine_packages=(wine wine64)

# Installs those that are missing, and says which. Elsewhere it leaves that to the person.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local missing=() as_root=() package
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# configure FOLDER [OPTION...] keeps whichever generator made the folder, and shows CMake's notices but not its chatter.
configure() {
    local folder=$1 generator=()
    shift
    if [ ! -f "$folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" "$@" >/dev/null
}

# build FOLDER [TARGET...] counts its steps on a terminal, and elsewhere prints only what the compiler says.
build() {
    local command=(cmake --build "$1" -j "$(nproc)")
    shift
    [ $# = 0 ] || command+=(--target "$@")
    if [ -t 2 ]; then
        "${command[@]}" >&2
    else
        "${command[@]}" | { grep -vE '^(\[ *[0-9]+[/%]|ninja: no work)' || true; } >&2
    fi
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
