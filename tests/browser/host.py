"""A static host on loopback that serves a site under a sub-path, and misbehaves on request."""

import sys
import threading
from fnmatch import fnmatch
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from web.build.server import LOOPBACK, SiteHandler

SUB_PATH = "/some/sub%20path/"


class Host:
    """Serves `folder`, which a test may change, at `url`.

    `faults` maps a pattern such as "*.wasm" to a function that answers in the file's place.
    `extra_files` adds files, `headers` adds headers, and `requests` lists the paths asked for.
    With `cacheable`, a reload asks for no asset again, as on a well set up host.
    """

    def __init__(self, folder):
        self.folder = Path(folder)
        self.faults = {}
        self.extra_files = {}
        self.headers = {}
        self.requests = []
        self.stopped = False
        self.cacheable = False
        self._server = _QuietServer((LOOPBACK, 0), partial(_Handler, self))
        self.origin = f"http://{LOOPBACK}:{self._server.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.stopped = True
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def served(handler, content):
    handler.send_content(content)


def missing(handler, content):
    handler.send_error(404)


def cut_short(handler, content):
    """As after an interrupted upload: the host believes that it has the whole file."""
    handler.send_content(content[: len(content) // 2])


def altered(handler, content):
    handler.send_content(content[:-1] + bytes([content[-1] ^ 1]))


def connection_lost(handler, content):
    handler.send_content(content[: len(content) // 2], length=len(content))
    handler.close_connection = True


def mistyped(handler, content):
    handler.send_content(content, kind="text/html")


class _QuietServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a closed page hangs up mid-file
            super().handle_error(request, client_address)


class _Handler(SiteHandler):
    # A connection for each of a page's files would cost more than the page does.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments)

    def do_GET(self):
        if self.host.stopped:  # a connection that was kept open
            self.close_connection = True
            return None
        address = self.path.partition("?")[0]
        self.name = address.removeprefix(SUB_PATH) or "index.html"
        self.host.requests.append(self.name)
        content = self._content() if address.startswith(SUB_PATH) else None
        if content is None:
            return self.send_error(404)
        faults = (
            fault for pattern, fault in self.host.faults.items() if fnmatch(self.name, pattern)
        )
        return next(faults, served)(self, content)

    def _content(self):
        path = self.host.folder / self.name
        return self.host.extra_files.get(self.name, path.read_bytes() if path.is_file() else None)

    def end_headers(self):
        if self.host.cacheable and self.name.startswith("assets/") and not self.host.faults:
            self.send_header("Cache-Control", "max-age=3600, immutable")
            return SimpleHTTPRequestHandler.end_headers(self)
        return super().end_headers()

    def send_content(self, content, kind=None, length=None):
        self.send_response(200)
        self.send_header("Content-Type", kind or self.guess_type(self.name))
        self.send_header("Content-Length", str(length or len(content)))
        for name, value in self.host.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)
