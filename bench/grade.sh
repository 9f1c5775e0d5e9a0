#!/usr/bin/env bash
# Times `grade` beside that of the first release, on a class in which no two files are equal.
#
#     bench/grade.sh [STUDENTS]          both programs, on the 28 steps that both have
#     bench/grade.sh STUDENTS STEPS      this one alone, on these steps: to see how it grows
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
students=${1:-30} steps=${2:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work/cache
cd "$root"

cargo build --quiet --locked --release
ours=$root/target/release/arraycade

# Half of the class writes the model answers, and half the plain ones of the tests. One file in six
# is a beginner's attempt. A constant of its own makes each file differ from all others.
"$ours" init "$work/course" >/dev/null
mkdir "$work/class"
for student in $(seq "$students"); do
    cp -r "$work/course" "$work/class/$student"
    turn=$student
    for file in exercises/ch[1-4]*/*.rs; do
        name=${file##*/} chapter=${file#*/}
        attempts=(tests/arraycade/attempts/"${name:2:1}.${name:4:1}"-*.rs)
        answers=("src/chapters/${chapter%/*}/${name:6}" "tests/arraycade/plain/$name")
        answer=${answers[student % 2]}
        if ((++turn % 6 == 0)) && [ -f "${attempts[0]}" ]; then
            answer=${attempts[student / 6 % ${#attempts[@]}]}
        fi
        { cat "$answer"; echo "const _: u32 = $student;"; } >"$work/class/$student/$file"
    done
done

measure() {
    /usr/bin/time -f "$1: %e s, %U + %S s of processor time, %M KiB" "${@:3}" >"$work/$2.csv"
}
measure "this one" first "$ours" grade ${steps:+--steps "$steps"} "$work"/class/*
measure "this one, again" second "$ours" grade ${steps:+--steps "$steps"} "$work"/class/*
cmp "$work/first.csv" "$work/second.csv"
[ -z "$steps" ] || exit 0

mkdir -p target/ab29f86
git archive ab29f86 | tar -x -C target/ab29f86
cargo build --quiet --locked --release --manifest-path target/ab29f86/Cargo.toml
measure ab29f86 released target/ab29f86/target/release/arraycade grade "$work"/class/*
echo "Cells that differ:"
paste -d '\n' <(cut -d, -f1-29 "$work/first.csv" | tr , '\n') <(tr , '\n' <"$work/released.csv") |
    awk 'NR % 2 { ours = $0; next } $0 != ours { print ours " here, " $0 " there" }' | sort | uniq -c
