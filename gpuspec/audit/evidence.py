"""Weigh the evidence that a block of constants is a copy of one of the specs."""

import os
import re
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gpuspec.audit import titles
from gpuspec.audit.catalog import Known
from gpuspec.audit.comparing import Number
from gpuspec.audit.source import Block, Constant
from gpuspec.audit.words import words_of
from gpuspec.spec.versions import family_of

_MENTIONS = {
    "cuda": re.compile(rb"(?i:cuda|nvrtc|\bcu\b)|\b(?:CU_|cu[A-Z]|CU[a-z])"),
    "opencl": re.compile(rb"(?i:opencl|\bcl_|\bo?cl\b)|\bcl[A-Z]"),
}

# Scores, roughly in bits of surprise.
_PLAUSIBLE = 4.5
_FIRM = 6.0
_OVERWHELMING = 12.0


class Match(NamedTuple):
    constant: Constant
    known: Known
    number: Number | None
    agrees: bool
    """Whether the number is right in some version."""
    is_exact: bool = False
    """Whether the constant has the header's own name."""
    is_close: bool = True
    """False if the names are only alike. That can confirm a value, but hardly dispute one."""
    doubt: str | None = None
    """Why the match is a guess."""

    @property
    def cites_its_enum(self) -> bool:
        return self.number is not None and self.known.enum in self.number.cites

    @property
    def cites_a_sibling(self) -> bool:
        """`DeviceTypeGPU = CL_DEVICE_TYPE_CPU`: spelt like one variant, defined as another."""
        words = words_of(self.constant.name)
        # A project's default is whichever variant it likes.
        is_specific = self.is_close and len(words) > 1 and "default" not in words
        return is_specific and self.cites_its_enum and not self.agrees

    @property
    def is_near(self) -> bool:
        """Whether the number lies among the enum's, in a range too odd to be hit by chance."""
        expected = self.known.value
        is_odd = abs(expected) > 256 and not self.known.enum.record.is_flags
        return is_odd and self.number is not None and abs(self.number.value - expected) <= 32


class Weight(NamedTuple):
    score: float
    is_plausible: bool
    doubt: str | None


class Context:
    """What a file and its path say about the API that it is written for."""

    def __init__(self, path: str, source: bytes) -> None:
        self._path = path.encode(errors="replace")
        self._source = source
        self._is_for_other_api = titles.names_other_api({words_of(os.path.basename(path))})
        self._scores: dict[str, float] = {}
        self.copied: set[str] = set()
        """The APIs of which the file certainly holds copies."""

    def score(self, api: str) -> float:
        family = family_of(api) or api
        if self._is_for_other_api:  # cublas.py mentions CUDA, but its enums are its own
            return -1
        if family in self.copied:
            return 2.5
        if family not in self._scores:
            pattern = _MENTIONS.get(family) or re.compile(re.escape(api.encode()), re.I)
            is_home = pattern.search(self._path) or any(map(pattern.search, self._namespaces))
            self._scores[family] = 1.5 if is_home else 1 if pattern.search(self._source) else -1
        return self._scores[family]

    @cached_property
    def _namespaces(self) -> list[bytes]:
        return re.findall(rb"(?:namespace|package|module) [\w.:]++", self._source)

    @cached_property
    def is_about_hip(self) -> bool:
        text = self._source.lower()
        return len(re.findall(rb"\bhip", text)) > text.count(b"cuda")


def weigh(block: Block, size: int, matches: list[Match], context: Context) -> Weight:
    """Score the claim that these members of a block, of `size` in all, are one enum's variants."""
    enum = matches[0].known.enum
    numbered = [match for match in matches if match.number]
    agreeing = sum(match.agrees for match in numbered)
    naming = titles.naming_score(titles.titles_of(block, [m.constant for m in matches[:20]]), enum)
    mention = context.score(enum.record.api)
    is_whole = naming >= titles.SOME_WORDS and mention > 0 and _is_whole(block, size, matches)
    faults = 1 if is_whole and _is_one_swap(numbered) else _count_faults(numbered)
    support = sum(map(_surprise, numbered))
    score = support + naming + mention - 1.5 * max(faults - 1, 0)
    if len(matches) * 2 >= size:
        score += 0.25 * min(len(matches), 4)
    elif support < 2.5 * len(numbered) and naming < titles.SAME_WORDS:
        score -= 3  # a few names and small numbers in a large block are chance

    is_named = naming >= titles.PREFIXED_NAME
    # Such a block holds the API's numbers, even if it holds them under the wrong names.
    is_anchored = (
        sum(match.cites_its_enum for match in numbered) > max(1, len(numbered) // 2)
        or (naming >= titles.SAME_WORDS and any(m.is_near or m.cites_its_enum for m in numbered))
        or any(match.cites_a_sibling for match in numbered)
    )
    is_lone_word = len(numbered) == 1 and len(words_of(numbered[0].constant.name)) == 1
    is_supported = (
        (support >= 3 and not is_lone_word)
        or is_named
        or is_whole
        or (agreeing > 0 and naming >= titles.SOME_WORDS)
    )
    is_plausible = is_anchored or (
        is_supported and (faults <= agreeing or naming >= titles.BARE_NAME)
    )
    is_thin = (faults > agreeing and not is_named) or (support < 2 and naming < titles.BARE_NAME)
    may_be_own = not is_anchored and _may_count_for_itself(block, numbered, is_named, score)
    score += 2.5 * is_whole  # that says which enum is meant, but not whose numbers these are
    doubt = None
    if may_be_own:
        doubt = "the block just counts its members, so its numbers may be its own"
        is_plausible = naming > 0 and agreeing * 2 > len(numbered) and (is_named or agreeing > 1)
        is_plausible |= is_whole and agreeing > 0
    elif score < _FIRM or (is_thin and not is_anchored):
        doubt = f"the block only resembles {enum.record.qualified}"
    elif not (agreeing or is_anchored or (naming == titles.HEADERS_NAME and faults == 1)):
        doubt = f"nothing but names ties the block to {enum.record.qualified}"
    elif faults and family_of(enum.record.api) == "cuda" and context.is_about_hip:
        doubt = "the file is about HIP"
    return Weight(score, is_plausible and score >= _PLAUSIBLE, doubt)


def _is_whole(block: Block, size: int, matches: list[Match]) -> bool:
    """Whether the block has most of the enum's variants and, but for a None, nothing else."""
    variants = matches[0].known.enum.record.variants
    values = {variant.value for variant in variants if not variant.role}
    covered = values & {match.known.value for match in matches}
    spare = words_of(block.members[0].name)[-1:] == ("none",) and 0 not in values
    return len(matches) + spare >= max(size, 2) and len(covered) * 2 > len(values)


def _may_count_for_itself(block: Block, matches: list[Match], is_named: bool, score: float) -> bool:
    """Whether members are numbered by position, as in an enum that never reaches a driver."""
    offsets = {match.number.value - match.constant.position for match in matches if match.number}
    if block.kind == "file" or offsets not in ({0}, {1}):
        return False
    if not block.type and all(match.constant.implicit for match in matches):
        return score < _OVERWHELMING or block.members[0].implicit
    is_spelt_out = not any(match.constant.implicit for match in matches)
    return score < _OVERWHELMING and not (is_named and is_spelt_out)


def _surprise(match: Match) -> float:
    """How unlikely it is that unrelated code has this name with this value."""
    if match.cites_a_sibling:
        return 5
    if match.number and match.number.cites:
        return (4 if match.agrees else 2.5) if match.cites_its_enum else 0.5
    if not match.agrees:
        return 2.5 * match.is_near
    value = match.known.value
    rarity = 0.5 if value == 0 else 1 if 0 < value < 4 else 1.5 if abs(value) < 33 else 2
    if abs(value) > 256:
        rarity += 1 + (value.bit_count() > 1)
    elif not match.is_close:
        return rarity / 2
    return rarity + (2 if match.is_exact else 0.5 * (len(words_of(match.constant.name)) > 2))


def _is_one_swap(matches: list[Match]) -> bool:
    """Whether all agree but two, which have each other's numbers."""
    pairs = [(m.number.value, m.known.value) for m in matches if m.number and not m.agrees]
    return len(pairs) == 2 and pairs[0] == pairs[1][::-1]


def _count_faults(matches: list[Match]) -> int:
    """A run of implicit members that one omission has shifted is one fault."""

    def error(match: Match) -> int:
        return 0 if match.agrees or not match.number else match.number.value - match.known.value

    faults = sum(not match.agrees for match in matches)
    return faults - sum(
        second.constant.implicit and error(first) == error(second) != 0
        for first, second in pairwise(matches)
    )
