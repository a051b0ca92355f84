"""One header for C11 and C++17.

A C11 enum cannot choose its width, so each type is a fixed-width integer and each constant a macro.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gpuspec.errors import Problem, UsageError
from gpuspec.export.common import in_view, literal, one_line, problem, refuse, render
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.versions import View

_KEYWORDS = {
    "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "bool", "break",
    "case", "catch", "char", "class", "co_await", "co_return", "co_yield", "compl", "concept",
    "const", "const_cast", "consteval", "constexpr", "constinit", "continue", "decltype",
    "default", "defined", "delete", "do", "double", "dynamic_cast", "else", "enum", "explicit",
    "export", "extern", "false", "float", "for", "friend", "goto", "if", "inline", "int", "long",
    "mutable", "namespace", "new", "noexcept", "not", "not_eq", "nullptr", "operator", "or",
    "or_eq", "private", "protected", "public", "register", "reinterpret_cast", "requires",
    "restrict", "return", "short", "signed", "sizeof", "static", "static_assert", "static_cast",
    "struct", "switch", "template", "this", "thread_local", "throw", "true", "try", "typedef",
    "typeid", "typename", "typeof", "typeof_unqual", "union", "unsigned", "using", "virtual",
    "void", "volatile", "while", "xor", "xor_eq",
}  # fmt: skip
# What the compiler and the included standard headers define.
_TAKEN = re.compile(
    r"_(Align(as|of)|Atomic|BitInt|Bool|Complex|Generic|Imaginary|Noreturn|Pragma|Static_assert"
    r"|Thread_local)|NULL|offsetof|linux|unix|main|std|index|str(cmp|len|error)"
    r"|(u?int(_least|_fast)?(8|16|32|64|ptr|max)|size|ptrdiff|w?char(8|16|32)?|max_align|nullptr)_t"
    r"|(U?INT(_LEAST|_FAST)?(8|16|32|64|PTR|MAX)|SIZE|PTRDIFF|WCHAR|WINT|SIG_ATOMIC)"
    r"_(MIN|MAX|WIDTH|C)"
)
# CUDA_SUCCESS and cudaSuccess say whose they are; Full does not.
_HAS_OWN_PREFIX = re.compile(r"[A-Za-z0-9]+_\w|[a-z0-9]+[A-Z]")


@dataclass(frozen=True)
class _Type:
    """An enum under its C names."""

    enum: EnumRecord
    name: str
    stem: str  # of its functions' names
    aliases: list[str]
    constants: list[tuple[str, VariantRecord]]


def c_header(records: Iterable[EnumRecord], view: View | None = None, prefix: str = "") -> str:
    """`prefix` goes before every name that the header declares."""
    if prefix and not (prefix.isidentifier() and prefix.isascii()):
        raise UsageError(f"the prefix {prefix!r} cannot start a C name; try one like gs_")
    types = _name_types(in_view(records, view), prefix)
    refuse(_problems(types))
    return render(
        "c",
        view,
        types=types,
        base_type=_base_type,
        constant=_constant,
        string=_string,
        comment=_comment,
        digest=lambda text: hashlib.sha256(text.encode()).hexdigest()[:12].upper(),
    )


def _name_types(enums: list[EnumRecord], prefix: str) -> list[_Type]:
    """C has one namespace. Where two things want one name, neither gets it."""
    type_claims = Counter(enum.c_name or enum.name for enum in enums)
    alias_claims = Counter(alias for enum in enums for alias in enum.aliases)
    values = defaultdict(set)
    for enum in enums:
        for variant in enum.variants:
            values[variant.header_name].add(variant.value)

    types, defined = [], set()
    for enum in enums:
        name = enum.c_name or enum.name
        name = name if type_claims[name] == 1 else f"{enum.api}_{enum.name}"
        constants = []
        for variant in enum.variants:
            constant = variant.header_name
            if len(values[constant]) > 1 or not (variant.c_name or _HAS_OWN_PREFIX.match(constant)):
                constant = f"{name}_{constant}"
            # OpenCL lists some constants under two types.
            if (constant, variant.value) not in defined:
                defined.add((constant, variant.value))
                constants.append((_escaped(prefix + constant), variant))
        aliases = [a for a in enum.aliases if alias_claims[a] == 1 and a not in type_claims]
        aliases = [_escaped(prefix + alias) for alias in aliases]
        types.append(_Type(enum, _escaped(prefix + name), prefix + name, aliases, constants))
    return types


def _escaped(name: str) -> str:
    return f"{name}_" if name in _KEYWORDS or _TAKEN.fullmatch(name) else name


def _problems(types: list[_Type]) -> Iterator[Problem]:
    owners: dict[str, Problem] = {}
    for type_ in types:
        enum = type_.enum
        functions = [f"{type_.stem}_name", *[f"{type_.stem}_display"] * ("Display" in enum.traits)]
        names = [type_.name, *type_.aliases, *functions]
        for name, variant in [*((name, None) for name in names), *type_.constants]:
            place = problem(enum, variant, "")
            first = owners.setdefault(name, place)
            if first is not place:
                mend = f"is also declared for {first.path}:{first.line}; give one another c_name"
                yield problem(enum, variant, f"in C, the name {name} {mend}")
        for variant in enum.variants:
            if "\0" in f"{variant.value}{variant.display}":
                yield problem(enum, variant, "a C string cannot hold a NUL character; remove it")


def _base_type(enum: EnumRecord) -> str:
    if enum.is_string:
        return "const char *"
    if enum.repr == "C":
        return "unsigned int " if enum.is_flags else "int "
    return f"{'int' if enum.signed and not enum.is_flags else 'uint'}{enum.bits}_t "


def _constant(enum: EnumRecord, value: int | str) -> str:
    if isinstance(value, str):
        return _string(value)
    if value < 0:
        # The lowest value has no positive twin to negate.
        is_lowest = value == -(1 << enum.bits - 1)
        return f"(-{_constant(enum, -value - is_lowest)}{' - 1' * is_lowest})"
    unsigned = enum.is_flags or not enum.signed
    if enum.bits == 64:
        return f"{'U' * unsigned}INT64_C({literal(enum, value)})"
    return literal(enum, value) + "u" * unsigned


def _string(text: str) -> str:
    # Octal escapes end after three digits, unlike hex ones. `?` could start a trigraph.
    plain = re.sub(rb'["\\?]', rb"\\\g<0>", text.encode())
    return '"' + re.sub(b"[^ -~]", lambda match: b"\\%03o" % ord(match[0]), plain).decode() + '"'


def _comment(text: str) -> str:
    return "/** " + re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)", " ", one_line(text)) + " */"
