#!/usr/bin/env python3
"""Draws docs/repl.svg from two real screens of the REPL. Needs tmux."""

import html
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "target/debug/arraycade"
TMUX = ["tmux", "-L", f"arraycade-picture-{os.getpid()}"]
ROWS, CELL, LINE, MARGIN = 25, 8.4, 17, 14
LEFT, RIGHT = 60, 80
COLOURS = {31: "#ff7b72", 32: "#7ee787", 33: "#e3b341", 34: "#79c0ff", 35: "#d2a8ff", 36: "#56d4dd"}


def run(*command):
    return subprocess.run(command, text=True, capture_output=True, check=True).stdout


def screen(course, width, keys):
    """Types `keys` at the prompt, and returns the window with its escape codes."""
    size = ["-x", str(width), "-y", str(ROWS)]
    run(*TMUX, "new", "-d", *size, "-c", course, "env", f"XDG_STATE_HOME={course}", PROGRAM)
    time.sleep(0.5)
    run(*TMUX, "send", "C-l")
    for key in keys:
        run(*TMUX, "send", key)
        time.sleep(5 if key == "Enter" else 0.5)
    window = run(*TMUX, "capture-pane", "-p", "-e")
    run(*TMUX, "kill-server")
    time.sleep(0.5)
    return window


def texts(window, left):
    """An SVG element for each word, placed on the terminal's grid."""
    colour, bold, faint = None, False, False
    for row, line in enumerate(window.splitlines()):
        col = 0
        for codes, text in re.findall(r"\x1b\[([\d;]*)m|([^\x1b]+)", line):
            for code in [] if text else map(int, (codes or "0").split(";")):
                colour = COLOURS.get(code, None if code in (0, 39) else colour)
                bold = code == 1 or (bold and code not in (0, 22))
                faint = code == 2 or (faint and code not in (0, 22))
            style = f'fill="{colour or ("#7d8590" if faint else "#e6edf3")}"' + ' font-weight="bold"' * bold
            for word in re.finditer(r"\S+", text):
                x, y = left + (col + word.start()) * CELL, MARGIN + (row + 0.8) * LINE
                yield f'<text x="{x:.1f}" y="{y:.1f}" {style}>{html.escape(word[0])}</text>'
            col += len(text)


with tempfile.TemporaryDirectory() as course:
    run("cargo", "build", "--manifest-path", ROOT / "Cargo.toml", "--target-dir", ROOT / "target")
    run(PROGRAM, "init", course)
    # The textbook's own mistake: a full board is called a draw before the winner is looked for.
    wrong = run(PROGRAM, "solution", "1.5").replace("(true, _, _)", "(true, _, false)")
    next(Path(course).glob("exercises/*/ex1_5_*.rs")).write_text(wrong)
    subprocess.run([PROGRAM, "check", "1.5"], cwd=course, capture_output=True)
    left = screen(course, LEFT, ["spiral 4", "Enter", "check 1.5", "Enter"])
    right = screen(course, RIGHT, ["trace 1.5", "Enter", "o", "o", "o", "o"])

middle = 2 * MARGIN + LEFT * CELL
width, height = middle + 2 * MARGIN + RIGHT * CELL, 2 * MARGIN + ROWS * LINE
(ROOT / "docs/repl.svg").write_text(
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height}" font-size="14"'
    ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">\n'
    '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>\n'
    f'<path d="M{middle:.0f} 0V{height}" stroke="#30363d"/>\n'
    + "\n".join([*texts(left, MARGIN), *texts(right, middle + MARGIN)])
    + "\n</svg>\n"
)
