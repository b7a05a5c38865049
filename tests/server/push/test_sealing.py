from types import SimpleNamespace

import pytest

from ramz.server.people.push.sealing import encrypted, new_key_pair, sealed
from ramz.storage.queries.people.push import KeyPair
from tests.server.push.stand_in import decoded

# The example in section 5 of RFC 8291.
BROWSER = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
AUTH = "BTBZMqHH6r4Tts7J_aSIgg"
SENDER = KeyPair(
    "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw",
    "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8",
)
SALT = decoded("DGv6ra1nlYgDCS1FRnbzlw")
BODY = decoded(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS"
    "6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qu"
    "lcy4a-fN"
)


def test_the_rfcs_example_comes_out_byte_for_byte():
    content = b"When I grow up, I want to be a watermelon"
    assert encrypted(content, BROWSER, AUTH, SENDER, SALT) == BODY


def test_a_message_fits_what_every_push_service_takes():
    assert len(encrypted(bytes(3993), BROWSER, AUTH, SENDER, SALT)) == 4096
    with pytest.raises(ValueError, match="3994 bytes are too many"):
        encrypted(bytes(3994), BROWSER, AUTH, SENDER, SALT)


def test_each_message_has_a_new_salt_and_key():
    fields = {"endpoint": "https://push.example/1", "site": "https://ramz.example"}
    to = SimpleNamespace(p256dh=BROWSER, auth=AUTH, **fields)
    keys = new_key_pair()
    first, second = (sealed(b"same", to, keys)[0] for _ in range(2))
    assert first[:16] != second[:16]
    assert first[21:86] != second[21:86]
