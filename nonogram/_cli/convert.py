"""`nonogram convert`: the same puzzle in another format."""

from argparse import ArgumentParser, Namespace

from nonogram._cli.sources import SOURCE_HELP, Refusals, read_one
from nonogram._formats.document import Document
from nonogram._formats.writing import FORMATS, write


def add_convert(parser: ArgumentParser) -> None:
    parser.set_defaults(run=_run_convert)
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument(
        "--to",
        metavar="FORMAT",
        required=True,
        type=str.lower,
        choices=FORMATS,
        help=", ".join(FORMATS),
    )


def _run_convert(arguments: Namespace) -> int:
    refusals = Refusals()
    with refusals.reporting(arguments.source):
        document = read_one(arguments.source)
        if arguments.to == "svg":  # a sheet to print must not give the answer away
            document = Document(document.puzzle)
        print(write(document, arguments.to), end="")
    return refusals.status
