"""`.pyi` files, which show editors and type checkers the classes that are built at run time."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from gpuspec.errors import Problem
from gpuspec.export.common import (
    GENERATED,
    by_api,
    class_aliases,
    in_view,
    member_names,
    one_line,
    problem,
    refuse,
    render,
)
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.versions import View, family_of

PACKAGE = Path(__file__).parent.parent
# The stubs import under these names, so that a member called `int` or `Self` hides nothing.
_IMPORTS = {"_builtins", "_enum", "_typing"}


def stub_files(records: Iterable[EnumRecord], view: View | None = None) -> dict[str, str]:
    """The text of `<api>.pyi` for each API. The files belong in the gpuspec package."""
    enums = in_view(records, view)
    refuse(found for enum in enums for found in _problems(enum))
    context = {"aliases": class_aliases(enums), "docstring": _docstring, "string": ascii}
    return {
        f"{api}.pyi": render("stubs", view, api=api, enums=group, **context)
        for api, group in by_api(enums).items()
    }


def package_stub() -> str:
    """`__init__.pyi`, without which checkers pass over a folder of stubs outside the package."""
    source = (PACKAGE / "__init__.py").read_text(encoding="utf-8")
    return f"# {GENERATED}: a copy of gpuspec/__init__.py.\n# mypy: ignore-errors\n{source}"


def generated_stubs(folder: Path) -> list[Path]:
    """The stubs in a folder that an earlier export wrote."""
    banner = f"# {GENERATED}".encode()
    return [path for path in sorted(folder.glob("*.pyi")) if path.read_bytes().startswith(banner)]


def _docstring(text: str) -> str:
    escaped = one_line(text).replace("\\", "\\\\").replace('"', '\\"')
    return f'"""{escaped}"""'


def _problems(enum: EnumRecord) -> Iterator[Problem]:
    module = PACKAGE / enum.api
    if not family_of(enum.api) and (module.is_dir() or module.with_suffix(".py").exists()):
        yield problem(enum, None, f"gpuspec.{enum.api} is a part of gpuspec; rename the api")
    for name, variant in [*((name, None) for name in enum.names), *member_names(enum)]:
        if name in _IMPORTS:
            yield problem(enum, variant, f"the stubs use the name {name} themselves; rename it")
