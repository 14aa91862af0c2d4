# What the packaging tests share. Each has a scratch directory of its own.
set -euo pipefail
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
jobs=-j$(nproc)

step() {
    echo "packaging: $*"
}

quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log"; return 1; }
}

# fails CAUSE COMMAND...: the command must fail, and say why.
fails() {
    local cause=$1
    shift
    if "$@" >"$scratch/log" 2>&1; then
        echo "this should have failed: $*"
        return 1
    fi
    grep -q "$cause" "$scratch/log" || { cat "$scratch/log"; return 1; }
}

# blocks LANGUAGE FILE: the fenced blocks of a Markdown file.
blocks() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/\`\`\`/d;p}" "$2"
}
