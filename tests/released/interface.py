"""What a program can use: public names, their parameters, commands, settings, routes and JSON keys.

Run as a script with a release's Python, this prints that release's fixture.
"""

import dataclasses
import importlib
import inspect
import json

from typer.main import get_command

from ramz import cli
from ramz.server.app import describe_app
from ramz.server.settings import Settings

DOCUMENTED = ["", ".rules", ".inference", ".bots", ".bots.arena", ".coach", ".companion", ".env"]
SERVER = {"ramz.server.app": ["create_app", "describe_app"], "ramz.server.settings": ["Settings"]}


def parameters(function):
    """Each as [name, kind, whether it is required]."""
    found = inspect.signature(function).parameters.values()
    variadic = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [[p.name, p.kind.name, p.default is p.empty and p.kind not in variadic] for p in found]


def _ours(value):
    return getattr(value, "__module__", "").startswith("ramz")


def _members(cls):
    own = [base for base in cls.__mro__ if _ours(base)]
    members = {name for base in own for name in [*vars(base), *inspect.get_annotations(base)]}
    if dataclasses.is_dataclass(cls):
        members |= {field.name for field in dataclasses.fields(cls)}
    return sorted(name for name in members if not name.startswith(("_", "model_")))


def _described(value):
    routine = inspect.isroutine(value) or hasattr(value, "__wrapped__")
    return parameters(value) if routine and _ours(value) else None


def names():
    """Each public name and member, with its parameters if it takes any."""
    modules = [f"ramz{part}" for part in DOCUMENTED]
    public = {module: importlib.import_module(module).__all__ for module in modules} | SERVER
    found = {}
    for module, exported in public.items():
        for name in exported:
            value = getattr(importlib.import_module(module), name)
            found[f"{module}.{name}"] = _described(value)
            if inspect.isclass(value) and _ours(value):
                found[f"{module}.{name}"] = _described(value.__init__)
                for member in _members(value):
                    found[f"{module}.{name}.{member}"] = _described(getattr(value, member, None))
    return found


def flags():
    commands = get_command(cli.app).commands
    return {
        f"{name} {flag}"
        for name, command in commands.items()
        for parameter in command.params
        for flag in [*parameter.opts, *parameter.secondary_opts]
    } | {f"RAMZ_{name.upper()}" for name in Settings.model_fields}


def _keys(schema, schemas, path, required):
    """The path of each JSON key in a schema, or of each key that must be sent."""
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    for name, inner in schema.get("properties", {}).items():
        if not required or name in schema.get("required", ()):
            yield f"{path}.{name}"
            yield from _keys(inner, schemas, f"{path}.{name}", required)
    nested = [schema.get("items"), schema.get("additionalProperties")]
    for inner in [*nested, *schema.get("anyOf", ()), *schema.get("oneOf", ())]:
        if isinstance(inner, dict):
            yield from _keys(inner, schemas, path, required)


def routes(required=False):
    """Each route with its parameters and JSON keys; with `required`, what a request must carry."""
    description = describe_app().openapi()
    schemas, found = description["components"]["schemas"], set()
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            found.add(route)
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "query" and (parameter.get("required") or not required):
                    found.add(f"{route} ?{parameter['name']}")
            parts = {"body": operation.get("requestBody", {})}
            if not required:
                parts |= {code: it for code, it in operation["responses"].items() if code < "300"}
                found |= {f"{route} {part}" for part in parts if part != "body"}
            for part, carried in parts.items():
                for content in carried.get("content", {}).values():
                    found |= {
                        *_keys(content.get("schema", {}), schemas, f"{route} {part}", required)
                    }
    return found


if __name__ == "__main__":
    listed = {"flags": flags(), "routes": routes(), "required": routes(required=True)}
    fixture = {"names": names()} | {part: sorted(items) for part, items in listed.items()}
    lines = [
        f"{json.dumps(part)}: {json.dumps(items)}".replace(', "ramz.', ',\n"ramz.')
        if part == "names"
        else f"{json.dumps(part)}: {json.dumps(items, indent=0)}"
        for part, items in fixture.items()
    ]
    print("{" + ",\n".join(lines) + "}")
