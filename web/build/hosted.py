"""The site as a host serves it. Every address in it is relative."""

import json

from web.build import bundles, page
from web.build.bundles import Bundle
from web.build.files import Files, fingerprint, read_folder, sha256_in_base64
from web.build.paths import WEB

# Everything in this folder is named for its content, so it can be cached for ever.
ASSETS = "assets/"

_SOURCES = {
    "script": "'self'",
    "worker": "'self'",
    "style": "'self'",
    "img": "'self' data: blob:",
    "manifest": "'self'",
    "connect": "'self'",
}


def hosted_site(app: Bundle, worker: Bundle, solver: Files, notices: str) -> Files:
    # A wheel's name has a fixed form, so these files have the fingerprint in their folder's.
    urls = {name: f"{ASSETS}{fingerprint(content)}/{name}" for name, content in solver.items()}
    assets = {ASSETS + name: content for name, content in (app.files | worker.files).items()}
    assets |= {urls[name]: content for name, content in solver.items()}
    # Few hosts state a text file's encoding, so it says its own with a byte order mark.
    plain = read_folder(WEB / "public") | {"notices.txt": notices.encode("utf-8-sig")}

    files = [page.solver_file(name, content, urls[name]) for name, content in solver.items()]
    manifest = page.solver_manifest(ASSETS + worker.script, files)
    build = fingerprint(_index(app, manifest, ""), *assets.values(), *plain.values())
    return {
        **assets,
        **plain,
        "index.html": _index(app, manifest, build),
        "service-worker.js": _service_worker(build, assets, plain),
    }


def _index(app: Bundle, manifest: str, build: str) -> bytes:
    head = [
        f'<meta name="build" content="{build}">',
        '<link rel="icon" href="icon.svg">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<link rel="stylesheet" href="{ASSETS}{app.stylesheet}">' if app.stylesheet else "",
        *(f'<link rel="modulepreload" href="{ASSETS}{name}">' for name in app.imports),
        '<script defer src="from-disk.js"></script>',
        f'<script type="module" src="{ASSETS}{app.script}"></script>',
    ]
    return page.render(_SOURCES, head, [manifest])


def _service_worker(build: str, assets: Files, plain: Files) -> bytes:
    integrities = {url: f"sha256-{sha256_in_base64(content)}" for url, content in assets.items()}
    facts = json.dumps({"id": build, "fingerprinted": integrities, "plain": list(plain)})
    return f"self.BUILD = {facts};\n{bundles.bundle(bundles.SERVICE_WORKER).code}".encode()
