"""What a header does not say outright: which enums are bit sets, and which constants are markers.

A guess only seeds a new line of a spec. The merge never overrules what is written there.
"""

from collections.abc import Sequence

from gpuspec.importers.declarations import Constant
from gpuspec.importers.words import shared_words, words_of

_END_WORDS = {"max", "count", "last", "end", "num", "force"}
_LARGEST_INT = 0x7FFFFFFF


def guess_roles(constants: Sequence[Constant]) -> dict[str, str]:
    """Name -> role, for the constants that have one."""
    words = [words_of(constant.name) for constant in constants]
    shared = len(shared_words(constant.name for constant in constants))
    # A marker's own name is the end word alone: OP_MAX is one, OP_FLOAT_MAX is an operation.
    markers = {
        constant.name
        for constant, own in zip(constants, (name[shared:] for name in words), strict=True)
        if (len(own) == 1 and own[0] in _END_WORDS)
        or own[:1] == ["num"]
        or (constant.value == _LARGEST_INT and not _END_WORDS.isdisjoint(own))
    }
    largest = max((c.value for c in constants if c.name not in markers), default=0)
    roles = {}
    for constant, name in zip(constants, words, strict=True):
        if constant.name in markers and constant.value >= largest:
            roles[constant.name] = "sentinel"
        elif name[-1:] == ["mask"] and constant.value.bit_count() > 1:
            roles[constant.name] = "mask"
    return roles


def guess_kind(name: str, constants: Sequence[Constant]) -> str:
    """`constants` are those without a role."""
    values = {constant.value & 0xFFFF_FFFF_FFFF_FFFF for constant in constants}
    bits = {value for value in values if value.bit_count() == 1}
    mixtures = values - bits - {0}
    called_flags = not {"flag", "flags", "bits", "mask"}.isdisjoint(words_of(name))
    if any(c.is_shift and abs(c.value).bit_count() == 1 for c in constants):
        return "flags"
    if called_flags and bits and len(mixtures) < len(bits):
        return "flags"
    return "flags" if bits >= {1, 2, 4} and not mixtures else "enum"
