"""The specs, indexed by every spelling under which a binding may know their constants."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from gpuspec.audit.words import VENDORS, Words, shared_start, squash, words_of
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.versions import View

_START = re.compile(r".[^_A-Z]+|[^_]*_?")


class Enum:
    """One spec, with the words that say which enum a name is from rather than which variant."""

    def __init__(self, record: EnumRecord) -> None:
        self.record = record

    @cached_property
    def header_words(self) -> list[Words]:
        return [words_of(variant.header_name) for variant in self.record.variants]

    @cached_property
    def common_words(self) -> set[str]:
        title_words = {word for name in self.record.names for word in words_of(name)}
        return (title_words | set(shared_start(self.header_words))) - VENDORS


class Known(NamedTuple):
    enum: Enum
    variant: VariantRecord

    @property
    def value(self) -> int:
        return int(self.variant.value)


class Catalog:
    def __init__(self, records: Iterable[EnumRecord], view: View) -> None:
        self.view = view
        self.enums = [Enum(record) for record in records if not record.is_string]
        self.type_names = {name for enum in self.enums for name in enum.record.names}
        self._by_header_name: dict[str, list[Known]] = {}
        for enum in self.enums:
            for variant in enum.record.variants:
                # A lone word in a user's spec, such as Red, says nothing outside its enum.
                if enum.record.bundled or len(words_of(variant.header_name)) > 1:
                    known = Known(enum, variant)
                    self._by_header_name.setdefault(variant.header_name, []).append(known)
        starts = {_START.findall(name)[0] for name in self._by_header_name}
        self.prefixes = "|".join(map(re.escape, sorted(starts)))
        """A pattern for how header names begin: `CL_|cuda`."""

    def exact(self, name: str) -> list[Known]:
        """The variants with this header name. bindgen puts the enum's name in front of it."""
        name = name.lstrip("_")
        if found := self._by_header_name.get(name):
            return found
        for underscore in re.finditer("_", name[:60]):
            if name[: underscore.start()] in self.type_names:
                found = self._by_header_name.get(name[underscore.end() :], found)
        return found or []

    def header_value(self, name: str) -> int | None:
        """What a reference to one of the header's names stands for."""
        for enum, variant in self.exact(name):
            in_view = self.in_view(enum)
            return int(((in_view and in_view.variant(variant.name)) or variant).value)
        return None

    def in_view(self, enum: Enum) -> EnumRecord | None:
        """The enum as of the chosen version, or the newest if that version does not cover it."""
        record = enum.record
        return self.view.apply(record) if self.view.covers(record) else record.as_of(None)

    @cached_property
    def spellings(self) -> dict[str, list[tuple[Known, bool]]]:
        """Variants by each ending of their names, with whether that ending is close.

        A close ending leaves out only words that the variant shares with its enum.
        """
        index: dict[str, list[tuple[Known, bool]]] = {}
        for enum in self.enums:
            for variant, words in zip(enum.record.variants, enum.header_words, strict=True):
                if "reserved" in words:  # every API has a Reserved2
                    continue
                known = Known(enum, variant)
                for key, is_close in _endings(known, words).items():
                    index.setdefault(key, []).append((known, is_close))
        return index


def _endings(known: Known, words: Words) -> dict[str, bool]:
    common = known.enum.common_words
    first_own = 1
    while first_own < len(words) - 1 and words[first_own] in common:
        first_own += 1
    endings: dict[str, bool] = {}
    for end in range(len(words), 0, -1):
        key = ""
        for start in range(end - 1, -1, -1):
            key = words[start] + key
            if key not in VENDORS and not endings.get(key):
                endings[key] = start <= first_own
        if end <= 2 or not (words[end - 1] in VENDORS or words[end - 1] in common):
            break
    if core := squash(word for word in words if word not in common and word not in VENDORS):
        endings[core] = True
    if known.variant.c_name:
        endings[squash(words_of(known.variant.name))] = True
    return endings
