"""Decide which variant each constant of a block stands for, and how sure that is."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from gpuspec.audit import titles
from gpuspec.audit.catalog import Catalog, Enum, Known
from gpuspec.audit.comparing import Number, was_ever
from gpuspec.audit.evidence import Context, Match, weigh
from gpuspec.audit.likeness import match_by_likeness
from gpuspec.audit.source import Block, Constant
from gpuspec.audit.widths import type_name, width_of
from gpuspec.audit.words import VENDORS, Words, shared_start, squash, words_of
from gpuspec.spec.versions import family_of

_MAX_WORDS = 16

Part = tuple[Block, list[Constant], list[Match]]


@dataclass(frozen=True, slots=True)
class Matcher:
    catalog: Catalog
    context: Context
    number_of: Callable[[Constant], Number | None]

    def match(self, blocks: Iterable[tuple[Block, list[Constant]]]) -> list[Part]:
        """Match the blocks of one file. Those that are certain then vouch for the rest."""
        parts = [
            (block, part, self._match(block, part))
            for block, members in blocks
            for part in _by_type(block, members)
        ]
        for _, _, matches in parts:
            certain = [match for match in matches if match.agrees and not match.doubt]
            if len(certain) > 2:
                api = certain[0].known.enum.record.api
                self.context.copied.add(family_of(api) or api)
        for block, part, matches in parts if self.context.copied else ():
            if block.kind != "file" and (not matches or any(match.doubt for match in matches)):
                matches[:] = self._match(block, part)
        return parts

    def _match(self, block: Block, members: list[Constant]) -> list[Match]:
        """Constants under a header's name match by it; the others need their block's evidence."""
        exact: list[Match] = []
        renamed: list[Constant] = []
        for member in members:
            if variants := self.catalog.exact(member.name):
                exact.append(self._pair(member, variants)._replace(is_exact=True))
            elif member.name != "_":
                renamed.append(member)
        if not renamed:
            return exact
        block_titles = titles.titles_of(block, members)
        # GlMapFlags sounds like OpenGL's, but CUDA has an enum of that name.
        if titles.names_other_api({t for t in block_titles if not self._named(t)}):
            return exact

        # Among the header's own names, another name is a new constant unless it is all but one.
        is_header = len(exact) > len(renamed) or (bool(exact) and block.kind == "file")
        claims: dict[Enum, list[Match]] = defaultdict(list)
        for member, variants, is_close in self._by_spelling(block, renamed, is_header):
            match = self._pair(member, variants)._replace(is_close=is_close)
            if is_close or (match.number and match.number.value == match.known.value):
                claims[variants[0].enum].append(match)
        for match in exact:
            claims[match.known.enum].append(match)
        claims = _serious(claims)
        if block.kind != "file" or members[0].type:
            self._add_lookalikes(claims, block_titles, members, renamed)
        return exact + self._accept(block, len(members), claims)

    def _named(self, title: Words) -> Collection[Enum]:
        return _by_title(self.catalog).get(titles.bare_title(title)[1], ())

    def _pair(self, member: Constant, variants: list[Known]) -> Match:
        """Of several variants that a name could mean, take one that has the constant's value."""
        number = self.number_of(member)
        agreeing = [known for known in variants if number and was_ever(number, known)]
        known = min(agreeing or variants, key=lambda known: len(known.variant.header_name))
        return Match(member, known, number, agrees=bool(agreeing))

    def _by_spelling(
        self, block: Block, members: list[Constant], whole_names: bool
    ) -> Iterator[tuple[Constant, list[Known], bool]]:
        """For each member and enum, the variants that share the most of its name."""
        names = [words_of(member.name)[:_MAX_WORDS] for member in members]
        own_words = {*words_of(block.name), *words_of(members[0].type)}
        leading = titles.FILLER | own_words | set(shared_start(names))
        trailing = VENDORS | own_words | {"err", "bit", "flag"}
        trailing |= set(shared_start([words[::-1] for words in names])[:2])
        index = self.catalog.spellings
        for member, words in zip(members, names, strict=True):
            keys = [(squash(words), set())] if whole_names else _keys(words, leading, trailing)
            close: dict[Enum, list[Known]] = {}
            loose: dict[Enum, list[Known]] = {}
            for key, dropped in keys:
                earlier = set(close)
                for known, is_close in index.get(key, ()):
                    if known.enum not in earlier and dropped <= known.enum.common_words:
                        (close if is_close else loose).setdefault(known.enum, []).append(known)
            for enum, variants in (loose | close).items():
                yield member, variants, enum in close

    def _add_lookalikes(
        self,
        claims: dict[Enum, list[Match]],
        block_titles: set[Words],
        members: list[Constant],
        renamed: list[Constant],
    ) -> None:
        """Offer the leftovers to the enums that the block cites, is named after, or half is."""
        named = [enum for title in block_titles for enum in self._named(title)]
        likely = [
            enum
            for enum, found in claims.items()
            if sum(match.agrees for match in found) * 2 > len(members)
            or titles.naming_score(block_titles, enum) >= titles.SOME_WORDS
        ]
        numbers = {member: self.number_of(member) for member in renamed}
        cited = {enum for number in numbers.values() if number for enum in number.cites}
        own_words = {word for title in block_titles for word in title}
        for enum in sorted({*likely, *named, *cited}, key=lambda enum: enum.record.qualified):
            found = claims.get(enum, [])
            taken = {match.constant for match in found}
            leftover = {m: number for m, number in numbers.items() if number and m not in taken}
            if found := found + match_by_likeness(enum, found, leftover, own_words):
                claims[enum] = sorted(found, key=lambda match: match.constant.position)

    def _accept(self, block: Block, size: int, claims: dict[Enum, list[Match]]) -> list[Match]:
        """Give each member to the best supported enum that claims it. A block may mix several."""
        weighed = [
            (weigh(block, size, found, self.context), found)
            for found in claims.values()
            if not all(match.is_exact for match in found)
        ]
        chosen: dict[Constant, Match] = {}
        for weight, matches in sorted(weighed, key=lambda pair: -pair[0].score):
            free = [
                m for m in matches if m.constant not in chosen or not chosen[m.constant].is_close
            ]
            if len(free) < len(matches):
                if not any(match.agrees for match in free):
                    continue
                weight = weigh(block, size, free, self.context)
            for match in matches if weight.is_plausible else ():
                rival = chosen.get(match.constant)
                if not rival or _overrules(match, rival):
                    chosen[match.constant] = match._replace(doubt=weight.doubt or match.doubt)
        # With InvalidQueue in place, InvalidQueueError is something else.
        owners = {m.known: m.constant.name for m in chosen.values() if m.agrees and m.is_close}
        return [
            match
            for constant, match in chosen.items()
            if not match.is_exact
            and (match.agrees or owners.get(match.known, constant.name) == constant.name)
        ]


@lru_cache(maxsize=1)
def _by_title(catalog: Catalog) -> dict[str, set[Enum]]:
    index: dict[str, set[Enum]] = defaultdict(set)
    for enum in catalog.enums:
        for name in enum.record.names:
            index[titles.bare_title(words_of(name))[1]].add(enum)
    return index


def _overrules(match: Match, rival: Match) -> bool:
    """Whether a second enum shows a member to be right that the first would call wrong."""
    is_sound = match.cites_its_enum or not rival.cites_its_enum
    return match.agrees and not rival.agrees and is_sound and match.is_close >= rival.is_close


def _serious(claims: dict[Enum, list[Match]]) -> dict[Enum, list[Match]]:
    """Default and None are in dozens of enums. Keep those with a real claim to some member."""
    largest: dict[Constant, int] = {}
    for found in sorted(claims.values(), key=len):
        largest |= dict.fromkeys((match.constant for match in found), len(found))
    return {
        enum: found
        for enum, found in claims.items()
        if any(match.number and len(found) * 2 >= largest[match.constant] for match in found)
    }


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
        (squash(words[start:end]), set(words[:start]) - leading)
        for start in range(len(words))
        for end in ends
        if start < end and not (end - start == 1 and words[start].isdigit())
    ]
