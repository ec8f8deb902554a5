"""Fills in the page's template, for the hosted site and for the one-file copy alike."""

import json
from collections.abc import Iterable, Mapping
from string import Template
from typing import TypedDict

from web.build.files import sha256_in_base64
from web.build.paths import WEB


class SolverFile(TypedDict):
    """As `web/src/solver/files.js` reads it."""

    name: str
    url: str
    gzipped: bool
    size: int
    sha256: str


def solver_file(name: str, content: bytes, url: str, *, gzipped: bool = False) -> SolverFile:
    digest = sha256_in_base64(content)
    return {"name": name, "url": url, "gzipped": gzipped, "size": len(content), "sha256": digest}


def solver_manifest(worker_url: str, files: list[SolverFile]) -> str:
    manifest = json.dumps({"worker": worker_url, "files": files})
    return f'<script type="application/json" id="solver-files">{manifest}</script>'


def render(sources: Mapping[str, str], head: Iterable[str], body: Iterable[str]) -> bytes:
    """`sources` is what the content security policy allows, by kind. It forbids all else."""
    allowed = [f"{kind}-src {source}" for kind, source in sources.items()]
    policy = "; ".join(["default-src 'none'", *allowed, "base-uri 'none'", "form-action 'none'"])
    template = Template((WEB / "index.html").read_text(encoding="utf-8"))
    page = template.substitute(policy=policy, head="\n    ".join(head), body="\n    ".join(body))
    return page.encode()
