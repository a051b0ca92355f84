"""Ask libclang which enums and integer constants a set of headers declares."""

import shutil
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from clang import cindex
from clang.cindex import Cursor, CursorKind, TokenKind, TranslationUnit

from gpuspec.errors import UsageError

_SOURCE = "<gpuspec import>"
_SCOPES = (
    CursorKind.NAMESPACE,
    CursorKind.STRUCT_DECL,
    CursorKind.UNION_DECL,
    CursorKind.CLASS_DECL,
)
_ERRORS_SHOWN = 10


@dataclass(frozen=True)
class Constant:
    """An enumerator or an integer macro."""

    name: str
    value: int
    spelled_as: str | None  # the one identifier that it is defined as, if any
    is_shift: bool
    is_hex: bool


@dataclass
class DeclaredEnum:
    scope: tuple[str, ...]
    names: list[str]  # typedefs in order, then the tag, then macros that stand for one of them
    repr: str
    constants: list[Constant]


@dataclass
class Declarations:
    enums: list[DeclaredEnum] = field(default_factory=list)
    loose: dict[str, Constant] = field(default_factory=dict)  # macros, members of unnamed enums


def read_declarations(headers: Sequence[Path], compiler_args: Sequence[str]) -> Declarations:
    """Cover the headers and whatever they include from their own folders."""
    included = (part for header in headers for part in ("-include", str(header.absolute())))
    compiler_args = [*compiler_args, *included]
    unit = _parse("", compiler_args)
    if errors := _errors(unit):
        shown = "\n".join(error.format() for error in errors[:_ERRORS_SHOWN])
        raise UsageError(
            f"the headers do not compile, so nothing was written:\n{shown}\n"
            "Headers that compile elsewhere may need -I, -D or --language c++."
        )

    cursors = list(_own_cursors(unit, headers))
    found = _enums(list(_descend(cursors, ())))
    macros = [cursor for cursor in cursors if cursor.kind == CursorKind.MACRO_DEFINITION]
    bodies = {macro.spelling: _tokens(macro)[1:] for macro in macros}
    by_name = {name: enum for enum in found.enums for name in enum.names}
    for name, body in bodies.items():
        if len(body) == 1 and body[0] in by_name and name not in by_name:
            by_name[body[0]].names.append(name)
    for constant in _integer_macros(bodies, compiler_args):
        found.loose[constant.name] = constant
    return found


def _parse(source: str, compiler_args: Sequence[str]) -> TranslationUnit:
    options = (
        TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
        | TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    )
    arguments = [*compiler_args, "-ferror-limit=0", *_builtin_includes()]
    try:
        return cindex.Index.create().parse(_SOURCE, arguments, [(_SOURCE, source)], options)
    except cindex.TranslationUnitLoadError:
        raise UsageError(f"libclang cannot start with {' '.join(compiler_args)}") from None


@cache
def _builtin_includes() -> list[str]:
    """The libclang wheel has no stddef.h and the like, so borrow the system compiler's."""
    compiler = shutil.which("cc")
    if compiler is None:
        return []
    answer = subprocess.run([compiler, "-print-file-name=include"], capture_output=True, text=True)
    return ["-isystem", answer.stdout.strip()]


def _errors(unit: TranslationUnit) -> list[cindex.Diagnostic]:
    return [entry for entry in unit.diagnostics if entry.severity >= cindex.Diagnostic.Error]


def _own_cursors(unit: TranslationUnit, headers: Sequence[Path]) -> Iterator[Cursor]:
    folders = {header.absolute().parent.resolve() for header in headers}
    is_own: dict[str, bool] = {}
    for cursor in unit.cursor.get_children():
        location = cursor.location
        if location.file is None:
            continue
        name = location.file.name
        if name not in is_own:
            nearby = not folders.isdisjoint(Path(name).parent.resolve().joinpath("_").parents)
            is_own[name] = nearby and not location.is_in_system_header
        if is_own[name]:
            yield cursor


def _descend(
    cursors: Sequence[Cursor], scope: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Cursor]]:
    for cursor in cursors:
        if cursor.kind in _SCOPES:
            inner = (*scope, cursor.spelling) if cursor.spelling.isidentifier() else scope
            yield from _descend(list(cursor.get_children()), inner)
        elif cursor.kind == CursorKind.LINKAGE_SPEC:
            yield from _descend(list(cursor.get_children()), scope)
        else:
            yield scope, cursor


def _enums(cursors: Sequence[tuple[tuple[str, ...], Cursor]]) -> Declarations:
    typedefs: dict[int, list[str]] = {}
    for _, cursor in cursors:
        if cursor.kind in (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL):
            target = cursor.underlying_typedef_type.get_canonical().get_declaration()
            if target.kind == CursorKind.ENUM_DECL:
                typedefs.setdefault(target.canonical.hash, []).append(cursor.spelling)

    found = Declarations()
    for scope, cursor in cursors:
        if cursor.kind != CursorKind.ENUM_DECL or not cursor.is_definition():
            continue
        constants = [
            _constant(member.spelling, value, _tokens(member)[2:])
            for member, value in _members(cursor)
        ]
        tag = [cursor.spelling] if cursor.spelling.isidentifier() else []
        names = list(dict.fromkeys(typedefs.get(cursor.canonical.hash, []) + tag))
        if not names:
            found.loose.update((constant.name, constant) for constant in constants)
        elif constants:
            found.enums.append(DeclaredEnum(scope, names, _repr_of(cursor), constants))
    return found


def _repr_of(enum: Cursor) -> str:
    integer = enum.enum_type.get_canonical()
    unsigned = integer.kind.name.startswith(("U", "CHAR_U", "CHAR16", "CHAR32", "BOOL"))
    return f"{'u' if unsigned else 'i'}{integer.get_size() * 8}"


def _members(enum: Cursor) -> Iterator[tuple[Cursor, int]]:
    # Cursor.enum_value misses the sign of a typedef such as uint8_t.
    library = cindex.conf.lib
    value_of = (
        library.clang_getEnumConstantDeclUnsignedValue
        if _repr_of(enum).startswith("u")
        else library.clang_getEnumConstantDeclValue
    )
    for member in enum.get_children():
        if member.kind == CursorKind.ENUM_CONSTANT_DECL:
            yield member, value_of(member)


def _tokens(cursor: Cursor) -> list[str]:
    try:
        return [token.spelling for token in cursor.get_tokens() if token.kind != TokenKind.COMMENT]
    except UnicodeDecodeError:  # a string literal in another encoding, so no integer
        return []


def _constant(name: str, value: int, tokens: Sequence[str]) -> Constant:
    bare = [token for token in tokens if token not in ("(", ")")]
    return Constant(
        name,
        value,
        spelled_as=bare[0] if len(bare) == 1 and bare[0].isidentifier() else None,
        is_shift="<<" in bare,
        is_hex=any(token.lower().startswith("0x") for token in bare),
    )


def _integer_macros(
    bodies: dict[str, list[str]], compiler_args: Sequence[str]
) -> Iterator[Constant]:
    """Make each macro the value of an enumerator, and keep those that compile."""
    unruly = _unruly(bodies)
    names = [name for name, body in bodies.items() if body and name not in unruly]
    trials = "".join(f"enum {{ gpuspec_{name} = ({name}) }};\n" for name in names)
    unit = _parse(trials, compiler_args)
    failed = {error.location.line for error in _errors(unit)}
    for cursor in unit.cursor.get_children():
        if cursor.kind != CursorKind.ENUM_DECL:
            continue
        place = cursor.location
        if place.file.name == _SOURCE and place.line not in failed:
            for member, value in _members(cursor):
                name = member.spelling.removeprefix("gpuspec_")
                yield _constant(name, value, bodies[name])


def _unruly(bodies: dict[str, list[str]]) -> set[str]:
    """Macros that expand to a stray bracket, which would take the following trials down too."""
    users = defaultdict(list)
    for name, body in bodies.items():
        for token in body:
            users[token].append(name)
    pending = [name for name, body in bodies.items() if body.count("(") != body.count(")")]
    pending += [name for token in "{}[];" for name in users[token]]
    unruly = set()
    while pending:
        if (name := pending.pop()) not in unruly:
            unruly.add(name)
            pending += users[name]
    return unruly
