"""Integers as people write them in specs and on the command line."""

import re

_LITERAL = (
    r"(0x[0-9a-f]+(?:_[0-9a-f]+)*|0b[01]+(?:_[01]+)*|0o[0-7]+(?:_[0-7]+)*|[0-9]+(?:_[0-9]+)*)"
    r"(?:ul{0,2}|l{1,2}u?)?"
)
_INTEGER = re.compile(rf"([+-]?){_LITERAL}(?:\s*<<\s*{_LITERAL})?", re.IGNORECASE | re.ASCII)
_MAX_LENGTH = 100


def parse_integer(text: str) -> int:
    """Read `4_512`, `-14`, `0x11A0`, `0b101`, `0o17`, `1ULL` or `1 << 3`; else raise ValueError."""
    text = text.strip()
    if len(text) > _MAX_LENGTH:
        raise ValueError(f"{text[:20]}... is too long for an integer of 64 bits")
    match = _INTEGER.fullmatch(text[1:-1].strip() if text[:1] + text[-1:] == "()" else text)
    if not match:
        raise ValueError(f"{text!r} is not an integer; write one like 12, -1, 0x11A0 or 1 << 3")
    sign, number, shift = match.groups("0")
    if _literal(shift) > 64:
        raise ValueError(f"{text} shifts past 64 bits; use a shift below 64")
    return (-1 if sign == "-" else 1) * _literal(number) << _literal(shift)


def _literal(text: str) -> int:
    digits = text.replace("_", "")
    if not digits.isdigit():
        return int(digits, 0)
    decimal = int(digits)
    if digits[0] != "0" or decimal < 8:
        return decimal
    if set(digits) & {"8", "9"}:
        raise ValueError(f"{text} has a leading zero, which means octal in C; write {decimal}")
    octal = int(digits, 8)
    readings = f"{octal} as octal, {decimal} as decimal"
    raise ValueError(f"{text} is ambiguous: {readings}; write {octal:#o} or {decimal}")
