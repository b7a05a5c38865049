"""What `python -m http.server` runs, on loopback: no Range, no compression, no rewriting."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _Handler(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.answered.append((self.path, int(code)))

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    # A browser asks for more files at once than the usual five.
    request_queue_size = 128


class FileServer:
    """A test can stop it, and start it again at the same address."""

    def __init__(self, folder):
        self.folder, self.port, self.answered = folder, 0, []
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, directory=self.folder))
        self._server.answered, self.port = self.answered, self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def kill(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
