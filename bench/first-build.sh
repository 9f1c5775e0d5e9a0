#!/usr/bin/env bash
# Times a learner's first `cargo run` and `cargo test` in a fresh clone, beside those of BASE,
# which is the commit to compare with. The two take turns, so that both meet the same machine.
# The crates are downloaded before the clock starts.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
base=${1:?usage: bench/first-build.sh BASE [ROUNDS]}
head=$(git -C "$root" rev-parse --short HEAD)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for _ in $(seq "${2:-3}"); do
    for commit in "$base" "$head"; do
        cd "$work"
        rm -rf clone
        git clone --quiet "$root" clone
        cd clone
        git checkout --quiet "$commit"
        cargo fetch --quiet --locked
        SECONDS=0
        cargo run --quiet -- spiral 1 >/dev/null
        running=$SECONDS
        cargo test --quiet >/dev/null
        echo "$commit: cargo run $running s, both $SECONDS s"
    done
done
