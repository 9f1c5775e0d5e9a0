#!/usr/bin/env bash
# Times `arraycade solve` beside the `minimax` crate, as whole processes, and prints a Markdown
# table. Needs hyperfine. Set ARRAYCADE to time a program that is already built.
set -euo pipefail
export LC_ALL=C

ours=${ARRAYCADE:+$(realpath "$ARRAYCADE")}
cd "$(dirname "$0")/.."
if [ -z "$ours" ]; then
    cargo build --release --locked --target-dir target
    ours=target/release/arraycade
fi
cargo build --release --locked --manifest-path bench/solver/Cargo.toml --target-dir target/peer
peer=target/peer/release/peer

csv=$(mktemp)
trap 'rm -f "$csv"' EXIT

# The mean processor time of a command, in milliseconds, which a busy machine hardly changes.
# User and system time are fourth and third from the end of the row.
milliseconds() {
    hyperfine --shell=none --min-runs 3 --style none --export-csv "$csv" "$1" 2>/dev/null
    awk -F, 'NR == 2 { print ($(NF - 3) + $(NF - 2)) * 1000 }' "$csv"
}

# Stops the run unless the output $2 gives the value $1.
expect() {
    grep -qx "value: $1" <<<"$2" || { echo "error: expected a $1, but got: $2" >&2; exit 1; }
}

# One row: the shape, k, the known value, and "peer" if the peer finishes in a few seconds.
row() {
    local output nodes time peer_time="" ratio=""
    output=$("$ours" solve "$1" "$2" --time 60)
    expect "$3" "$output"
    nodes=$(sed -n 's/^nodes: \(.*\), time:.*/\1/p' <<<"$output")
    time=$(milliseconds "'$ours' solve $1 $2 --time 60")
    if [ "${4:-}" = peer ]; then
        expect "$3" "$("$peer" "$1" "$2")"
        peer_time=$(milliseconds "$peer $1 $2")
        ratio=$(awk "BEGIN { printf \"%.0f×\", $peer_time / $time }")
        peer_time=$(printf '%.0f' "$peer_time")
    fi
    printf '| %s %s | %s | %s | %.1f | %s | %s |\n' "$1" "$2" "$3" "$nodes" "$time" "$peer_time" "$ratio"
}

echo '| Board, k | Value | Nodes | Engine, ms | Peer, ms | Ratio |'
echo '|---|---|--:|--:|--:|--:|'
row 4x4 4 draw peer
row 5x4 4 draw peer
row 6x5 4 win peer
row 5x5 4 draw
row 7x6 5 draw
row 7x7 5 draw
row 8x4 4 draw
row 8x7 5 draw
row 9x4 4 win
