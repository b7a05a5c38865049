"""Only text is judged here. Nothing is resolved or sent."""

import pytest

from ramz.server.environment import Environment
from ramz.server.people.push.courier import Courier
from ramz.server.people.push.endpoints import known_service


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/ab:C-d_e", "google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA-b_c=", "mozilla"),
        ("https://web.push.apple.com/QAbc", "apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bA%3d", "microsoft"),
    ],
)
def test_the_browsers_services_are_known(endpoint, service):
    assert known_service(endpoint) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com:443/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@host.example/a",
        "https://user@fcm.googleapis.com/a",
        "https://fcm.googleapis.com\\@host.example/a",
        "https://host.example/fcm.googleapis.com/a",
        "https://host.example#.push.apple.com/a",
        "https://host.example?.notify.windows.com/a",
        "https://host.example/.push.apple.com/a",
        "https://fcmXgoogleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://ｆcm.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        " https://fcm.googleapis.com/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
    ],
)
def test_nothing_else_is(endpoint):
    assert known_service(endpoint) is None


def test_a_real_server_uses_that_list():
    assert Courier(None, Environment()).service_of is known_service
