"""Checking replies against the OpenAPI description. Every test's client does so with each one."""

import json
import re
import sys
from functools import cache

from pydantic import BaseModel, TypeAdapter

from ramz.server.app import describe_app


@cache
def _paths():
    paths = describe_app().openapi()["paths"]
    return {re.sub(r"{\w+}", "[^/]+", path): methods for path, methods in paths.items()}


@cache
def _adapter(model):
    _paths()  # Imports every module that has a route's model.
    # Where the server has a stricter model of the same name, that is the one described.
    for package in ("ramz.server.", "ramz."):
        modules = [it for name, it in list(sys.modules.items()) if name.startswith(package)]
        named = {vars(module).get(model) for module in modules}
        if models := [
            it for it in named if isinstance(it, type) and issubclass(it, dict | BaseModel)
        ]:
            break
    [found] = models
    return TypeAdapter(found)


def conforming(model, text):
    """The JSON in `text`, which has to hold the fields of that model and no others."""
    adapter, data = _adapter(model), json.loads(text)
    value = adapter.validate_json(text, strict=True)
    # Only a note sheet may leave out fields that have a default.
    assert adapter.dump_python(value, mode="json", exclude_unset=model == "Notes") == data
    return data


def check_reply(response):
    response.read()
    path, method = response.request.url.path, response.request.method.lower()
    methods = next((found for known, found in _paths().items() if re.fullmatch(known, path)), {})
    if method not in methods:
        return
    declared = methods[method]["responses"][str(response.status_code)]
    if not response.content:
        assert "content" not in declared
        return
    schema = declared["content"][response.headers["content-type"]].get("schema", {})
    if "$ref" in schema:
        conforming(schema["$ref"].rpartition("/")[2], response.text)
