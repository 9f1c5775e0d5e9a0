#!/usr/bin/env bash
# Times `grade` on a class in which no two files are equal.
#
#     bench/grade.sh [STUDENTS [STEPS]]      by default 30 students, on chapters 1 to 4
#
# Set PEER to another arraycade program, to time that one too and compare the marks.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
students=${1:-30} steps=${2:-1-4}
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
measure "this one" first "$ours" grade --steps "$steps" "$work"/class/*
measure "this one, again" second "$ours" grade --steps "$steps" "$work"/class/*
cmp "$work/first.csv" "$work/second.csv"
[ -n "${PEER:-}" ] || exit 0
measure "the peer" peer "$PEER" grade --steps "$steps" "$work"/class/*
diff "$work/first.csv" "$work/peer.csv" && echo "The marks are equal."
