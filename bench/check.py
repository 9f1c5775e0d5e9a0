#!/usr/bin/env python3
"""Times `arraycade check` from edit to passing verdict, beside `rustlings run if1`.

The two take turns, so that both meet the same machine. Both are release builds, and both have
been run once before the clock starts. Set RUSTLINGS to use a copy of 6.5.0 that is installed.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "target/release/arraycade"
ROUNDS = 3
IF1 = "fn bigger(a: i32, b: i32) -> i32 {"


def run(command, folder):
    return subprocess.run(command, cwd=folder, input="\n", text=True, capture_output=True, check=True).stdout


def timed(command, folder, edit=None):
    """Seconds until `command` succeeds, after a new comment is added to the file `edit`."""
    if edit:
        edit.write_text(edit.read_text() + f"// {time.time_ns()}\n")
    start = time.perf_counter()
    run(command, folder)
    return time.perf_counter() - start


def main(work):
    run(["cargo", "build", "--release", "--locked", "--target-dir", "target"], ROOT)
    rustlings = os.environ.get("RUSTLINGS")
    if not rustlings:
        run(["cargo", "install", "rustlings@6.5.0", "--locked", "--root", "target/rustlings"], ROOT)
        rustlings = ROOT / "target/rustlings/bin/rustlings"
    run([rustlings, "init"], work)
    theirs, if1 = work / "rustlings", work / "rustlings/exercises/03_if/if1.rs"
    if1.write_text(if1.read_text().replace(IF1, IF1 + "\n    if a > b { a } else { b }"))
    run([rustlings, "run", "if1"], theirs)

    ours = work / "course"
    run([PROGRAM, "init", ours], work)
    rows = [line.split() for line in run([PROGRAM, "exercises"], ours).splitlines()[:-1]]
    files = {row[0]: ours / row[-1] for row in rows}
    for step, file in files.items():
        file.write_text(run([PROGRAM, "solution", step], ours))
    first = timed([PROGRAM, "check", "1.1"], ours)

    peer, unchanged, steps = [], [], {}
    for step, file in files.items():
        times = []
        for _ in range(ROUNDS):
            times.append(timed([PROGRAM, "check", step], ours, file))
            peer.append(timed([rustlings, "run", "if1"], theirs, if1))
        steps[step] = median(times)
        unchanged.append(timed([PROGRAM, "check", step], ours))

    slowest = max(steps, key=steps.get)
    for step in sorted(steps, key=steps.__getitem__)[-5:]:
        print(f"{step}: {steps[step] / median(peer):.2f}")
    print("| From edit to verdict | Seconds | Against Rustlings |\n|---|--:|--:|")
    for name, seconds in [
        ("`rustlings run if1`", median(peer)),
        ("`check`, the median step", median(steps.values())),
        (f"`check`, the slowest step ({slowest})", steps[slowest]),
        ("`check`, an unchanged file", median(unchanged)),
        ("`check`, the first in a new folder", first),
    ]:
        print(f"| {name} | {seconds:.3f} | {seconds / median(peer):.2f} |")


with tempfile.TemporaryDirectory() as folder:
    main(Path(folder))
