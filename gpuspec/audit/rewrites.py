"""Respellings of the constructs that a grammar cannot parse. None moves a line."""

import re


def _newlines(text: bytes) -> bytes:
    return b"\n" * text.count(b"\n")


_ARGUMENTS = rb"(?:\((?:[^()]|\([^()]{0,300}\)){0,300}+\))?"
_C_ENUM_ATTRIBUTE = re.compile(
    rb"(enum(?: class| struct)?)[ \t]+(?!class\b|struct\b)\w++"
    + _ARGUMENTS
    + rb"(?=[ \t]+\w++\s{0,99}+[{:])"
)
_C_MEMBER_ATTRIBUTE = re.compile(
    rb"(?<=\w)[ \t]++(?:\[\[[^\]\n]{0,300}+\]\]|(?:__attribute__|\w{0,40}DEPRECATED\w{0,40})"
    + _ARGUMENTS
    + rb")(?=[ \t]*+[=,])"
)


def c_attributes(source: bytes) -> bytes:
    """Drop attributes and their macros from enums: `enum API name { A DEPRECATED = 1 }`."""
    source = _C_ENUM_ATTRIBUTE.sub(lambda match: match[1] + _newlines(match[0]), source)
    if b"DEPRECATED" in source or b"[[" in source or b"__attribute__" in source:
        source = _C_MEMBER_ATTRIBUTE.sub(lambda match: _newlines(match[0]), source)
    return source


def rust_bitflags(source: bytes) -> bytes:
    """Turn the body of `bitflags!` into an `impl` block with typed constants."""
    source = re.sub(rb"struct (\w++) *+: *+([\w:]++)(?=\s{0,99}+\{)", rb"impl \2 for \1", source)
    source = re.sub(rb"pub(?:\(\w++\))? (?=impl )", b"", source)
    return re.sub(rb"(const \w++)(?= *+=)", rb"\1: Self", source)


_JULIA_ENUM_LINE = re.compile(rb"(@\w{0,9}enumx?)[ \t]++(?!\()([^\n#]++)")


def julia_enums(source: bytes) -> bytes:
    """Put commas into `@enum Name a=1 b`, where the grammar reads `1 b` as a product."""

    def with_commas(match: re.Match[bytes]) -> bytes:
        if re.search(rb"\bbegin\b|,", match[2]):
            return match[0]
        return match[1] + b"(" + re.sub(rb"(?<=[\w)])[ \t]++(?=\w)", b", ", match[2]) + b")"

    return _JULIA_ENUM_LINE.sub(with_commas, source)


# The lines under a heading whose indent is group 1.
_SUITE = rb"(?P<suite>(?:\n(?:\1[ \t)].*+|[ \t]*+(?:#.*+)?$))*+)"
_CYTHON_FUNCTION = re.compile(
    rb"(?m)^([ \t]*+)(?:c?p?def|async def|ctypedef)\b(?! +enum\b| +class\b)[^=\n(#]*+\(.*+" + _SUITE
)
_CYTHON_EXTERN = re.compile(rb"(?m)^([ \t]*+)cdef extern\b.*+" + _SUITE)
_CYTHON_ENUM = re.compile(
    rb"(?m)^([ \t]*+)(?:(?:cp?def|ctypedef|public|api) ++)*+enum\b(?: ++class\b)? *+(?P<name>\w*+)"
    rb"[^:\n]*+:(?P<rest>.*+)" + _SUITE
)
_CYTHON_CAST_OR_SUFFIX = re.compile(rb"(?<== )<[\w ]++>|\b(0x[\da-fA-F]++|\d++)[uUlL]++\b")
_CYTHON_LINES = [
    (re.compile(rb"(?m)^([ \t]*+)" + pattern), rb"\1" + replacement)
    for pattern, replacement in (
        (rb"IF\b", rb"if"),
        (rb"ELIF\b", rb"elif"),
        (rb"ELSE\b", rb"else"),
        (rb"DEF ++", rb""),
        (rb"cdef ++class\b", rb"class"),
        (rb"cdef ++([\w ]{1,60}?) ++(\w++) *+=", rb"\3: '\2' ="),
        (rb"(?:cp?def|ctypedef)\b.*:", rb"if True:"),
        (rb"(?:cp?def|ctypedef|cimport|include|from [\w.]++ cimport)\b[^(\n]*+$", rb"pass"),
    )
]


def cython_as_python(source: bytes) -> bytes:
    """Write Cython's declarations as Python. An enum becomes `class Name(enum)`."""

    def emptied(match: re.Match[bytes]) -> bytes:
        return match[1] + b"pass" + _newlines(match[0])

    def as_class(match: re.Match[bytes]) -> bytes:
        members = (match["rest"] + match["suite"]).replace(b",", b";")
        return b"%sclass %s(enum):%s" % (match[1], match["name"] or b"_", members)

    # The C compiler numbers the members of an extern enum, whatever the Cython file says.
    source = _CYTHON_FUNCTION.sub(emptied, _CYTHON_EXTERN.sub(emptied, source))
    source = _CYTHON_ENUM.sub(as_class, source)
    for pattern, replacement in _CYTHON_LINES:
        source = pattern.sub(replacement, source)
    return _CYTHON_CAST_OR_SUFFIX.sub(rb"\1", source)
