#!/usr/bin/env bash
# Builds bench/engine from two copies of the engine, the working one and a committed one, and runs it.
#
#   bench/engine.sh match [GAMES [MILLISECONDS [ROWS COLS K]]]   the working engine against the other
#   bench/engine.sh levels [GAMES]                               each level against the one below
#   bench/engine.sh tune [GAMES [NODES]]                         prints a new src/engine/player/weights.rs
#   bench/engine.sh lint                                         only runs clippy on it
#
# Set BASE to play against another commit than HEAD.
set -euo pipefail
cd "$(dirname "$0")/.."

copies=bench/engine/target/copies
rm -rf "$copies"
mkdir -p "$copies"
git archive "${BASE:-HEAD}:src/engine" --prefix base/ | tar -x -C "$copies"
cp -R src/boards src/chapters src/engine tests/engine/opening.rs "$copies"

# Both copies get a clock that counts processor time, so that a busy machine robs neither side.
perl -pi -e 's/crate::engine/crate::base/g' $(find "$copies/base" -name '*.rs')
for budget in "$copies"/{engine,base}/budget.rs; do
    perl -pi -e 's/^use std::time::\{Duration, Instant\};/use {cpu_time::ThreadTime as Instant, std::time::Duration};/' "$budget"
    grep -q ThreadTime "$budget" || { echo "error: found no clock to replace in $budget" >&2; exit 1; }
done

if [ "${1:-}" = lint ]; then
    exec cargo clippy --locked --manifest-path bench/engine/Cargo.toml -- -D warnings
fi
cargo run --quiet --release --locked --manifest-path bench/engine/Cargo.toml -- "$@"
