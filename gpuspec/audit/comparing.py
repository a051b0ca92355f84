"""Compare a number from source code with a variant, in every version that the specs cover."""

from contextlib import suppress
from typing import NamedTuple

from gpuspec.audit.catalog import Catalog, Enum, Known
from gpuspec.audit.widths import Width
from gpuspec.enums.decoding import split_flags
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.versions import family_of, releases, version_key

_FAMILY_TITLES = {"cuda": "CUDA", "opencl": "OpenCL"}
# From here up, OpenCL gives each number to one constant only.
_FIRST_UNIQUE_NUMBER = 0x900
# Changes that the specs cannot date: made with no new version of OpenCL, or before CUDA 11.7.
_IN_OLDER_HEADERS = {
    "CL_CONTEXT_MEMORY_INITIALIZE_KHR": 0x200E,
    "CL_DEVICE_TERMINATE_CAPABILITY_KHR": 0x200F,
    "CL_CONTEXT_TERMINATE_KHR": 0x2010,
    "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR": 1,
    "cudaGraphMemAttrUsedMemCurrent": 1,
    "cudaGraphMemAttrUsedMemHigh": 2,
    "cudaGraphMemAttrReservedMemCurrent": 3,
    "cudaGraphMemAttrReservedMemHigh": 4,
}
_OLDER_HEADERS = {"cuda": "CUDA 11.4 and 11.5", "opencl": "older Khronos headers"}


class Number(NamedTuple):
    """A constant's value, with the width of its type if it has one."""

    value: int
    width: Width | None
    cites: frozenset[Enum] = frozenset()
    """The enums that have the header name from which the value was worked out."""

    def equals(self, expected: int, record: EnumRecord) -> bool:
        if self.value == expected or (self.value - expected) & 0xFF:
            return self.value == expected
        as_signed = Width(record.bits, True).wrap(expected)
        width = self.width or Width(record.bits, False)
        if width.bits > record.bits:
            # Headers write the top flag of an int as a negative number.
            return self.value in (width.wrap(expected), as_signed if record.is_flags else expected)
        fits = width.holds(self.value) and width.holds(as_signed)
        return fits and width.wrap(self.value) == width.wrap(expected)


def history(known: Known) -> tuple[tuple[str, int], ...]:
    """The variant's earlier values, each with the first version that no longer has it."""
    record, variant = known.enum.record, known.variant
    target = record.variant(variant.alias_of) if variant.alias_of else None
    return variant.was or (target.was if target else ())


def was_ever(number: Number, known: Known) -> bool:
    record = known.enum.record
    if number.value == _IN_OLDER_HEADERS.get(known.variant.header_name):
        return True
    return number.equals(known.value, record) or any(
        number.equals(value, record) for _, value in history(known)
    )


def versions_with(number: Number, known: Known) -> str | None:
    """Name the releases in which the variant has this number."""
    record, past = known.enum.record, history(known)
    family = family_of(record.api)
    title = _FAMILY_TITLES.get(family or "", record.api)
    if number.value == _IN_OLDER_HEADERS.get(known.variant.header_name):
        return _OLDER_HEADERS.get(family or "")
    if past and number.equals(known.value, record):
        return f"{title} {past[-1][0]} and later"
    for before, value in reversed(past):
        if number.equals(value, record):
            covered = releases(family) if family else []
            with suppress(KeyError):  # a few enums are covered further back than their family
                covered = releases(record.qualified) + covered
            older = [release for release in covered if version_key(release) < version_key(before)]
            if older:
                return f"{title} {older[-1]}, changed in {before}"
            return f"{title} before {before}"
    return None


def may_predate_specs(known: Known) -> bool:
    """Whether the variant is a CUDA count or mask that may have had values the specs lack."""
    record, variant = known.enum.record, known.variant
    is_new = (variant.since or record.since) and not history(known)
    return bool(variant.role) and family_of(record.api) == "cuda" and not is_new


def meaning(number: int, known: Known, catalog: Catalog) -> str | None:
    """What the number stands for in the variant's enum, or else elsewhere in OpenCL."""
    record = catalog.in_view(known.enum) or known.enum.record
    if not Width(record.bits, False).holds(number):
        return None
    if variant := record.canonical().get(record.wrap(number)):
        return variant.header_name
    if record.is_flags:
        variants, unknown = split_flags(record, record.wrap(number))
        names = [variant.header_name for variant in variants]
        if len(names) > 3:
            names[2:] = [f"{len(names) - 2} more flags"]
        return " | ".join(names + [f"0x{unknown:X}"] * bool(unknown)) if names else None
    if record.api == "opencl" and number >= _FIRST_UNIQUE_NUMBER:
        for enum in catalog.enums:
            other = enum.record
            if other.api == "opencl" and not other.is_flags and number in other.canonical():
                return other.canonical()[number].header_name
    return None
