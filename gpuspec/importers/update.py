"""Bring one existing spec up to date with its source."""

import json
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from yaml.nodes import MappingNode

from gpuspec.errors import UsageError
from gpuspec.importers.editing import YamlEditor
from gpuspec.importers.found import Change, FoundEnum, FoundVariant
from gpuspec.importers.pairing import own_names, renamed_by_hand, with_spec_names
from gpuspec.importers.spelling import (
    spell_name,
    spell_step,
    spell_value,
    spell_variant,
    stored_value,
    with_aliases,
)
from gpuspec.spec.record import EnumRecord, VariantRecord, repr_bits
from gpuspec.spec.versions import version_key

_KEY_ORDER = (
    *("api", "name", "c_name", "aliases", "kind", "repr", "traits", "value", "alias_of", "role"),
    *("since", "removed", "extension", "was"),
)


class SpecUpdate:
    """The edits to one file. With a release they are kept as history; without, they overwrite."""

    def __init__(self, record: EnumRecord, release: str | None) -> None:
        self.record = record
        self.release = release
        self.changes: list[Change] = []
        self.kept: list[str] = []  # variants that the source lacks, with no release to date that
        view = record.replace(since=None, removed=None).as_of(release)
        values = {variant.name: variant.value for variant in (view.variants if view else ())}
        self._present = {
            v.name: v.replace(value=values[v.name]) for v in record.variants if v.name in values
        }

    def follow(self, found: FoundEnum) -> None:
        record = self.record
        if record.is_string:
            raise UsageError(f"{record.path} holds strings, but its source declares numbers")
        if self._has_left(record):
            self._editor.delete(self._editor.root, "removed")
            self._note(None, f"back; its absence from {record.removed} on is not kept")
        names = found.aliases if found.c_name else found.names
        if new_names := [name for name in names if name not in record.names]:
            self._editor.add_items(self._editor.root, "aliases", [*map(spell_name, new_names)])
            self._note(None, f"also named {', '.join(new_names)}")

        handmade = own_names(found, record)
        found = self._adopt_names(with_spec_names(found, record), handmade)
        wanted = self._wanted_values(found)
        self._retire_variants(wanted, {v.name for v in handmade if v.alias_of})
        owners = self._renumber_variants(found, wanted)
        self._add_variants(found, wanted, owners)

    def retire(self) -> None:
        self._editor.set(self._editor.root, "removed", json.dumps(self.release))
        self._note(None, "gone")

    def result(self) -> bytes:
        return self._editor.result()

    def _adopt_names(self, found: FoundEnum, handmade: list[VariantRecord]) -> FoundEnum:
        """Give a renamed line its `c_name`, by which it is known even after its value moves."""
        variants = []
        renamed = renamed_by_hand(found, self.record, handmade)
        for variant in found.variants:
            if name := renamed.get(c_name := variant.header_name):
                variant = replace(variant, name=name, c_name=None)
                self._editor.set(self._nodes[name], "c_name", spell_name(c_name))
                self._note(variant, f"taken for {c_name}, which has its value")
            variants.append(variant)
        return replace(found, variants=tuple(variants))

    def _wanted_values(self, found: FoundEnum) -> dict[str, int]:
        """By header name. Widens the repr where a value needs that."""
        record = self.record
        values = {v.header_name: stored_value(found, record.is_flags, v) for v in found.variants}
        if record.bits == repr_bits(found.repr):
            # The spec may spell the same bits with the other sign.
            for variant in self._present.values():
                name = variant.header_name
                if name in values and record.wrap(values[name]) == variant.value:
                    values[name] = record.wrap(values[name])
        if any(record.wrap(value) != value for value in values.values()):
            wider = found.repr.replace("i", "u") if record.is_flags else found.repr
            self._editor.set(self._editor.root, "repr", wider)
            self._note(None, f"repr {record.repr} -> {wider}")
        return values

    def _retire_variants(self, wanted: dict[str, int], handmade: set[str]) -> None:
        for variant in self.record.variants:
            if variant.header_name in wanted:
                if self._has_left(variant):
                    self._editor.delete(self._nodes[variant.name], "removed")
                    self._note(variant, f"back; its absence from {variant.removed} on is not kept")
            elif variant.name not in self._present or variant.name in handmade:
                continue
            elif self.release is None or self.release == (variant.since or self.record.since):
                self.kept.append(variant.name)
            else:
                self._editor.set(self._nodes[variant.name], "removed", json.dumps(self.release))
                self._note(variant, "gone")
                del self._present[variant.name]

    def _renumber_variants(self, found: FoundEnum, wanted: dict[str, int]) -> dict[int, str]:
        """Returns the variant that owns each value afterwards."""
        live = [
            self._present.get(variant.name, variant)
            for variant in self.record.variants
            if variant.name in self._present or (self.release and variant.header_name in wanted)
        ]
        final = {v.name: wanted.get(v.header_name, v.value) for v in live}
        # An alias that the source does not mention goes where its target goes.
        live = [v for v in live if not v.alias_of or v.header_name in wanted]
        # Whoever keeps a value keeps owning it; those that move onto it become aliases.
        live.sort(key=lambda v: (final[v.name] != v.value, v.alias_of is not None))
        settled = all(v.name in self._present and final[v.name] == v.value for v in live)
        newcomers = {
            wanted[v.header_name]: v.name
            for v in reversed(found.variants)
            if not (v.role or v.alias_of or self.record.variant(v.header_name))
        }
        owners: dict[int, str] = {}
        moves: dict[str, str] = {}  # a variant whose line changes -> the owner of its value
        for variant in live:
            value, target = final[variant.name], variant.alias_of
            if value != variant.value:
                self._refuse_undated_return(variant, value)
                self._note(variant, f"{variant.value} -> {value}")
            if target and value == final.get(target, variant.value):
                if target not in final:  # it stands in for a target that has gone
                    owners.setdefault(value, variant.name)
                continue
            if target and value != variant.value and value in newcomers:
                owners.setdefault(value, newcomers[value])  # as LATEST moves on to a new version
            owner = variant.name if variant.role else owners.setdefault(value, variant.name)
            if not settled and (target or value != variant.value or owner != variant.name):
                moves[variant.name] = owner
                self._move(variant, value, owner)

        if moves:
            self._steady_aliases(moves)
        return owners

    def _refuse_undated_return(self, variant: VariantRecord, value: int) -> None:
        """Old headers would overwrite the newest value, of which no record would be left."""
        for before, old in () if self.release else variant.was:
            if old == value:
                raise UsageError(
                    f"these headers have {variant.header_name} = {value}, as before {before}; "
                    "give their version with --release. Nothing was written"
                )

    def _steady_aliases(self, moves: dict[str, str]) -> None:
        """Keep the moves from dragging along aliases that are to stay as they are."""
        for variant in self.record.variants:
            target, node = variant.alias_of, self._nodes[variant.name]
            if not target or variant.name in moves:
                continue
            link = self.record.variant(self._editor.scalar(node, "alias_of"))
            if link and link.alias_of and link.name in moves:
                self._editor.set(node, "alias_of", spell_name(target))
            # A target that has become an alias itself no longer lends its history.
            if moves.get(target, target) != target:
                self._keep_history(variant, self._present.get(variant.name, variant).value)

    def _move(self, variant: VariantRecord, value: int, owner: str) -> None:
        node, old_key = self._nodes[variant.name], "alias_of" if variant.alias_of else "value"
        if owner == variant.name:
            self._editor.set(node, "value", spell_value(value, self._is_hex(node)), old_key)
        else:
            self._editor.set(node, "alias_of", spell_name(owner), old_key)
        if value == variant.value:
            self._note(variant, f"keeps {value}, but no longer shares it as before")
        self._keep_history(variant, variant.value)

    def _keep_history(self, variant: VariantRecord, until_now: int) -> None:
        """Extend `was` by the values that an alias had through its target, and by the last one."""
        target = self.record.variant(variant.alias_of or "")
        dates = [variant.since or self.record.since, *dict(variant.was)]
        own = max(map(version_key, filter(None, dates)), default=())
        history = [step for step in (target.was if target else ()) if version_key(step[0]) > own]
        if self.release and self.release not in (*dates, *dict(history)):
            history.append((self.release, until_now))
        node = self._nodes[variant.name]
        if steps := [spell_step(*step, self._is_hex(node), variant.alias_of) for step in history]:
            self._editor.add_items(node, "was", steps)

    def _add_variants(
        self, found: FoundEnum, wanted: dict[str, int], owners: dict[int, str]
    ) -> None:
        variants = self.record.variants
        places = {variant.header_name: index + 1 for index, variant in enumerate(variants)}
        since = None if self.release == self.record.since else self.release
        new: list[FoundVariant] = []
        new_places, place = [], 0
        for variant in found.variants:
            if variant.header_name in places:
                place = places[variant.header_name]
                continue
            value = wanted[variant.header_name]
            new.append(replace(variant, value=value, since=variant.since or since))
            new_places.append(place)

        lines = defaultdict(list)
        spec_names = {variant.header_name: variant.name for variant in variants}
        for place, variant in zip(new_places, with_aliases(new, owners, spec_names), strict=True):
            neighbour = self._nodes[variants[max(place - 1, 0)].name]
            lines[place].append(spell_variant(variant, self._is_hex(neighbour)))
            self._note(variant, f"new, {variant.value}")
        for place, texts in lines.items():
            self._editor.add_items(self._editor.root, "variants", texts, at=place)

    def _has_left(self, item: EnumRecord | VariantRecord) -> bool:
        if not (self.release and item.removed):
            return False
        return version_key(item.removed) <= version_key(self.release)

    def _is_hex(self, variant: MappingNode) -> bool:
        spelled = self._editor.scalar(variant, "value")
        return self.record.is_flags or spelled.lower().startswith("0x")

    def _note(self, variant: VariantRecord | FoundVariant | None, what: str) -> None:
        self.changes.append(Change(self.record.qualified, variant.name if variant else None, what))

    @cached_property
    def _editor(self) -> YamlEditor:
        return YamlEditor(Path(self.record.path).read_bytes(), _KEY_ORDER)

    @cached_property
    def _nodes(self) -> dict[str, MappingNode]:
        nodes = self._editor.items(self._editor.root, "variants")
        return {v.name: node for v, node in zip(self.record.variants, nodes, strict=True)}
