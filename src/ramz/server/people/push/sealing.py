"""Encrypting (RFC 8291) and signing (RFC 8292). The libraries load with the first use."""

from __future__ import annotations

import base64
import os
import time
from functools import lru_cache

from ramz.storage.queries.people.push import KeyPair, Subscription

_HOUR = 3600
# A push service need take no more, so a message is always one record.
_RECORD_BYTES = 4096


def decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def new_key_pair() -> KeyPair:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return KeyPair(encoded(key.private_numbers().private_value.to_bytes(32)), encoded(public))


def is_public_key(text: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(text))
    except ValueError:
        return False
    return True


def sealed(content: bytes, to: Subscription, keys: KeyPair) -> tuple[bytes, dict[str, str]]:
    """A request's body, and the headers that go with it."""
    body = encrypted(content, to.p256dh, to.auth, new_key_pair(), os.urandom(16))
    origin = "/".join(to.endpoint.split("/")[:3])
    signature = _signature(keys.private, origin, to.site, int(time.time()) // _HOUR)
    return body, {
        "authorization": signature,
        "content-encoding": "aes128gcm",
        "content-type": "application/octet-stream",
    }


def encrypted(content: bytes, p256dh: str, auth: str, sender: KeyPair, salt: bytes) -> bytes:
    """`content` for the browser with those keys. `sender` and `salt` must be new each time."""
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.kdf.hkdf import HKDF

    theirs, ours = decoded(p256dh), decoded(sender.public)
    private = ec.derive_private_key(int.from_bytes(decoded(sender.private)), ec.SECP256R1())
    browser = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), theirs)
    shared = private.exchange(ec.ECDH(), browser)
    secret = HKDF(SHA256(), 32, decoded(auth), b"WebPush: info\0" + theirs + ours).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    header = salt + _RECORD_BYTES.to_bytes(4) + bytes([len(ours)]) + ours
    # The byte 2 marks the last record.
    body = header + AESGCM(key).encrypt(nonce, content + b"\2", None)
    if len(body) > _RECORD_BYTES:
        raise ValueError(f"{len(content)} bytes are too many for a push message")
    return body


@lru_cache(maxsize=64)
def _signature(private: str, origin: str, site: str, hour: int) -> str:
    """One serves for an hour, and stays valid long enough for a clock that is off."""
    from py_vapid import Vapid02

    key = Vapid02.from_raw(private.encode()).private_key
    # The strict check would refuse a site that is known by its IP address.
    signer = Vapid02(key, conf={"no-strict": True})
    headers = signer.sign({"aud": origin, "sub": site, "exp": (hour + 12) * _HOUR})
    return str(headers["Authorization"])
