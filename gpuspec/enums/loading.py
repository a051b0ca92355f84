"""Namespaces that build enum classes on first use: `load()` and the modules `gpuspec.<api>`."""

from __future__ import annotations

import os
import sys
from _thread import allocate_lock

from gpuspec.enums.classes import build_class
from gpuspec.errors import did_you_mean
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    from gpuspec.spec.record import EnumRecord

    # api, name, version, and the file where it is an overlay's
    Origin = tuple[str, str, str | None, str | None]

# Loads share a class for as long as its spec is the same, so `is` and pickle work across them.
_classes: dict[Origin, Any] = {}
_classes_lock = allocate_lock()


def _class_for(spec: EnumRecord, narrowed: EnumRecord, version: str | None) -> Any:
    origin = (spec.api, spec.name, version, None if spec.bundled else os.path.abspath(spec.path))
    with _classes_lock:
        known = _classes.get(origin)
        if known is None or known._spec_ != spec:
            extras = {"_spec_": spec, "_origin_": origin, "__reduce_ex__": _reduce}
            known = _classes[origin] = build_class(narrowed, extras)
            if version or not spec.bundled:
                from copyreg import pickle

                # By default a class pickles as its import, which may be another class or none.
                pickle(type(known), lambda enum: (restore_class, enum._origin_))
        return known


def _reduce(member: Any, _protocol: int) -> tuple[Any, ...]:
    return restore, (member._value_, *member._origin_)


def restore(value: object, *origin: Any) -> Any:
    """Unpickle a member. Pickles name this function and the next, so they stay where they are."""
    return restore_class(*origin)(value)


def restore_class(api: str, name: str, version: str | None, file: str | None) -> Any:
    enum = _classes.get((api, name, version, file))
    if enum is None:
        # On another machine the overlay may lie elsewhere, named by GPUSPEC_PATH.
        registry = Registry([file] if file and os.path.isfile(file) else [])
        view = View(opencl=version) if api == "opencl" else View(cuda=version)
        enum = getattr(Api(api, registry, view), name)
    return enum


class Api:
    """The enums of one API, as attributes."""

    def __init__(self, api: str, registry: Registry, view: View) -> None:
        self.__api = api
        self.__registry = registry
        self.__view = view

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_Api__") or name[:1] == name[-1:] == "_":
            raise AttributeError(name)
        spec = self.__registry.find(self.__api, name, self.__view)
        if spec is None:
            mend = self.__registry.whereabouts(name) or did_you_mean(name, dir(self))
            raise AttributeError(f"{self.__api} has no enum {name!r}{mend}")
        narrowed = self.__view.apply(spec)
        if narrowed is None:
            raise AttributeError(self.__view.why_absent(spec))
        enum = _class_for(spec, narrowed, self.__view.version_for(self.__api))
        return vars(self).setdefault(name, enum)

    def __dir__(self) -> list[str]:
        return self.__registry.names(self.__api, self.__view)

    def __repr__(self) -> str:
        return f"<gpuspec {self.__api}, {self.__view.version_for(self.__api) or 'newest'}>"


class Specs:
    """A set of specs, with an attribute for each API."""

    def __init__(self, registry: Registry, view: View) -> None:
        self.__registry = registry
        self.__view = view

    def __getattr__(self, api: str) -> Api:
        if api.startswith("_"):
            raise AttributeError(api)
        if not self.__registry.has_api(api):
            raise AttributeError(f"the specs have no API {api!r}{did_you_mean(api, dir(self))}")
        namespace: Api = vars(self).setdefault(api, Api(api, self.__registry, self.__view))
        return namespace

    def __dir__(self) -> list[str]:
        return self.__registry.apis()


def load(
    *paths: str | os.PathLike[str], cuda: str | None = None, opencl: str | None = None
) -> Specs:
    """The bundled specs, overlaid with folders or files (the last wins), as of any version."""
    return Specs(Registry(paths), View(cuda, opencl))


def serve(module_name: str) -> None:
    """Make the module `gpuspec.<api>` hand out that API's enums."""
    attributes = vars(sys.modules[module_name])
    # importlib.reload keeps a module's globals, and with them the classes built before.
    for name in [name for name, value in attributes.items() if hasattr(value, "_origin_")]:
        del attributes[name]
    enums = Api(module_name.rpartition(".")[2], Registry(), View())

    def attribute(name: str) -> Any:
        if name == "__all__":
            return dir(enums)
        try:
            return attributes.setdefault(name, getattr(enums, name))
        except AttributeError as error:
            # `from ... import` would put its own words, with no cause, in place of these.
            if not name.startswith("__") and _is_importing(sys._getframe().f_back):
                raise ImportError(str(error), name=module_name) from None
            raise

    attributes.update(__getattr__=attribute, __dir__=enums.__dir__)


def _is_importing(frame: FrameType | None) -> bool:
    from opcode import opname

    return frame is not None and opname[frame.f_code.co_code[frame.f_lasti]] == "IMPORT_FROM"
