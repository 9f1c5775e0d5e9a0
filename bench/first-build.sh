#!/usr/bin/env bash
# Times a learner's first `cargo run` and `cargo test` in a fresh clone, beside those of BASE,
# which is the commit to compare with.
# The crates are downloaded before the clock starts.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for commit in "${1:?usage: bench/first-build.sh BASE}" "$(git -C "$root" rev-parse --short HEAD)"; do
    git clone --quiet "$root" "$work/$commit"
    cd "$work/$commit"
    git checkout --quiet "$commit"
    cargo fetch --quiet --locked
    SECONDS=0
    cargo run --quiet -- spiral 1 >/dev/null
    running=$SECONDS
    cargo test --quiet >/dev/null
    echo "$commit: cargo run $running s, both $SECONDS s"
done
