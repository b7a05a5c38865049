"""Encrypting (RFC 8291) and signing (RFC 8292). The libraries load with the first use."""

from __future__ import annotations

import base64
import time
from functools import lru_cache

from ramz.storage.queries.people.push import KeyPair, Subscription

_HOUR = 3600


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
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    body = http_ece.encrypt(
        content,
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=decoded(to.p256dh),
        auth_secret=decoded(to.auth),
    )
    origin = "/".join(to.endpoint.split("/")[:3])
    signature = _signature(keys.private, origin, to.site, int(time.time()) // _HOUR)
    return body, {
        "authorization": signature,
        "content-encoding": "aes128gcm",
        "content-type": "application/octet-stream",
    }


@lru_cache(maxsize=64)
def _signature(private: str, origin: str, site: str, hour: int) -> str:
    """One serves for an hour, and stays valid long enough for a clock that is off."""
    from py_vapid import Vapid02

    key = Vapid02.from_raw(private.encode()).private_key
    # The strict check would refuse a site that is known by its IP address.
    signer = Vapid02(key, conf={"no-strict": True})
    headers = signer.sign({"aud": origin, "sub": site, "exp": (hour + 12) * _HOUR})
    return str(headers["Authorization"])
