"""The manual's API page lists every route and every refusal."""

import re
from pathlib import Path

from ramz.api import errors as api_errors
from ramz.server import refusals
from ramz.server.app import describe_app
from ramz.tables import errors as table_errors

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "http-api.md").read_text(encoding="utf-8")
PEOPLE_PAGE = (DOCS / "http-api-people.md").read_text(encoding="utf-8")


def test_the_routes_on_the_page_are_those_of_the_server():
    paths = describe_app().openapi()["paths"]
    served = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    listed = re.findall(r"^\| `((?:GET|PUT|POST|DELETE) \S+)`", PAGE + PEOPLE_PAGE, re.MULTILINE)
    assert {it.replace("…", "/api/tables/{table}") for it in listed} == served


def test_each_refusal_stands_beside_its_status():
    rows = dict(re.findall(r"^\| (\d{3}) \|(.*)", PAGE, re.MULTILINE))
    errors = [
        *map(api_errors.ApiError, api_errors.REASONS),
        *map(table_errors.TableError, table_errors.REASONS),
        *map(refusals.RefusedError, refusals.REASONS),
    ]
    assert [
        it.code for it in errors if f"`{it.code}`" not in rows[str(refusals.status_of(it))]
    ] == []


def test_the_refusals_of_the_routes_for_people_are_on_their_page():
    codes = [code for kind in refusals.RefusedError.__subclasses__() for code in kind.reasons]
    assert codes
    assert [code for code in codes if f"`{code}`" not in PEOPLE_PAGE] == []
