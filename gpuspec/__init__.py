"""CUDA and OpenCL enums, built from YAML specs and proven against live drivers."""

from __future__ import annotations

import sys

from gpuspec.errors import ConversionError, GpuspecError, SpecError

__all__ = [
    "ConversionError",
    "GpuspecError",
    "SpecError",
    "ctype_of",
    "describe",
    "load",
    "spec_of",
]
_BUNDLED_APIS = ("cuda", "cudart", "nvrtc", "opencl")

# Importing `typing` takes longer than building an enum, so the warm path does without it.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    from gpuspec.enums.introspection import ctype_of, describe, spec_of
    from gpuspec.enums.loading import load
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in __all__:
            home = "loading" if name == "load" else "introspection"
            return globals().setdefault(name, getattr(import_module(f"gpuspec.enums.{home}"), name))
        if name in _BUNDLED_APIS:
            return import_module(f"gpuspec.{name}")
        raise AttributeError(f"module 'gpuspec' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, *_BUNDLED_APIS]


class _OwnApiImporter:
    """Makes `gpuspec.mylib` importable where the user's specs describe an API `mylib`."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, api = name.rpartition(".")
        if package != __name__ or api.startswith("_"):
            return None
        from importlib.machinery import ModuleSpec

        from gpuspec.spec.registry import Registry

        return ModuleSpec(name, self) if Registry().has_api(api) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        from gpuspec.enums.loading import serve

        serve(module.__name__)


sys.meta_path.append(_OwnApiImporter())
