# What scripts/demo, scripts/test and scripts/lint share. They run from the top of the tree.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(build-essential autoconf automake libtool pkg-config libopenblas-dev)

# need PACKAGE...: installs those that a Debian system lacks. Elsewhere configure says what is missing.
need() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' ok installed' ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! sudo -n true 2>/dev/null; then
            echo "Some packages are missing. Run this, then try again:" >&2
            echo "    sudo apt-get update && sudo apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# One architecture builds much faster than all: this machine's, if it has a GPU.
architecture() {
    nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | tr -d . | sort -nu |
        grep -E '^[0-9]+$' | paste -sd, | grep . || echo 90
}

# prepare [CONFIGURE OPTION]...: configures $build, which LBLAS_BUILD names.
build=${LBLAS_BUILD:-build/default}
prepare() {
    [[ -x configure ]] || autoreconf --install 2>&1 | { grep -v -E 'installing|^libtoolize:' || true; }
    local source=$PWD
    mkdir -p "$build"
    (cd "$build" && "$source/configure" --quiet --with-cuda-arch="$(architecture)" "$@")
}

run_make() {
    make -s -j"$(nproc)" -C "$build" V=0 AM_V_CC=@ AM_V_CCLD=@ LIBTOOLFLAGS=--silent "$@"
}
