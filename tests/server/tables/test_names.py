import json

from tests.server.clients import host, join, refusal_in_both_languages

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
KEPT = [
    "S",
    "علی\u200cرضا",
    "س" * 24,
    "سَ" * 24,
    FAMILY * 24,
    "🇮🇷" * 24,
    "❤\ufe0f",
    "<img src=x onerror=a()>",
    "'); DROP TABLE tables;--",
    '{0} %s \\ " &amp;',
]
TIDIED = {
    "  Sara \t\r\n Ahmadi\u00a0": "Sara Ahmadi",
    "\u202eSara\u200f": "Sara",
    "\ufeffسارا\u200b": "سارا",
    "e\u0301" * 24: "é" * 24,
}
REFUSED = {
    "": "name-length",
    "   ": "name-length",
    "\u200c\u200d": "name-length",
    "\u3164": "name-length",
    "\u2800": "name-length",
    "a" * 25: "name-length",
    FAMILY * 25: "name-length",
    "a" + "\u0489" * 100: "name-length",
    "Sa\x00ra": "name-characters",
    "\x1b[31mSara": "name-characters",
    "Sara\x9b": "name-characters",
    "Sara\ud800": "name-characters",
}


def test_names_come_back_as_text(http):
    for typed, shown in ({name: name for name in KEPT} | TIDIED).items():
        table = join(host(http, name=typed), typed).look()
        assert [player["name"] for player in table["players"]] == [shown, shown]


def test_a_bad_name_is_explained_and_takes_no_seat(http):
    sara = host(http)
    before = sara.look()
    for name, code in REFUSED.items():
        for url in ("/api/tables", f"/api/tables/{sara.table}/join"):

            def send(headers, url=url, name=name):
                body = json.dumps({"name": name, "others": ["human"]})
                headers = headers | {"content-type": "application/json"}
                return http.post(url, content=body, headers=headers)

            assert refusal_in_both_languages(send) == (422, code), ascii(name)
    assert sara.look() == before
