"""Puts the site together."""

from pathlib import Path

from web.build import bundles, generated, one_file, runtime
from web.build.files import Files, write_file
from web.build.hosted import ASSETS, hosted_site
from web.build.notices import notices


def build(destination: Path) -> None:
    generated.write_library_data()
    generated.write_lesson_data()
    generated.write_protocol_types()
    write_site(assemble(bundles.PAGE, runtime.solver_files()), destination)


def assemble(entry: Path, solver: Files) -> Files:
    app, worker = bundles.bundle(entry, split=True), bundles.solver_worker()
    licences = notices(app.packages, runtime.micropip_wheel())
    single = one_file.one_file_copy(bundles.bundle(entry), worker, solver, licences)
    return {one_file.NAME: single, **hosted_site(app, worker, solver, licences)}


def write_site(site: Files, destination: Path) -> None:
    """Removes earlier builds' assets, and nothing else that is in the folder."""
    for name, content in site.items():
        write_file(destination / name, content)
    for path in sorted((destination / ASSETS).rglob("*"), reverse=True):
        if path.is_file() and path.relative_to(destination).as_posix() not in site:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
