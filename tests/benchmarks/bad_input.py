"""What the worst files within the size limit cost: `python -m tests.benchmarks.bad_input`.

Each is one short piece repeated up to the limit, and is read in a process of its own.
"""

import resource
import time
from multiprocessing import get_context

from nonogram._errors import NonogramError
from nonogram._formats.limits import MAX_BYTES, MAX_TEXT_LINES
from nonogram._formats.reading import read

# (start, repeated piece)
FILES = [
    *(
        ("", piece)
        for piece in ("\n", " ", "1", "1 ", "1,", "#", "# ", "a", '"', "//", "1x1:", "ﷺ")
    ),
    *(("", piece) for piece in ("1\n", "1,1\n", "#.\n", "1x1:1/1\n", "$1\n", "#/play/1.", "?a/")),
    *(("rows\n", piece) for piece in ("1", "1 ", "1\n", "word\n", "ﷺ" * 20 + "\n", "====\n")),
    *(("width 1\nheight 1\n", piece) for piece in ("color a red\n", "goal ", "title &amp;")),
    *(("5 5\n", piece) for piece in ("1\n", "\n", "# a\n")),
    *(("[Dimensions]\n5\n5\n[Solution]\n", piece) for piece in ("1 ", "1\n")),
    *((": rows\n1\n: columns\n", piece) for piece in ("1\n", ":\n")),
    *(("<puzzleset>", piece) for piece in ("<a/>", "<a>", "&copy;", "&", "<![CDATA[", "<puzzle/>")),
    *(('{"rows":[', piece) for piece in ("[", "[],", "1,", "9", '"', '"\\\\')),
    *(("P1 5 5\n", piece) for piece in ("1", "#\n")),
    ("P1", " #"),
    ("P4 ", "#\n"),
    (",,1,1\n", "1,1\n"),
    ("1,1,1\n###\n", "1\n"),
    *(("rows = [[", piece) for piece in ("1,", "[1],", "/*")),
    ("?nonogram/250/250/", "z"),
]


def measure(start, piece):
    copies = (MAX_BYTES - 100) // len(piece.encode())
    if "\n" in piece:  # more lines than this are refused at once
        copies = min(copies, MAX_TEXT_LINES - 10)
    content = start.encode() + piece.encode() * copies
    began = time.process_time()
    try:
        outcome = f"{len(read(content))} puzzles"
    except NonogramError as error:
        outcome = error.code
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return time.process_time() - began, megabytes, outcome


def main():
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        results = pool.starmap(measure, FILES, chunksize=1)
    print("CPU s  peak MB  outcome          file")
    for (seconds, megabytes, outcome), file in sorted(zip(results, FILES, strict=True)):
        print(f"{seconds:5.2f} {megabytes:8}  {outcome:16} {''.join(file)[:40]!r}…")


if __name__ == "__main__":
    main()
