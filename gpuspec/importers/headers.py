"""Read C and C++ headers as enums."""

import keyword
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from gpuspec.errors import UsageError
from gpuspec.importers.declarations import Constant, DeclaredEnum, read_declarations
from gpuspec.importers.found import FoundEnum, FoundVariant, Reading
from gpuspec.importers.guesses import guess_kind, guess_roles
from gpuspec.importers.pairing import pair_up
from gpuspec.importers.words import some_of
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.rules import MEMBER_API


@dataclass(frozen=True)
class Family:
    """The #define constants that one parameter takes, as shell-style patterns."""

    name: str
    patterns: tuple[str, ...]
    kind: str | None = None  # guessed if not given


def read_headers(
    headers: Sequence[Path],
    api: str,
    existing: Sequence[EnumRecord] = (),
    families: Sequence[Family] = (),
    compiler_args: Sequence[str] = (),
    ignore: Sequence[str] = (),
) -> Reading:
    """The enums of `headers`, and the macros that a family or an existing spec gives a place.

    Macros that match `ignore` are not reported as left out.
    """
    declarations = read_declarations(headers, compiler_args)
    loose = declarations.loose
    declared = _without_name_clashes(declarations.enums)
    _adopt_macro_aliases(declared, loose)
    enums = [_found_enum(api, enum) for enum in declared]

    for family in families:
        if members := _take(loose, [name for name in loose if _matches(name, family.patterns)]):
            enums.append(_found_enum(api, _as_enum(family.name, members), family.kind))
    enums = _follow_specs(enums, [record for record in existing if record.api == api], loose)
    notes = _left_out([name for name in loose if not _matches(name, ("_*", *ignore))])
    if not enums:
        raise UsageError("\n".join(["the headers declare no named enum", *notes]))
    return Reading(tuple(enums), tuple(notes))


def _without_name_clashes(enums: list[DeclaredEnum]) -> list[DeclaredEnum]:
    """C++ scopes may each have a `Type`: those take their scope as a prefix."""
    uses = Counter(name for enum in enums for name in enum.names)
    for enum in enums:
        enum.names = ["_".join((*enum.scope, n)) if uses[n] > 1 else n for n in enum.names]
    return enums


def _adopt_macro_aliases(enums: list[DeclaredEnum], loose: dict[str, Constant]) -> None:
    """Move each `#define OLD_NAME ENUMERATOR` into that enumerator's enum."""
    homes = {constant.name: enum for enum in enums for constant in enum.constants}
    for name, macro in list(loose.items()):
        if name in homes:  # `#define X X`, which lets #ifdef see an enumerator
            del loose[name]
        elif macro.spelled_as in homes:
            homes[macro.spelled_as].constants.append(loose.pop(name))


def _follow_specs(
    enums: list[FoundEnum], records: Sequence[EnumRecord], loose: dict[str, Constant]
) -> list[FoundEnum]:
    """Give each spec the macros that it already lists, so a grouping is stated only once."""
    pairs = pair_up(enums, records)
    described = {record.name: enum for enum, record in zip(enums, pairs, strict=True) if record}
    followed = {enum.name: enum for enum in enums}
    available = dict(loose)
    for record in records:
        names = [v.header_name for v in record.variants if v.header_name in available]
        if not names or record.is_string:
            continue
        macros = _found_enum(record.api, _as_enum(record.name, [available[n] for n in names]))
        if enum := described.get(record.name):
            macros = replace(enum, variants=enum.variants + macros.variants)
        followed[macros.name] = macros
        _take(loose, [name for name in names if name in loose])
    return list(followed.values())


def _take(loose: dict[str, Constant], names: Sequence[str]) -> list[Constant]:
    return [loose.pop(name) for name in names]


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _as_enum(name: str, macros: list[Constant]) -> DeclaredEnum:
    """Type a group of macros as a compiler would type an enum of them."""
    low, high = min(macro.value for macro in macros), max(macro.value for macro in macros)
    if low < 0:
        width = "i32" if low >= -(1 << 31) and high < 1 << 31 else "i64"
    else:
        width = "u32" if high < 1 << 32 else "u64"
    return DeclaredEnum((), [name], width, macros)


def _found_enum(api: str, enum: DeclaredEnum, kind: str | None = None) -> FoundEnum:
    roles = guess_roles(enum.constants)
    plain = [constant for constant in enum.constants if constant.name not in roles]
    name, *aliases = map(_usable, enum.names)
    kind = kind or guess_kind(name, plain)
    if kind != "flags":  # there, a ..._MASK is a key like any other
        roles = {constant: role for constant, role in roles.items() if role != "mask"}
    return FoundEnum(
        api,
        name,
        enum.repr,
        tuple(
            FoundVariant(_usable(c.name), c.value, role=roles.get(c.name)) for c in enum.constants
        ),
        kind=kind,
        aliases=tuple(aliases),
        in_hex=2 * sum(constant.is_hex for constant in plain) > len(plain),
    )


def _usable(name: str) -> str:
    """The nearest name that a Python enum allows: `None` becomes `None_`."""
    if name[0] == name[-1] == "_":
        name = name.strip("_")
    return f"{name}_" if keyword.iskeyword(name) or name in MEMBER_API else name


def _left_out(names: Sequence[str]) -> list[str]:
    advice = "group them with --defines NAME=PATTERN"
    return [f"left out, as part of no named enum: {some_of(names)}; {advice}"] if names else []
