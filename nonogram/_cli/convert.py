"""`nonogram convert`: the same puzzle in another format."""

import sys
from argparse import ArgumentParser, Namespace

from nonogram._cli.sources import SOURCE_HELP, Refusals, read_one, source_name
from nonogram._formats.writing import FORMATS, convert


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
        text, warnings = convert(read_one(arguments.source, arguments.encoding), arguments.to)
        print(text, end="")
        for warning in warnings:
            print(f"nonogram: {source_name(arguments.source)}: {warning}", file=sys.stderr)
    return refusals.status
