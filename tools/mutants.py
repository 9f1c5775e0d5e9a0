#!/usr/bin/env python3
"""Judges every mutant of the model answers by the exercise checks alone. Needs cargo-mutants.

Run in the usual way, cargo-mutants would change the answer that a check compares with. So each
mutant is put in a course folder as a learner's file, and an unchanged program checks it.
Exits with 1 if the survivors are not exactly those explained in mutants.txt.
With a number, as in `tools/mutants.py 7`, it tries only that chapter.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "target/debug/arraycade"
CHAPTER: str = "".join(sys.argv[1:])


def run(command, folder=ROOT, **options):
    return subprocess.run(command, cwd=folder, text=True, capture_output=True, **options)


def main(course):
    run(["cargo", "build", "--target-dir", "target"], check=True)
    run([PROGRAM, "init", course], check=True)
    exercises = {
        f"src/chapters/{file.parent.name}/{file.stem.split('_', 2)[2]}.rs": file
        for file in course.glob(f"exercises/ch{CHAPTER}*/*.rs")
    }
    models = f"src/chapters/ch{CHAPTER}*/*"
    listing = run(["cargo", "mutants", "--list", "--json", "--file", models], check=True)

    counts, survivors = Counter(), Counter()
    for mutant in json.loads(listing.stdout):
        name = Path(mutant["file"]).stem
        if mutant["file"] not in exercises:
            counts["in code that is given, and not an exercise"] += 1
            continue
        patch = ["patch", "--output", exercises[mutant["file"]], mutant["file"]]
        run(patch, input=mutant["diff"], check=True)
        verdict = run([PROGRAM, "check", name], course)
        if verdict.returncode == 0:
            counts["survived"] += 1
            line = (ROOT / mutant["file"]).read_text().splitlines()[mutant["span"]["start"]["line"] - 1]
            survivors[f"{name}: {mutant['name'].split(': ', 1)[1]}: {line.strip()}"] += 1
        elif "does not compile" in verdict.stdout:
            counts["did not compile"] += 1
        elif re.search("See it yourself|cannot call|not started", verdict.stdout):
            counts["caught"] += 1
        else:
            sys.exit(f"no verdict on {mutant['name']}: {verdict.stderr}")

    notes = (ROOT / "tools/mutants.txt").read_text().splitlines()
    names = {Path(model).stem for model in exercises}
    explained = Counter(line for line in notes if line.split(":")[0] in names)
    print(*(f"{count} {what}" for what, count in counts.most_common()), sep="\n")
    print(*(f"not explained: {line}" for line in (survivors - explained).elements()), sep="\n")
    print(*(f"no longer survives: {line}" for line in (explained - survivors).elements()), sep="\n")
    return survivors != explained


with tempfile.TemporaryDirectory() as folder:
    sys.exit(main(Path(folder)))
