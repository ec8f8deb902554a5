"""The page's sources that are made from Python's. Git ignores them."""

from web.build.files import cached, names_and_contents, write_file
from web.build.paths import WEB, package_sources
from web.build.protocol import declarations

# The packages that neither proofs, grades nor hints reach.
_APART_FROM_PROOFS = {"_api", "_bridge", "_cli", "_create", "_formats", "_typos"}


def write_library_data() -> None:
    from web.build.library import write_library

    code = package_sources(leaving_out={*_APART_FROM_PROOFS, "_english"})
    sources = [*code, *(WEB / "library").glob("*.txt"), WEB / "build" / "library.py"]
    name = "library.json"
    made = cached("library", names_and_contents(sources), lambda to: write_library(to / name))
    write_file(WEB / "src" / "generated" / name, made[name])


def write_lesson_data() -> None:
    from web.build.lessons import write_lessons

    sources = [*package_sources(leaving_out=_APART_FROM_PROOFS), WEB / "build" / "lessons.py"]
    name = "lessons.json"
    made = cached("lessons", names_and_contents(sources), lambda to: write_lessons(to / name))
    write_file(WEB / "src" / "generated" / name, made[name])


def write_protocol_types() -> None:
    write_file(WEB / "src" / "solver" / "protocol.d.ts", declarations().encode())
