"""Hatch hook: puts the specs, their cache and their stubs into the wheel.

With the cache built in, the first import after installing needs no YAML parser and no home folder.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SpecsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        os.environ["GPUSPEC_CACHE_DIR"] = self._scratch.name
        sys.path.insert(0, self.root)
        from gpuspec.export.stubs import stub_files
        from gpuspec.spec import BUNDLED_SPECS, RELEASES_FILE, SCHEMA_FILE
        from gpuspec.spec.cache import PREBUILT_NAME, DirectoryCache
        from gpuspec.spec.registry import read_folder

        records = read_folder(BUNDLED_SPECS, bundled=True)
        generated = {f"gpuspec/{name}": text.encode() for name, text in stub_files(records).items()}
        for directory in {Path(record.path).parent for record in records}:
            cache = directory.relative_to(self.root) / PREBUILT_NAME
            generated[cache.as_posix()] = DirectoryCache(str(directory), bundled=True).dump()

        # An editable install runs from the checkout, so its files go there, ignored by git.
        home = Path(self.root if version == "editable" else self._scratch.name)
        for name, data in generated.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(data)
        if version != "editable":
            sources = [SCHEMA_FILE, RELEASES_FILE, *(record.path for record in records)]
            files = {Path(path).relative_to(self.root).as_posix(): path for path in sources}
            files |= {name: str(home / name) for name in generated}
            for name, path in files.items():
                build_data["force_include"][path] = f"gpuspec/{name.removeprefix('gpuspec/')}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
