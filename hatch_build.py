"""The build hook that puts the client, its offline engine and the kernel into every install."""

from __future__ import annotations

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client = runpy.run_path(str(Path(self.root, "scripts", "client.py")))
        self._scratch = tempfile.TemporaryDirectory(prefix="ramz-client-")
        if version == "editable":
            client["build_in_place"]()
        else:
            for output, place in client["build_copy"](Path(self._scratch.name)).items():
                build_data["force_include"][str(output)] = place

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
