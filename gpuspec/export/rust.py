"""One Rust source file, with a module for each API."""

import re
from collections.abc import Iterable, Iterator

from gpuspec.errors import Problem
from gpuspec.export.common import (
    by_api,
    class_aliases,
    in_view,
    member_names,
    one_line,
    problem,
    refuse,
    render,
)
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.versions import View

_KEYWORDS = {
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
}  # fmt: skip
_UNESCAPABLE = {"crate", "self", "Self", "super"}
_TYPES_IN_USE = re.compile("core|std|str|bool|[iu](8|16|32|64)")
_FLAG_METHODS = {"bits", "from_bits", "contains"}
_DERIVABLE = ("Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash", "PartialOrd", "Ord")


def rust_source(records: Iterable[EnumRecord], view: View | None = None) -> str:
    enums = in_view(records, view)
    refuse(found for enum in enums for found in _problems(enum))
    return render(
        "rust",
        view,
        apis=by_api(enums),
        aliases=class_aliases(enums),
        ident=_identifier,
        string=_string,
        markdown=_markdown,
        derives=_derives,
        raw_types=_raw_types,
        widest_first=_widest_first,
    )


def _identifier(name: str) -> str:
    return f"r#{name}" if name in _KEYWORDS else name


def _string(text: str) -> str:
    plain = re.sub(r'["\\]', r"\\\g<0>", text)
    return '"' + re.sub("[^ -~]", lambda match: f"\\u{{{ord(match[0]):x}}}", plain) + '"'


def _markdown(text: str) -> str:
    """rustdoc reads Markdown, and `cargo test` would run what looks like a code block."""
    return re.sub(r"[\\`~*<>\[\]]|^[-+#]|(?<=\d)[.)](?= )", r"\\\g<0>", one_line(text))


def _derives(enum: EnumRecord) -> list[str]:
    # A derived Debug would show flags as a struct.
    written_out = "Debug" if enum.is_flags else None
    return [trait for trait in _DERIVABLE if trait in enum.traits and trait != written_out]


def _raw_types(enum: EnumRecord) -> list[str]:
    """The integer types that the enum converts from and to; the first holds its values."""
    if enum.is_flags or not enum.signed:
        return [f"u{enum.bits}"]
    # C APIs pass such enums as int or as unsigned, OpenCL's cl_uint among them.
    also_unsigned = enum.repr == "C" and min(enum.canonical()) >= 0
    return [f"i{enum.bits}", *["u32"] * also_unsigned]


def _widest_first(enum: EnumRecord) -> list[VariantRecord]:
    """Flags in the order in which `split_flags` tries them."""
    return sorted(enum.canonical().values(), key=lambda flag: -flag.value.bit_count())


def _problems(enum: EnumRecord) -> Iterator[Problem]:
    names = [(enum.api, None), *((name, None) for name in enum.names), *member_names(enum)]
    for name, variant in names:
        if name in _UNESCAPABLE:
            yield problem(enum, variant, f"{name} is a Rust keyword with no escape; rename it")
        elif variant and enum.is_flags and name in _FLAG_METHODS:
            yield problem(enum, variant, f"Rust flags have a method {name}; rename the variant")
    for name in filter(_TYPES_IN_USE.fullmatch, enum.names):
        yield problem(enum, None, f"a type named {name} would hide Rust's own; rename it")
