#!/usr/bin/env bash
# Times `spiral 3000` beside a C program, and measures the memory of `spiral 10000` in both.
# Needs a C compiler, hyperfine and GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --locked --target-dir target
cargo build --release --locked --target-dir target
cc -O2 -o target/spiral-peer bench/spiral.c
cmp <(target/release/arraycade spiral 3000) <(target/spiral-peer 3000)

for output in null pipe; do
    echo "Output to: $output"
    hyperfine --shell=none --warmup 2 --output "$output" 'target/release/arraycade spiral 3000' \
        'target/debug/arraycade spiral 3000' 'target/spiral-peer 3000'
done
for command in 'target/release/arraycade spiral' target/spiral-peer; do
    env time -f "$command 10000: %M kB at most, %e s" $command 10000 >/dev/null
done
