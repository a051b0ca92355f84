"""What a number or a name means, likeliest meaning first."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from gpuspec.enums.decoding import split_flags
from gpuspec.errors import UsageError, did_you_mean
from gpuspec.spec.integers import parse_integer
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.versions import View

# A bare number was most often printed by a call that failed.
_ERROR_ENUMS = ("cuda.CUresult", "cudart.cudaError", "opencl.ErrorCode", "nvrtc.nvrtcResult")
# The ways in which a match answers a query, best first.
_BY_NUMBER = ("value", "bits", "wrapped", "was")
_PARTIAL = ("end", "part", "words")
_HOW = (*_BY_NUMBER, "exact", "any case", "any spelling", *_PARTIAL)
_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]+")


class Match:
    """One meaning: a variant, a combination of flags (`how` is "bits"), or a whole enum."""

    def __init__(
        self,
        how: str,
        enum: EnumRecord,
        variant: VariantRecord | None = None,
        value: int | str | None = None,
    ) -> None:
        self.how = how
        self.enum = enum
        self.variant = variant
        self.value = variant.value if variant and value is None else value
        self.aliases: Sequence[VariantRecord] = ()
        self.flags: Sequence[VariantRecord] = ()
        self.unknown_bits = 0

    @property
    def since(self) -> str | None:
        if self.variant and (self.variant.since or self.variant.extension):
            return self.variant.since
        return None if self.how == "bits" else self.enum.since

    @property
    def removed(self) -> str | None:
        return (self.variant and self.variant.removed) or self.enum.removed

    @property
    def lifetime(self) -> list[str]:
        ends = {"since": self.since, "removed in": self.removed}
        return [f"{end} {version}" for end, version in ends.items() if version]

    @property
    def summary(self) -> str:
        name = self.variant.header_name if self.variant else self.enum.qualified
        return f"{name} ({', '.join(self.lifetime)})" if self.lifetime else name

    @property
    def is_partial(self) -> bool:
        return self.how in _PARTIAL


def lookup(
    query: str, records: Sequence[EnumRecord], view: View, *, split: bool = False
) -> list[Match]:
    """Search the enums; with `split`, a number may also be a combination of flags.

    Where the view names no version, what was removed or renumbered matches too, and ranks last.
    """
    enums = list(_in_view(records, view))
    number = _number(query)
    if number is None:
        matches = list(_by_name(query, enums))
    else:
        matches = [match for enum in enums for match in _by_number(number, enum, view, split)]
    _attach_aliases(matches)
    return sorted(matches, key=lambda match: _likelihood(match, view))


def elsewhere(query: str, records: Sequence[EnumRecord], view: View) -> Match | None:
    """The likeliest meaning in any version, where the view names one."""
    matches = lookup(query, records, View()) if view.cuda or view.opencl else []
    return matches[0] if matches else None


def suggestion(query: str, records: Sequence[EnumRecord], view: View) -> str:
    """The tail of the message for a query that matched nothing."""
    if found := elsewhere(query, records, view):
        return f" in this version; others have {found.summary}"
    number = _number(query)
    text = query.strip()
    # A minus sign or a 0x is easily lost on the way from a log.
    respellings = [] if number is None else [str(-number)]
    if re.fullmatch(r"[0-9a-fA-F]{3,16}", text):
        respellings.append(f"0x{text}")
    for respelt in respellings:
        if lookup(respelt, records, view):
            return f"; did you mean {respelt}?"
    if number is not None:
        return ""
    names: list[str] = []
    owner, name = _split_qualified(text)
    for enum in _owned_by(owner, list(_in_view(records, view))):
        names += enum.names
        names += (known for variant in enum.variants for known in _names(variant))
    return did_you_mean(name, names)


def _in_view(records: Iterable[EnumRecord], view: View) -> Iterator[EnumRecord]:
    for record in records:
        if enum := view.apply(record) if view.version_for(record.api) else record:
            yield enum


def _number(query: str) -> int | None:
    text = query.strip().replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    try:
        return parse_integer(text)
    except ValueError as error:
        if text.lstrip("+-").isdigit():
            raise UsageError(str(error)) from None
        return None


def _by_number(number: int, enum: EnumRecord, view: View, split: bool) -> Iterator[Match]:
    value = _at_width(number, enum)
    if value is None:
        return
    how = "value" if value == number else "wrapped"
    with_history = not view.version_for(enum.api)
    named = False
    for variant in enum.variants:
        if variant.value == value and not variant.alias_of:
            named = named or not (variant.role or (with_history and variant.removed))
            yield Match(how, enum, variant)
        elif variant.was and with_history and any(old == value for _, old in variant.was):
            yield Match("was", enum, variant, value)
    if split and enum.is_flags and not named:
        match = Match("bits", enum, value=value)
        match.flags, match.unknown_bits = split_flags(view.apply(enum) or enum, value)
        if match.flags or not value:
            yield match


def _at_width(number: int, enum: EnumRecord) -> int | None:
    """The value that a program printed as this number, perhaps with the wrong signedness."""
    if enum.is_string:
        return None
    if 1 << 63 <= number < 1 << 64 and not enum.fits(number):
        number -= 1 << 64  # a narrow negative value, widened and then printed as unsigned
    return enum.wrap(number) if enum.fits(number) else None


def _by_name(query: str, enums: list[EnumRecord]) -> Iterator[Match]:
    owner, text = _split_qualified(query.strip())
    folded = _fold(text)
    if not folded:
        raise UsageError(f"{query!r} is neither a number nor a name")
    words = [_fold(word) for word in text.split()]
    for enum in _owned_by(owner, enums):
        if how := _likeness(text, folded, words, enum.names):
            # Part of an enum's name is mostly in its variants' too, and those say more.
            yield Match("words" if how in _PARTIAL else how, enum)
        for variant in enum.variants:
            if how := _likeness(text, folded, words, _names(variant)):
                yield Match(how, enum, variant)


def _split_qualified(text: str) -> tuple[str, str]:
    """The last two parts of `opencl.DeviceType.Gpu` or `DeviceType::Gpu`."""
    parts = ["", *text.replace("::", ".").rstrip(".").split(".")]
    return parts[-2], parts[-1]


def _owned_by(owner: str, enums: list[EnumRecord]) -> list[EnumRecord]:
    """An owner that is neither an API nor an enum, like a binding's module, rules out none."""
    folded = _fold(owner)
    return [e for e in enums if folded and folded in map(_fold, (e.api, *e.names))] or enums


def _names(variant: VariantRecord) -> list[str]:
    names = [variant.name, variant.c_name] if variant.c_name else [variant.name]
    return [*names, variant.value] if isinstance(variant.value, str) else names


def _fold(name: str) -> str:
    """`ILLEGAL_ADDRESS`, `IllegalAddress` and `illegal address` are one spelling."""
    return _NOT_LETTER_OR_DIGIT.sub("", name).casefold()


def _likeness(text: str, folded: str, words: list[str], names: Sequence[str]) -> str | None:
    if text in names:
        return "exact"
    spellings = [_fold(name) for name in names]
    if folded in spellings:
        return "any case" if text.lower() in map(str.lower, names) else "any spelling"
    if any(folded in spelling for spelling in spellings):
        return "end" if any(spelling.endswith(folded) for spelling in spellings) else "part"
    if len(words) > 1 and any(all(word in spelling for word in words) for spelling in spellings):
        return "words"
    return None


def _attach_aliases(matches: list[Match]) -> None:
    by_target: dict[str, dict[str, list[VariantRecord]]] = {}
    for match in matches:
        if match.enum.qualified not in by_target:
            aliases = by_target[match.enum.qualified] = {}
            for variant in match.enum.variants:
                if variant.alias_of:
                    aliases.setdefault(variant.alias_of, []).append(variant)
        if match.variant:
            match.aliases = by_target[match.enum.qualified].get(match.variant.name, ())


def _likelihood(match: Match, view: View) -> tuple[object, ...]:
    enum, variant = match.enum, match.variant
    versioned = bool(view.version_for(enum.api))
    outdated = match.how == "was" or bool(match.removed and not versioned)
    has_role = bool(variant and variant.role)
    is_error = enum.qualified in _ERROR_ENUMS
    # For a number even an old error code beats the rest; for a name, the closest spelling does.
    is_number = match.how in _BY_NUMBER
    return (
        (has_role, not is_error, outdated) if is_number else (),
        _HOW.index(match.how),
        not versioned,
        outdated or has_role,
        _ERROR_ENUMS.index(enum.qualified) if is_error else len(_ERROR_ENUMS),
        enum.bundled,
        bool(variant and (variant.alias_of or (variant.extension and not variant.since))),
        # Big enums are the ones that most programs use.
        -len(enum.variants),
    )
