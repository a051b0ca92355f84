"""Spell found enums as spec text, in the style of the bundled specs."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from gpuspec.importers.found import FoundEnum, FoundVariant
from gpuspec.spec.record import repr_bits

# Other YAML readers, an editor's schema check among them, would take these for non-strings.
_NOT_TEXT = re.compile(r"y|n|yes|no|on|off|true|false|null", re.IGNORECASE)


def spell_name(name: str) -> str:
    plain = name.isidentifier() and not _NOT_TEXT.fullmatch(name)
    return name if plain else json.dumps(name)


def spell_value(value: int, in_hex: bool) -> str:
    return f"0x{value:X}" if in_hex and value >= 0 else str(value)


def spell_step(before: str, value: int, in_hex: bool, alias_of: str | None) -> str:
    """One entry of `was`."""
    shared = f", alias_of: {spell_name(alias_of)}" if alias_of else ""
    return f"{{before: {json.dumps(before)}, value: {spell_value(value, in_hex)}{shared}}}"


def spell_variant(variant: FoundVariant, in_hex: bool) -> str:
    in_hex = in_hex or variant.value >= 0x7FFFFFFF
    fields = {
        "name": spell_name(variant.name),
        "c_name": variant.c_name and spell_name(variant.c_name),
        "value": None if variant.alias_of else spell_value(variant.value, in_hex),
        "alias_of": variant.alias_of and spell_name(variant.alias_of),
        "role": variant.role,
        "since": variant.since and json.dumps(variant.since),
        "removed": variant.removed and json.dumps(variant.removed),
        "extension": variant.extension and spell_name(variant.extension),
    }
    return "{" + ", ".join(f"{key}: {text}" for key, text in fields.items() if text) + "}"


def spell_enum(enum: FoundEnum, schema: str | None) -> str:
    """A whole spec file. `schema` is the path from there to the JSON Schema, if any."""
    is_flags = enum.kind == "flags"
    variants = [replace(v, value=stored_value(enum, is_flags, v)) for v in enum.variants]
    in_hex = enum.in_hex or is_flags or all(variant.value >= 0x900 for variant in variants)
    aliases = ", ".join(spell_name(alias) for alias in enum.aliases)
    lines = [
        schema and f"# yaml-language-server: $schema={schema}",
        f"api: {spell_name(enum.api)}",
        f"name: {spell_name(enum.name)}",
        enum.c_name and f"c_name: {spell_name(enum.c_name)}",
        aliases and f"aliases: [{aliases}]",
        "kind: flags" if is_flags else None,
        f"repr: {enum.repr.replace('i', 'u') if is_flags else enum.repr}",
        enum.since and f"since: {json.dumps(enum.since)}",
        "variants:",
        *(f"  - {spell_variant(variant, in_hex)}" for variant in with_aliases(variants, {}, {})),
    ]
    return "".join(f"{line}\n" for line in lines if line)


def stored_value(enum: FoundEnum, is_flags: bool, variant: FoundVariant) -> int:
    """A flag is stored as its bit pattern, even where the header writes it negative."""
    return variant.value % (1 << repr_bits(enum.repr)) if is_flags else variant.value


def with_aliases(
    variants: Sequence[FoundVariant], owners: dict[int, str], spec_names: dict[str, str]
) -> list[FoundVariant]:
    """Point `alias_of` at spec names, and set it where a value already has an owner.

    `owners` (by value) and `spec_names` (by header name) describe the variants already in the spec.
    """
    owners = dict(owners)
    spec_names = {variant.header_name: variant.name for variant in variants} | spec_names
    marked = []
    for variant in variants:
        target = spec_names.get(variant.alias_of or "")
        if not (target or variant.role or variant.removed):
            target = owners.setdefault(variant.value, variant.name)
        marked.append(replace(variant, alias_of=None if target == variant.name else target))
    return marked
