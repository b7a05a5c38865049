"""A push service and its subscribers, on loopback. It decrypts and verifies by the RFCs alone."""

import base64
import json
import os
import queue
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.cli.serving import PATIENCE

HANG = "hang"


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Message(NamedTuple):
    content: dict
    headers: dict
    claims: dict
    signer: str


class Subscriber:
    """`replies` are given first, each a status with headers, or `HANG`. After them comes 201."""

    def __init__(self, endpoint, replies):
        self.endpoint, self.replies = endpoint, list(replies)
        self.posts = queue.Queue()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self._key.public_key()
        self._public = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    def receive(self):
        headers, body = self.posts.get(timeout=PATIENCE)
        assert headers["content-encoding"] == "aes128gcm"
        token, signer = re.fullmatch(r"vapid t=(.+),\s*k=(.+)", headers["authorization"]).groups()
        signed, _, signature = token.rpartition(".")
        halves = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
        point(decoded(signer)).verify(
            encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256())
        )
        head, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert head["alg"] == "ES256"
        assert claims["aud"] == self.endpoint.rpartition("/")[0]
        assert time.time() < claims["exp"] <= time.time() + 86_400
        return Message(json.loads(self._decrypted(body)), headers, claims, signer)

    def _decrypted(self, body):
        salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        info = b"WebPush: info\0" + self._public + sender
        material = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        subscriber = service.subscribers[int(self.path.removeprefix("/secret-"))]
        body = self.rfile.read(int(self.headers["content-length"]))
        reply = subscriber.replies.pop(0) if subscriber.replies else (201, {})
        subscriber.posts.put(({name.lower(): it for name, it in self.headers.items()}, body))
        if reply == HANG:
            service.released.wait(PATIENCE)
            return
        self.send_response(reply[0])
        for name, value in (reply[1] | {"content-length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.subscribers = []
        self.released = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def subscriber(self, *replies):
        self.subscribers.append(
            Subscriber(f"{self.origin}/secret-{len(self.subscribers)}", replies)
        )
        return self.subscribers[-1]


def only(*origins):
    """For an `Environment` whose server posts to these stand-ins, and nowhere else."""
    names = {origin: f"stand-in {at}" for at, origin in enumerate(origins)}
    return lambda endpoint: names.get(endpoint.rpartition("/")[0])
