"""A proxy on loopback that answers as a test tells it to."""

import json
import ssl
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from ramz.cli.doctor.examination import examine
from ramz.server.settings import Settings


def lines(url=None, **settings):
    """What the doctor prints, with single spaces. Without a URL it contacts nothing."""
    findings = examine(Settings(**{"port": 0} | settings), url)
    return [" ".join(str(finding).split()) for finding in findings]


def faults(url=None, **settings):
    return [line for line in lines(url, **settings) if line.startswith("FAULT")]


def certificate(file, begins=-1, ends=89, name="localhost"):
    """Write a self-signed one with its key. The times are days from now."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    made = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now + timedelta(begins))
        .not_valid_after(now + timedelta(ends))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(made.public_bytes(pem) + secret)
    return file


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_GET(self):
        proxy = self.server
        proxy.asked.append(self.path)
        arrival = {
            "address": "127.0.0.1",
            "host": self.headers["host"],
            "proxy": "trusted",
            "invite_url": f"{proxy.url}/",
            "time": time.time(),
        }
        usual = {
            "/api/arrival": (200, json.dumps(arrival | proxy.arrival).encode()),
            "/healthz": (200, b'{"status":"ok"}'),
        }
        status, body = (usual | proxy.replies).get(self.path, (404, b""))
        if status:
            self.send_response(status)
            self.send_header("content-length", str(len(body)))
            self.send_header("location", f"{proxy.url}/elsewhere")
            self.end_headers()
        self.wfile.write(body)
        self.close_connection = True

    def log_message(self, *_):
        pass


@contextmanager
def stand_in(pem=None, replies=None, **arrival):
    """It passes on no socket. A reply with the status 0 is sent as bare bytes."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as proxy:
        proxy.url = f"{'https' if pem else 'http'}://localhost:{proxy.server_port}"
        proxy.replies, proxy.arrival, proxy.asked = replies or {}, arrival, []
        if pem:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(pem)
            proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
        threading.Thread(target=proxy.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
