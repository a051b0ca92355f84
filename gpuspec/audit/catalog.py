"""The specs, indexed by every spelling under which a binding may know their constants."""

import re
from collections.abc import Iterable, Iterator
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
        self.header_words = [words_of(variant.header_name) for variant in record.variants]
        title_words = {word for name in record.names for word in words_of(name)}
        self.common_words = (title_words | set(shared_start(self.header_words))) - VENDORS


class Known(NamedTuple):
    enum: Enum
    variant: VariantRecord

    @property
    def value(self) -> int:
        return int(self.variant.value)


class Spelling(NamedTuple):
    known: Known
    is_close: bool
    """Whether it leaves out only words that the variant shares with its enum."""


class Catalog:
    def __init__(self, records: Iterable[EnumRecord], view: View) -> None:
        self.view = view
        self._in_view: dict[Enum, EnumRecord | None] = {}
        self.enums = [Enum(record) for record in records if not record.is_string]
        self.type_names = {name for enum in self.enums for name in enum.record.names}
        self._by_header_name: dict[str, list[Known]] = {}
        for enum in self.enums:
            for variant, words in zip(enum.record.variants, enum.header_words, strict=True):
                # A lone word in a user's spec, such as Red, says nothing outside its enum.
                if len(words) > 1:
                    known = Known(enum, variant)
                    self._by_header_name.setdefault(variant.header_name, []).append(known)
        starts = {_START.findall(name)[0] for name in self._by_header_name}
        self.prefixes = [start.encode() for start in sorted(starts)]
        """How header names begin: `CL_`, `cuda`."""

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
        if enum not in self._in_view:
            record = enum.record
            covered = self.view.covers(record)
            self._in_view[enum] = self.view.apply(record) if covered else record.as_of(None)
        return self._in_view[enum]

    @cached_property
    def spellings(self) -> dict[str, list[Spelling]]:
        """Variants by each ending of their names, in lower case and without separators."""
        index: dict[str, list[Spelling]] = {}
        for enum in self.enums:
            for variant, words in zip(enum.record.variants, enum.header_words, strict=True):
                known = Known(enum, variant)
                for key, is_close in dict(_keys(enum, variant, words)).items():
                    index.setdefault(key, []).append(Spelling(known, is_close))
        return index


def _keys(enum: Enum, variant: VariantRecord, words: Words) -> Iterator[tuple[str, bool]]:
    """Loose keys come first, so that a key which is both ends up close."""
    common = enum.common_words
    forms = [words]
    while len(forms[-1]) > 2 and (forms[-1][-1] in VENDORS or forms[-1][-1] in common):
        forms.append(forms[-1][:-1])
    droppable = 0
    while droppable < len(words) - 1 and words[droppable] in common:
        droppable += 1
    for start in reversed(range(len(words))):
        for form in forms:
            if start < len(form) and form[start:] != (form[-1],) * (form[-1] in VENDORS):
                yield squash(form[start:]), start <= max(droppable, 1)
    if core := squash(word for word in words if word not in common and word not in VENDORS):
        yield core, True
    if variant.c_name:
        yield squash(words_of(variant.name)), True
