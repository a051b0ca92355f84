"""Match reworded, abbreviated and misspelt names within one enum."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from gpuspec.audit.catalog import Enum, Known
from gpuspec.audit.comparing import Number, was_ever
from gpuspec.audit.evidence import Match
from gpuspec.audit.source import Constant
from gpuspec.audit.words import VENDORS, Words, squash, words_of

_MAX_MEMBERS = 60
# How alike two names must be for a shared value to pair them, and for names alone to do so.
_TO_CONFIRM = 0.5
_TO_DISPUTE = 0.75
_NEARLY_SAME = 0.85


class _Pair(NamedTuple):
    likeness: float
    member: Constant
    known: Known


def match_by_likeness(
    enum: Enum,
    matched: list[Match],
    numbers: dict[Constant, Number],
    own_words: set[str],
) -> list[Match]:
    """Pair these members with the variants that the `matched` ones have not claimed."""
    if not 0 < len(numbers) <= min(_MAX_MEMBERS, 2 * len(enum.header_words)):
        return []
    common = enum.common_words | VENDORS | own_words
    claimed = {match.known.value for match in matched}
    unclaimed = {
        Known(enum, variant): words
        for variant, words in zip(enum.record.variants, enum.header_words, strict=True)
        if variant.value not in claimed
    }

    cores = {member: _core(words_of(member.name), common) for member in numbers}
    largest = max((abs(known.value) for known in unclaimed), default=0)
    found: dict[Constant, Match] = {}

    def pair_off(is_fit: Callable[[Constant, Known], bool], least: float) -> Iterator[_Pair]:
        """The most alike first, each member and each value once."""
        pairs = [
            _Pair(_likeness(cores[member], _core(words, common)), member, known)
            for member in numbers
            for known, words in unclaimed.items()
            if member not in found and known.value not in claimed and is_fit(member, known)
        ]
        for pair in sorted(pairs, key=lambda pair: -pair.likeness):
            if pair.likeness >= least and not (pair.member in found or pair.known.value in claimed):
                claimed.add(pair.known.value)
                yield pair

    def may_be_meant(member: Constant, known: Known) -> bool:
        words = unclaimed[known]
        is_in_range = abs(numbers[member].value) <= 4 * largest
        if not is_in_range or known.variant.role or _marks(words_of(member.name)) - _marks(words):
            return False
        likeness = _likeness(cores[member], _core(words, common), _TO_DISPUTE)
        if likeness < _TO_DISPUTE:
            return False
        # A second name for a sibling is as much like the sibling's variant.
        twin = enum.record.canonical().get(numbers[member].value)
        rival = _likeness(cores[member], _core(words_of(twin.header_name), common)) if twin else 0
        return likeness > rival + 0.05

    for _, member, known in pair_off(lambda m, k: was_ever(numbers[m], k), _TO_CONFIRM):
        found[member] = Match(member, known, numbers[member], agrees=True, is_close=False)

    in_use = {match.known.value for match in [*matched, *found.values()] if match.agrees}
    if len(in_use) >= len(numbers) - len(found):
        for likeness, member, known in pair_off(may_be_meant, _TO_DISPUTE):
            # A number that no sibling has may be that of a variant which the specs lack.
            value = numbers[member].value
            if value == 0 and likeness < _NEARLY_SAME:
                continue  # bindings add a None or Default of their own
            is_certain = likeness == 1 or value in in_use
            doubt = None if is_certain else "the names are only alike"
            found[member] = Match(
                member, known, numbers[member], False, is_close=False, doubt=doubt
            )
    return list(found.values())


def _core(words: Words, common: set[str]) -> Words:
    return tuple(word for word in words if word not in common) or words[-1:]


def _likeness(ours: Words, theirs: Words, least: float = _TO_CONFIRM) -> float:
    """From 0 to 1. The slow comparison is spared where it cannot reach `least`."""
    first, second = squash(ours), squash(theirs)
    if not first or not second:
        return 0
    if sorted(ours) == sorted(theirs):
        return 1
    shorter, longer = sorted((first, second), key=len)
    # Submitted for SUBMIT, or Profiling for PROFILING_ENABLE.
    floor = (
        _TO_DISPUTE + len(shorter) / len(longer) / 10
        if len(shorter) > 2 and shorter in longer
        else 0
    )
    shared_letters = sum(min(first.count(letter), second.count(letter)) for letter in set(shorter))
    if 2 * shared_letters < least * (len(first) + len(second)):
        return floor
    return max(floor, SequenceMatcher(None, first, second).ratio())


def _marks(words: Words) -> set[str]:
    """The words that set otherwise similar constants apart: numbers and vendors."""
    return {word for word in words if word.isdigit() or word in VENDORS}
