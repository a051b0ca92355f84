"""Integer literals and operators, with the types that a language gives them."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from gpuspec.audit.languages import Language
from gpuspec.audit.widths import INT32, Width, width_of

_MAX_BITS = 128
_LITERAL = re.compile(
    r"([-+]?)(0x[\da-f]{1,64}+|0b[01]{1,128}+|0o[0-7]{1,64}+|\d{1,40}+)([iu]\w+|[ul]{0,3}|n)"
)
_SHIFTS = {"<<", ">>", ">>>"}
_BITWISE = {"|", "&", "^", *_SHIFTS}


class NotComputableError(Exception):
    """An expression that is no integer constant, or one that the source alone does not settle."""


class Value(NamedTuple):
    number: int
    width: Width | None = None
    """None for a number with no type of its own."""
    cited: str = ""
    """A name of the header's from which it was worked out."""

    def cast(self, width: Width | None) -> "Value":
        return Value(width.wrap(self.number), width, self.cited) if width else self


def _truncated(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_BINARY: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _truncated,
    "%": lambda left, right: left - right * _truncated(left, right),
    "floor/": operator.floordiv,
    "floor%": operator.mod,
    "**": operator.pow,
    "|": operator.or_,
    "&": operator.and_,
    "&^": lambda left, right: left & ~right,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
    ">>>": operator.rshift,
}
_UNARY: dict[str, Callable[[int], int]] = {
    "u-": operator.neg,
    "u+": operator.pos,
    "u~": operator.invert,
}


def literal(text: str, language: Language) -> Value | None:
    """The integer that `text` spells, or None."""
    match = _LITERAL.fullmatch(text.lower().replace("_", "").replace("'", ""))
    if not match or text[0] in "_'" or not text.isascii():
        return None
    sign, digits, suffix = match.groups()
    base = 10 if digits.isdigit() else 0
    if base and digits[0] == "0" and language.leading_zero_is_octal:
        if "8" in digits or "9" in digits:
            return None
        base = 8
    number = int(digits, base)
    width = _literal_width(number, digits, suffix, language)
    return Value(-number if sign == "-" else number).cast(width)


def _literal_width(number: int, digits: str, suffix: str, language: Language) -> Width | None:
    if suffix == "n":
        return Width(_MAX_BITS, True)
    if suffix.strip("ul"):
        return width_of(suffix)
    if language.literals == "digits":
        if digits[:2] not in ("0x", "0b"):
            return Width(64, True)
        bits = (len(digits) - 2) * (4 if digits[1] == "x" else 1)
        return Width(max(8, 1 << (bits - 1).bit_length()), False)
    if language.literals == "unbounded" or (language.literals == "c" and not suffix):
        return None
    bits = 64 if "l" in suffix or number >> 32 else 32
    too_large = number >> (bits - 1) and language.literals != "java"
    return Width(bits, not ("u" in suffix or too_large))


def unary(symbol: str, value: Value, language: Language) -> Value:
    symbol = language.operators.get("u" + symbol, "u" + symbol)
    if symbol not in _UNARY:
        raise NotComputableError
    width = _promoted(value.width, symbol == "u~", language)
    if symbol == "u-" and language.literals == "int32" and width == Width(32, False):
        width = Width(64, True)
    return Value(_UNARY[symbol](value.number), None, value.cited).cast(width)


def binary(symbol: str, left: Value, right: Value, language: Language) -> Value:
    symbol = language.operators.get(symbol, symbol)
    if symbol not in _BINARY:
        raise NotComputableError
    width = left.width
    if symbol not in _SHIFTS and right.width:
        width = max(width or right.width, right.width, key=lambda w: (w.bits, not w.signed))
    width = _promoted(width, symbol in _BITWISE, language)
    first, second = left.number, right.number
    if symbol in _SHIFTS or symbol == "**":
        if not 0 <= second <= _MAX_BITS:
            raise NotComputableError
        if width and symbol != "**":
            first = Width(width.bits, width.signed and symbol != ">>>").wrap(first)
            if language.literals in ("int32", "java") or language.bitwise_width:
                second %= width.bits
            if symbol == ">>>" and language.bitwise_width:
                width = None
    try:
        number = _BINARY[symbol](first, second)
    except ZeroDivisionError:
        raise NotComputableError from None
    if number.bit_length() > _MAX_BITS:
        raise NotComputableError
    value = Value(number, None, left.cited or right.cited).cast(width)
    # JavaScript's 32 bits last only as long as the operator.
    return value._replace(width=None) if width == language.bitwise_width else value


def _promoted(width: Width | None, bitwise: bool, language: Language) -> Width | None:
    if width is None:
        return language.bitwise_width if bitwise else None
    return INT32 if width.bits < 32 and language.literals in ("c", "int32", "java") else width
