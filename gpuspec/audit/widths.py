"""Integer types, by the names that the audited languages give them."""

import re
from functools import lru_cache
from typing import NamedTuple


class Width(NamedTuple):
    bits: int
    signed: bool

    def wrap(self, number: int) -> int:
        number &= (1 << self.bits) - 1
        negative = self.signed and number >> (self.bits - 1)
        return number - (1 << self.bits) if negative else number

    def holds(self, number: int) -> bool:
        """Whether the bits suffice, read as either signed or unsigned."""
        return -(1 << (self.bits - 1)) <= number < 1 << self.bits


INT32 = Width(32, True)

_BITS = {
    **{"char": 8, "byte": 8, "sbyte": 8, "short": 16, "int": 32, "integer": 32, "bool": 32},
    **dict.fromkeys(("long", "longlong", "size", "ssize", "intptr", "nint", "nuint"), 64),
    **{"bitfield": 64, "properties": 64},
}
_NAME = re.compile(
    rf"(?:cl_|c_?|cu|np_)??(?P<unsigned>u?)"
    rf"(?:(?:i|int|(?<=u))(?P<bits>8|16|32|64)|i?(?P<word>{'|'.join(_BITS)}))(?:_t)?"
)
_ALWAYS_UNSIGNED = {"size_t", "cl_bitfield", "cl_properties", "cl_bool", "byte", "nuint"}


@lru_cache(maxsize=1024)
def type_name(text: str) -> str:
    """`::std::os::raw::c_uint` as `c_uint`, and `const unsigned long int` as `ulong`."""
    words = re.findall(r"\w+", re.split(r"::|\.", text[:200])[-1])
    sizes = [word for word in words if word not in ("const", "signed", "unsigned", "Final")]
    if "unsigned" in words:
        return "u" + (sizes[0] if sizes else "int")
    return sizes[0] if sizes else ""


@lru_cache(maxsize=1024)
def width_of(name: str) -> Width | None:
    """The width of `u32`, `uint64_t`, `cl_int`, `Culong` and their like, on a 64-bit machine."""
    lower = name.lower()
    match = _NAME.fullmatch(lower)
    if not match or lower == "bool":
        return None
    bits = int(match["bits"]) if match["bits"] else _BITS[match["word"]]
    return Width(bits, not (match["unsigned"] or lower in _ALWAYS_UNSIGNED))
