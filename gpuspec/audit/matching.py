"""Decide which variant each constant of a block stands for, and how sure that is."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from gpuspec.audit.catalog import VENDORS, Catalog, Enum, Known, Words, shared_start, words_of
from gpuspec.audit.comparing import Number, was_ever
from gpuspec.audit.evidence import FILLER, Context, Match, Weight, is_other_api, weigh
from gpuspec.audit.source import Block, Constant
from gpuspec.audit.widths import type_name, width_of

_MAX_WORDS = 16
_MAX_NEAR_MISSES = 200


@dataclass(frozen=True, slots=True)
class Matcher:
    catalog: Catalog
    context: Context
    number_of: Callable[[Constant], Number | None]

    def match(self, block: Block, members: list[Constant]) -> list[Match]:
        """Constants under a header's name match by it; the others need their block's evidence."""
        return [match for part in _by_type(block, members) for match in self._match(block, part)]

    def _match(self, block: Block, members: list[Constant]) -> list[Match]:
        exact: list[Match] = []
        renamed: list[Constant] = []
        for member in members:
            if variants := self.catalog.exact(member.name):
                exact.append(self._pair(member, variants, is_exact=True))
            elif member.name != "_":
                renamed.append(member)
        if not renamed or is_other_api(block, members):
            return exact

        # Among the header's own names, another name is a new constant unless it is all but one.
        is_header = len(exact) > len(renamed) or (bool(exact) and block.kind == "file")
        by_enum: dict[Enum, list[Match]] = defaultdict(list)
        for member, variants, is_close in self._by_spelling(block, renamed, is_header):
            match = self._pair(member, variants, is_exact=False)._replace(is_close=is_close)
            if is_close or match.agrees:
                by_enum[variants[0].enum].append(match)
        for match in exact:
            if match.known.enum in by_enum:
                by_enum[match.known.enum].append(match)
        accepted = self._accept(block, len(members), by_enum)
        taken = {match.constant for match in accepted}
        if block.kind != "file":
            leftover = [member for member in renamed if member not in taken]
            accepted += self._near_misses(block, leftover, accepted + exact)
        return exact + accepted

    def _pair(self, member: Constant, variants: list[Known], is_exact: bool) -> Match:
        """Of several variants that a name could mean, take one that has the constant's value."""
        number = self.number_of(member)
        agreeing = [known for known in variants if number and was_ever(number, known)]
        known = min(agreeing or variants, key=lambda known: len(known.variant.header_name))
        return Match(member, known, number, agrees=bool(agreeing), is_exact=is_exact)

    def _by_spelling(
        self, block: Block, members: list[Constant], whole_names: bool
    ) -> Iterator[tuple[Constant, list[Known], bool]]:
        """For each member and enum, the variants that share the most of its name."""
        names = [words_of(member.name)[:_MAX_WORDS] for member in members]
        titles = {*words_of(block.name), *words_of(members[0].type)}
        leading = FILLER | titles | set(shared_start(names))
        trailing = VENDORS | titles | {"error", "bit", "flag"}
        trailing |= set(shared_start([words[::-1] for words in names])[:1]) & FILLER
        index = self.catalog.spellings
        for member, words in zip(members, names, strict=True):
            keys = [("".join(words), set())] if whole_names else _keys(words, leading, trailing)
            close: dict[Enum, list[Known]] = {}
            loose: dict[Enum, list[Known]] = {}
            for key, dropped in keys:
                earlier = set(close)
                for known, is_close in index.get(key, ()):
                    if known.enum not in earlier and dropped <= known.enum.common_words:
                        (close if is_close else loose).setdefault(known.enum, []).append(known)
            for enum, variants in (loose | close).items():
                yield member, variants, enum in close

    def _accept(self, block: Block, size: int, by_enum: dict[Enum, list[Match]]) -> list[Match]:
        """Give each member to the best supported enum that claims it. A block may mix several."""

        def weight(matches: list[Match]) -> Weight:
            return weigh(block, size, matches, self.context)

        candidates = [found for found in by_enum.values() if any(m.number for m in found)]
        chosen: dict[Constant, Match] = {}
        for matches in sorted(candidates, key=lambda found: -weight(found).score):
            free = [match for match in matches if match.constant not in chosen]
            verdict = weight(free) if free else None
            if verdict and verdict.is_plausible:
                for match in matches:
                    rival = chosen.get(match.constant)
                    if not rival or (match.agrees and not rival.agrees):
                        chosen[match.constant] = match._replace(doubt=verdict.doubt)
        # With InvalidQueue in place, InvalidQueueError is something else.
        owners = {m.known: m.constant.name for m in chosen.values() if m.agrees and m.is_close}
        return [
            match
            for constant, match in chosen.items()
            if not match.is_exact
            and (match.agrees or owners.get(match.known, constant.name) == constant.name)
        ]

    def _near_misses(
        self, block: Block, members: list[Constant], matches: list[Match]
    ) -> Iterator[Match]:
        """Match abbreviated and misspelt names with the variants that nothing else has claimed."""
        firm = [match.known.enum for match in matches if not match.doubt]
        if not firm or not 0 < len(members) <= min(_MAX_NEAR_MISSES, len(matches)):
            return
        enum = max(dict.fromkeys(firm), key=firm.count)
        claimed = {match.known.value for match in matches if match.known.enum is enum}
        common = enum.common_words | VENDORS | FILLER | set(words_of(block.name))
        unclaimed = {
            _core(words, common): Known(enum, variant)
            for variant, words in zip(enum.record.variants, enum.header_words, strict=True)
            if variant.value not in claimed
        }
        for member in members:
            core = _core(words_of(member.name), common | set(words_of(type_name(member.type))))
            similar = get_close_matches(core, unclaimed, n=5, cutoff=0.5) if core else []
            if not similar:
                continue
            match = self._pair(member, [unclaimed[key] for key in similar], is_exact=False)
            if match.agrees:
                yield match
            elif _digits(core) == _digits(similar[0]) and get_close_matches(
                core, similar[:1], cutoff=0.8
            ):
                yield match._replace(known=unclaimed[similar[0]], doubt="the names are only alike")


def _by_type(block: Block, members: list[Constant]) -> list[list[Constant]]:
    """Constants declared with a type of their own belong together, wherever they stand."""
    parts: dict[str, list[Constant]] = defaultdict(list)
    key = ""
    for member in members:
        if member.type or block.kind != "enum":
            name = type_name(member.type)
            key = "" if name == block.name or width_of(name) else name
        parts[key].append(member)
    return list(parts.values())


def _keys(
    words: Words, leading: frozenset[str], trailing: frozenset[str]
) -> list[tuple[str, set[str]]]:
    """The name less its first and last words, longest first, with the telling words it lost."""
    ends = [len(words)]
    if len(words) > 1 and words[-1] in trailing:
        ends.append(len(words) - 1)
    return [
        ("".join(words[start:end]), set(words[:start]) - leading)
        for start in range(len(words))
        for end in ends
        if start < end
    ]


def _core(words: Words, common: set[str]) -> str:
    return "".join(word for word in words if word not in common)


def _digits(name: str) -> list[str]:
    return re.findall(r"\d+", name)
