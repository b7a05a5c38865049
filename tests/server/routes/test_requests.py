"""What holds for every route: limits, headers and the shape of errors."""

import gzip
import json

import pytest

from tests.server.clients import host, ok, refusal, refusal_in_both_languages
from tests.server.contract import conforming

JSON = {"content-type": "application/json"}
TABLE = json.dumps({"name": "Sara", "others": ["human"]}).encode()
PAGE = b"<!doctype html><title>Ramz</title>"


@pytest.fixture
def static(tmp_path, http):
    """A small stand-in for the built client."""
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_bytes(PAGE)
    (folder / "assets/app-1a2b.js").write_bytes(b"start()")
    (folder / "assets/app-1a2b.js.gz").write_bytes(gzip.compress(b"start()"))
    (tmp_path / "outside.js").write_bytes(b"private")
    http.app.state.static = folder
    return folder


def create(http, body, headers=JSON):
    return refusal_in_both_languages(
        lambda language: http.post("/api/tables", content=body, headers=headers | language)
    )


def test_a_body_may_have_8192_bytes(http):
    ok(http.post("/api/tables", content=TABLE.ljust(8192), headers=JSON), 201)
    assert create(http, TABLE.ljust(8193)) == (413, "too-large")


def test_a_body_that_is_not_json_is_explained(http):
    for body in (b"{", b"name=Sara", b"\xff\xfe\x00", b'{"name": "\xff"}', b"[" * 8000):
        assert create(http, body) == (422, "not-json"), body[:20]
    for body in (
        b"",
        b"null",
        b"[]",
        b'{"others": [NaN]}',
        b'{"name": "a", "others": ["\\ud800"]}',
    ):
        assert create(http, body) == (422, "malformed"), body


def test_json_sent_as_another_type_is_told_so(http):
    for headers in ({}, {"content-type": "application/x-www-form-urlencoded"}):
        assert create(http, TABLE, headers) == (422, "not-json")
    assert "application/json" in http.post("/api/tables", content=TABLE).json()["message"]


def test_unknown_routes_and_methods_get_the_same_shape_of_error(http):
    for method, url, expected in [
        ("GET", "/api/nothing", (404, "no-route")),
        ("GET", "/docs", (404, "no-route")),
        ("DELETE", "/api/tables", (405, "bad-method")),
        ("POST", "/healthz", (405, "bad-method")),
    ]:

        def send(headers, method=method, url=url):
            return http.request(method, url, headers=headers)

        assert refusal_in_both_languages(send) == expected
        conforming("Problem", send({}).text)


def test_openapi_describes_the_fixed_routes(http):
    description = ok(http.get("/openapi.json"))
    table = "/api/tables/{table}"
    fixed = {"/api/tables", table, f"{table}/join", f"{table}/moves", f"{table}/record", "/healthz"}
    assert fixed <= set(description["paths"])
    assert description["paths"][f"{table}/moves"]["post"]["security"] == [{"token": []}]
    assert description["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
    assert ok(http.get("/healthz")) == {"status": "ok"}


def test_a_reply_with_an_undeclared_field_would_fail_these_tests(http):
    table = host(http, "hard").look()
    table["view"]["deck"] = []
    with pytest.raises(AssertionError):
        conforming("Snapshot", json.dumps(table))


def policy(response):
    rules = (rule.split() for rule in response.headers["content-security-policy"].split(";"))
    return {name: sources for name, *sources in rules}


def test_api_replies_are_never_cached_framed_or_run(http):
    sara = host(http)
    for response in (
        sara.send("GET"),
        sara.send("GET", "/invite.svg"),
        sara.send("GET", "/record"),
        sara.send("POST", "/join", content=b" " * 9000),
        http.get("/api/nothing"),
    ):
        assert policy(response) == {"default-src": ["'none'"], "frame-ancestors": ["'none'"]}
        assert response.headers["cache-control"] == "no-store"
        assert response.headers["x-content-type-options"] == "nosniff"
        assert response.headers["referrer-policy"] == "no-referrer"
        assert "access-control-allow-origin" not in response.headers


def test_pages_may_load_from_their_own_host_alone(http, static):
    for url in ("/", "/new", "/how-to-play", "/t/abcdefghjkmnpq"):
        response = http.get(url)
        assert (response.content, response.headers["cache-control"]) == (PAGE, "no-cache")
        assert response.headers["referrer-policy"] == "no-referrer"
        rules = policy(response)
        assert rules.pop("connect-src") == ["'self'", "ws://127.0.0.1:8421", "wss://127.0.0.1:8421"]
        assert rules["default-src"] == rules["frame-ancestors"] == rules["base-uri"] == ["'none'"]
        sources = {source for sources in rules.values() for source in sources}
        assert sources == {"'self'", "'none'", "'wasm-unsafe-eval'"}
    garbled = http.get("/", headers={"host": "a; script-src *"})
    assert policy(garbled) == rules | {"connect-src": ["'self'"]}


def test_assets_are_compressed_and_cached_and_nothing_else_is_served(http, static):
    for accepted, encoding in (("br, gzip", "gzip"), ("identity", None)):
        response = http.get("/assets/app-1a2b.js", headers={"accept-encoding": accepted})
        assert (response.text, response.headers.get("content-encoding")) == ("start()", encoding)
        assert response.headers["content-type"].startswith("text/javascript")
        assert "immutable" in response.headers["cache-control"]
    for url in (
        "/assets/gone.js",
        "/outside.js",
        "/%2e%2e/outside.js",
        "/assets/..%2f..%2foutside.js",
    ):
        assert refusal(http.get(url)) == (404, "no-route")


def test_only_a_worker_may_run_a_script_from_stored_bytes(http, static):
    assert "blob:" in policy(http.get("/assets/app-1a2b.js"))["script-src"]
    assert "blob:" not in http.get("/").headers["content-security-policy"]


def test_the_engine_is_served_from_the_disk_for_good_and_by_ranges(http, static):
    (static / "sw.js").write_text("keep()")
    assert http.get("/sw.js").headers["cache-control"] == "no-cache"
    url, content = "/engine/numpy-0123456789ab.3.bin", bytes(2000) + b"end"
    (static / "engine").mkdir()
    (static / url[1:]).write_bytes(content)
    whole = http.get(url, headers={"accept-encoding": "gzip"})
    assert (whole.content, whole.headers["content-type"]) == (content, "application/octet-stream")
    assert "immutable" in whole.headers["cache-control"]
    assert "content-encoding" not in whole.headers
    rest = http.get(url, headers={"range": "bytes=2000-", "if-range": whole.headers["etag"]})
    assert (rest.status_code, rest.content) == (206, b"end")
    assert http.get(url, headers={"range": "bytes=9000-"}).status_code == 416
    for name in ("numpy-0123456789ab.4.bin", "..%2findex.html", "%00", "a" * 300):
        assert refusal(http.get(f"/engine/{name}")) == (404, "no-route")


def test_a_client_that_is_not_built_is_named(http, static):
    (static / "index.html").unlink()
    response = http.get("/")
    assert (response.status_code, "not built" in response.text) == (503, True)


def test_compression_follows_the_weights_in_accept_encoding(http, static):
    offers = {
        "gzip": "gzip",
        "gzip;q=1.0": "gzip",
        "identity;q=0.5, gzip ; q=0.001": "gzip",
        "gzip;q=0": None,
        "deflate, gzip;q=0.000": None,
        "identity": None,
    }
    for url in ("/api/lessons/duel", "/assets/app-1a2b.js"):
        replies = {it: http.get(url, headers={"accept-encoding": it}) for it in offers}
        assert {it: got.headers.get("content-encoding") for it, got in replies.items()} == offers
        assert len({reply.content for reply in replies.values()}) == 1


def test_a_moves_body_is_refused_in_the_same_words_as_any_other(http):
    sara = host(http, "easy")
    for content, headers in [
        (b"", JSON),
        (b"{", JSON),
        (b"\xff", JSON),
        (b"[]", JSON),
        (b"{}", {"content-type": "application/json; charset=utf-8"}),
        (b"{}", {"content-type": "text/plain"}),
        (b"{}", {}),
    ]:
        move, other = (
            refusal(sara.send("POST", route, headers, content=content))
            for route in ("/moves", "/stand-in")
        )
        assert move == other, content
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        resigning = json.dumps({"number": 999, "move": {"resign": True}}).encode(encoding)
        assert refusal(sara.send("POST", "/moves", JSON, content=resigning)) == (409, "stale-move")
