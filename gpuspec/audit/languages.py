"""What sets each language apart: its tree-sitter grammar, node types and integer rules."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from gpuspec.audit import rewrites
from gpuspec.audit.widths import INT32, Width

Nodes = frozenset[str]


def _nodes(names: str) -> Nodes:
    return frozenset(names.split())


@dataclass(frozen=True)
class Language:
    grammar: str
    """The function that returns the grammar, as `module.function`."""
    suffixes: str
    declares: tuple[str, ...]
    """A file with none of these patterns is not parsed. PREFIX is how header names begin."""

    definitions: Nodes
    """Nodes that give a name a value."""
    enums: Nodes
    """Blocks whose members may be numbered by position."""
    groups: Nodes
    """Other blocks: classes, modules."""
    skipped: Nodes
    """Nodes with no constants inside, above all functions."""
    statements: Nodes = frozenset()
    """Declarations whose definitions are constants only if a modifier says so."""
    functions: Nodes = frozenset()
    """Functions that are searched for blocks, because whole modules are wrapped in them."""
    tables: Nodes = frozenset()
    """Literals that may hold constants, or any other data under the same names."""
    aliases: Nodes = frozenset()
    """Nodes that give a type a second name."""
    macros: Nodes = frozenset()
    """Macro bodies, which are parsed again as declarations."""
    rewrite: Callable[[bytes], bytes] | None = None
    """Respells what the grammar cannot parse. It keeps every line where it is."""
    preprocessor: bool = False

    implicit: Literal["count", "repeat", "none"] = "count"
    """A member with no value: one more than the last, the last expression again, or no number."""
    enum_width: Width | None = None
    enums_are_integers: bool = True
    """Whether an enum with no declared type can be passed to C as it is."""
    calls_convert: bool = False
    """Whether a call in a constant is a conversion, even to a type from another file."""
    literals: Literal["unbounded", "c", "int32", "java", "digits"] = "unbounded"
    """A literal's type: none, C's, a 32-bit int unless suffixed, or by its count of hex digits."""
    bitwise_width: Width | None = None
    """The type to which bitwise operators convert their operands."""
    leading_zero_is_octal: bool = False
    operators: Mapping[str, str] = field(default_factory=dict)
    """Operators that the evaluator knows by another spelling. `u` marks a unary one."""
    misranked: Nodes = frozenset()
    """Two operators whose precedence the grammar has the wrong way round."""
    types: Mapping[str, Width | None] = field(default_factory=dict)
    """Type names that mean something else here than in C."""

    def may_define_constants(self, source: bytes, prefixes: str) -> bool:
        source = b"\n" + source
        patterns = (pattern.replace("PREFIX", prefixes).encode() for pattern in self.declares)
        return any(re.search(pattern, source) for pattern in patterns)


_WORD_SIZED = {"int": Width(64, True), "uint": Width(64, False)}

C = Language(
    grammar="tree_sitter_cpp.language",
    suffixes=".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .inc .inl .ipp .cu .cuh .m .mm",
    declares=(
        r"enum\b[^;{()]{0,200}+[{(]",
        r"define[ \t]++_*+(?:PREFIX)",
        r"const(?:expr)?\b[\w\s:]{1,120}+(?:=\s*+[^\s\"{]|\{)",
    ),
    definitions=_nodes("enumerator init_declarator field_declaration"),
    enums=_nodes("enum_specifier"),
    groups=_nodes("namespace_definition class_specifier struct_specifier"),
    skipped=_nodes("initializer_list parameter_list template_parameter_list"),
    statements=_nodes("declaration field_declaration"),
    functions=_nodes("compound_statement"),
    aliases=_nodes("type_definition alias_declaration"),
    rewrite=rewrites.c_attributes,
    preprocessor=True,
    literals="c",
    leading_zero_is_octal=True,
)
RUST = Language(
    grammar="tree_sitter_rust.language",
    suffixes=".rs",
    declares=(r"enum ", r"const (?!fn )\w++ *+[:=]", r"static \w++ *+:"),
    definitions=_nodes("const_item static_item enum_variant"),
    enums=_nodes("enum_item"),
    groups=_nodes("mod_item impl_item trait_item"),
    skipped=_nodes("function_item struct_item foreign_mod_item use_declaration macro_definition"),
    aliases=_nodes("type_item"),
    macros=_nodes("token_tree"),
    rewrite=rewrites.rust_bitflags,
    enums_are_integers=False,
    operators={"u!": "u~"},
)
PYTHON = Language(
    grammar="tree_sitter_python.language",
    suffixes=".py .pyw",
    declares=(
        r"\n(?:[ \t]*+(?:[A-Z_]|PREFIX)| {0,4}[a-z])[\w, ]*+(?::[^=\n]{1,40}+)?= *+[^\s'\"\[{]",
        r"(?:PREFIX)\w++[\s,]*+[)\]] *+=[^=]",
        r":=",
    ),
    definitions=_nodes("assignment named_expression"),
    enums=_nodes(""),
    groups=_nodes("class_definition"),
    skipped=_nodes("function_definition call string import_from_statement"),
    enums_are_integers=False,
    operators={"/": "", "//": "floor/", "%": "floor%"},
    misranked=frozenset("&^"),
    types={"int": None},
)
CYTHON = replace(
    PYTHON,
    suffixes=".pyx .pxd .pxi",
    declares=(r"enum\b", r"DEF ", r"cdef [\w ]{1,120}+=", *PYTHON.declares),
    enums=_nodes("class_definition"),
    rewrite=rewrites.cython_as_python,
    enums_are_integers=True,
    types={},
)
C_SHARP = Language(
    grammar="tree_sitter_c_sharp.language",
    suffixes=".cs",
    declares=(
        r"enum\s++\w++\s*+[:{/#]",
        r"const\s[\w.\s]{1,120}+=\s*+[^\s\"]",
        r"static\s[\w.\s]{1,120}+=\s*+[^\s\">]",
    ),
    definitions=_nodes("enum_member_declaration variable_declarator"),
    enums=_nodes("enum_declaration"),
    groups=_nodes("class_declaration struct_declaration record_declaration"),
    skipped=_nodes(
        "method_declaration constructor_declaration property_declaration operator_declaration"
        " block attribute_list global_statement using_directive"
    ),
    statements=_nodes("field_declaration"),
    preprocessor=True,
    enum_width=INT32,
    literals="int32",
)
JAVA = Language(
    grammar="tree_sitter_java.language",
    suffixes=".java",
    declares=(r"enum ", r"interface ", r"(?:static|final)\s[\w.\s]{1,120}+=\s*+[^\s\"]"),
    definitions=_nodes("enum_constant variable_declarator"),
    enums=_nodes(""),
    groups=_nodes("class_declaration interface_declaration enum_declaration"),
    skipped=_nodes(
        "method_declaration constructor_declaration static_initializer block import_declaration"
    ),
    statements=_nodes("field_declaration"),
    implicit="none",
    literals="java",
    leading_zero_is_octal=True,
    types={"byte": Width(8, True), "char": Width(16, False)},
)
GO = Language(
    grammar="tree_sitter_go.language",
    suffixes=".go",
    declares=(r"const[ (]", r"\nvar[ (]"),
    definitions=_nodes("const_spec var_spec"),
    enums=_nodes("const_declaration var_declaration"),
    groups=_nodes(""),
    skipped=_nodes("function_declaration method_declaration import_declaration"),
    aliases=_nodes("type_spec type_alias"),
    implicit="repeat",
    calls_convert=True,
    leading_zero_is_octal=True,
    operators={"u^": "u~"},
    types=_WORD_SIZED,
)
TYPESCRIPT = Language(
    grammar="tree_sitter_typescript.language_typescript",
    suffixes=".ts .mts .cts .js .mjs .cjs",
    declares=(r"enum ", r"PREFIX", r"\b[A-Z]\w*+['\"]? *+[:=] *+[-(]*+\d"),
    definitions=_nodes(
        "enum_assignment variable_declarator pair assignment_expression public_field_definition"
    ),
    enums=_nodes("enum_declaration"),
    groups=_nodes("class_declaration internal_module"),
    skipped=_nodes("method_definition array for_statement interface_declaration import_statement"),
    functions=_nodes("function_declaration function_expression arrow_function"),
    tables=_nodes("object"),
    bitwise_width=INT32,
    leading_zero_is_octal=True,
    operators={"/": ""},
    types={"number": None, "bigint": None, "Number": None, "BigInt": Width(128, True)},
)
TSX = replace(TYPESCRIPT, grammar="tree_sitter_typescript.language_tsx", suffixes=".tsx .jsx")
JULIA = Language(
    grammar="tree_sitter_julia.language",
    suffixes=".jl",
    declares=(r"enum", r"const ", r"PREFIX"),
    definitions=_nodes("assignment named_argument"),
    enums=_nodes("macrocall_expression"),
    groups=_nodes("module_definition"),
    skipped=_nodes(
        "function_definition macro_definition let_statement for_statement while_statement"
        " struct_definition call_expression do_clause quote_statement tuple_expression"
    ),
    rewrite=rewrites.julia_enums,
    literals="digits",
    operators={"^": "**", "\N{XOR}": "^", "\N{DIVISION SIGN}": "/", "/": ""},
    types={"Int": Width(64, True), "UInt": Width(64, False)},
)

_BY_SUFFIX = {
    suffix: language
    for language in (C, RUST, PYTHON, CYTHON, C_SHARP, JAVA, GO, TYPESCRIPT, TSX, JULIA)
    for suffix in language.suffixes.split()
}
_SUFFIX = re.compile(r"(\.[^./\\]+)(?:\.in)?$")


def language_of(path: str) -> Language | None:
    """The language that a file's name announces. `cl.h.in`, a template, is C."""
    suffix = _SUFFIX.search(path.lower())
    return _BY_SUFFIX.get(suffix[1]) if suffix else None
