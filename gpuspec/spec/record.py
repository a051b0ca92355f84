"""A validated spec as plain objects: what the cache holds and every other package reads.

They are no dataclasses because importing that module costs more than a whole warm start.
"""

from __future__ import annotations

from gpuspec.spec.versions import version_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self


def repr_bits(repr_: str) -> int:
    """The width of a repr; 0 for `string`."""
    return {"C": 32, "string": 0}[repr_] if repr_[0] not in "iu" else int(repr_[1:])


def value_range(repr_: str, is_flags: bool) -> tuple[int, int]:
    """The lowest and the highest value that an integer enum can hold."""
    size = 1 << repr_bits(repr_)
    lowest = 0 if is_flags or repr_[0] == "u" else -size // 2
    return lowest, lowest + size - 1


class _Record:
    __slots__ = ()
    _fields: tuple[str, ...]

    def replace(self, **changes: Any) -> Self:
        return type(self)(**{field: getattr(self, field) for field in self._fields} | changes)

    def row(self) -> tuple[Any, ...]:
        """The constructor's arguments, in order."""
        return tuple([getattr(self, field) for field in self._fields])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.row() == other.row()

    def __hash__(self) -> int:
        return hash(self.row()[:2])

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.row()!r}"


class VariantRecord(_Record):
    _fields = (
        *("name", "value", "c_name", "alias_of", "role", "since", "removed", "extension"),
        *("was", "display", "doc", "line", "was_alias_of"),
    )
    __slots__ = _fields

    def __init__(
        self,
        name: str,
        value: Any,
        c_name: str | None = None,
        alias_of: str | None = None,
        role: str | None = None,
        since: str | None = None,
        removed: str | None = None,
        extension: str | None = None,
        was: tuple[tuple[str, Any], ...] = (),
        display: str | None = None,
        doc: str | None = None,
        line: int = 0,
        was_alias_of: tuple[tuple[str, str], ...] = (),
    ) -> None:
        self.name = name
        self.value = value  # an int, or a str in a string enum; an alias holds its target's
        self.c_name = c_name
        self.alias_of = alias_of
        self.role = role
        self.since = since
        self.removed = removed
        self.extension = extension
        self.was = was  # (before, value), oldest first
        self.display = display
        self.doc = doc
        self.line = line
        self.was_alias_of = was_alias_of  # (before, name) for the earlier values that it shared

    @property
    def header_name(self) -> str:
        return self.c_name or self.name

    def history(self) -> list[dict[str, Any]]:
        """`was` with the keys of a spec file."""
        targets = dict(self.was_alias_of)
        return [
            {"before": before, "value": value, "alias_of": targets.get(before)}
            for before, value in self.was
        ]

    def _earlier(self, at: tuple[int, ...] | None) -> dict[str, Any] | None:
        """The entry of `was` that applies in a version."""
        if not (at and self.was):
            return None
        return next((step for step in self.history() if at < version_key(step["before"])), None)


class EnumRecord(_Record):
    _fields = (
        *("api", "name", "repr", "variants", "kind", "traits", "c_name", "aliases", "doc"),
        *("since", "removed", "line", "path", "bundled"),
    )
    __slots__ = (*_fields, "_by_name", "_canonical", "_views")

    def __init__(
        self,
        api: str,
        name: str,
        repr: str,
        variants: tuple[VariantRecord, ...],
        kind: str = "enum",
        traits: tuple[str, ...] = (),
        c_name: str | None = None,
        aliases: tuple[str, ...] = (),
        doc: str | None = None,
        since: str | None = None,
        removed: str | None = None,
        line: int = 0,
        path: str = "",
        bundled: bool = False,
    ) -> None:
        self.api = api
        self.name = name
        self.repr = repr
        self.variants = variants
        self.kind = kind
        self.traits = traits
        self.c_name = c_name
        self.aliases = aliases
        self.doc = doc
        self.since = since
        self.removed = removed
        self.line = line
        self.path = path
        self.bundled = bundled
        self._by_name: dict[str, VariantRecord] | None = None
        self._canonical: dict[Any, VariantRecord] | None = None
        self._views: dict[str | None, EnumRecord | None] = {}

    @property
    def names(self) -> tuple[str, ...]:
        """Every name under which the class imports."""
        return tuple(dict.fromkeys((self.name, self.c_name or self.name, *self.aliases)))

    @property
    def qualified(self) -> str:
        return f"{self.api}.{self.name}"

    @property
    def bits(self) -> int:
        return repr_bits(self.repr)

    @property
    def signed(self) -> bool:
        return self.repr[0] in "iC"

    @property
    def is_flags(self) -> bool:
        return self.kind == "flags"

    @property
    def is_string(self) -> bool:
        return self.repr == "string"

    def wrap(self, number: int) -> int:
        """The value that has this number's bit pattern at the repr's width."""
        lowest, highest = value_range(self.repr, self.is_flags)
        return (number - lowest) % (highest - lowest + 1) + lowest

    def fits(self, number: int) -> bool:
        """Whether the width can hold the number, read as signed or as unsigned."""
        size = 1 << self.bits
        return -size // 2 <= number < size

    def variant(self, name: str) -> VariantRecord | None:
        """The variant with this name or C name."""
        if self._by_name is None:
            self._by_name = {
                key: variant
                for variant in self.variants
                for key in (variant.name, variant.header_name)
            }
        return self._by_name.get(name)

    def canonical(self) -> dict[Any, VariantRecord]:
        """The one variant that names each value: no alias, and a mask or sentinel last."""
        if self._canonical is None:
            chosen: dict[Any, VariantRecord] = {}
            for variant in self.variants:
                rival = chosen.get(variant.value)
                if not variant.alias_of and (rival is None or (rival.role and not variant.role)):
                    chosen[variant.value] = variant
            self._canonical = chosen
        return self._canonical

    def as_of(self, version: str | None) -> EnumRecord | None:
        """The enum as one version has it (None: the newest), or None if that has no such enum."""
        if version not in self._views:
            self._views[version] = self._narrowed(version_key(version) if version else None)
        return self._views[version]

    def _narrowed(self, at: tuple[int, ...] | None) -> EnumRecord | None:
        if _has_gone(self.removed, at):
            return None
        if at is None and not any(variant.removed for variant in self.variants):
            return self
        present = {
            variant.name: self._valued(variant, at)
            for variant in self.variants
            if not _has_gone(variant.removed, at)
            and (variant.extension or _has_come(variant.since or self.since, at))
        }
        owners = {v.value: v.name for v in present.values() if not (v.alias_of or v.role)}
        for name, variant in present.items():
            if not variant.alias_of:
                continue
            target = present.get(variant.alias_of)
            if target and target.value == variant.value and not target.alias_of:
                continue
            # Its target does not hold the value in this version, so another or the alias does.
            role = variant.role or (self.variant(variant.alias_of) or variant).role
            owner = name if role else owners.setdefault(variant.value, name)
            present[name] = variant.replace(alias_of=None if owner == name else owner, role=role)
        return self.replace(variants=tuple(present.values())) if present else None

    def _valued(self, variant: VariantRecord, at: tuple[int, ...] | None) -> VariantRecord:
        """The variant with the value that it had in a version: its own, or else its target's."""
        if step := variant._earlier(at):
            return variant.replace(value=step["value"], alias_of=step["alias_of"])
        target = variant.alias_of and self.variant(variant.alias_of)
        if target and (step := target._earlier(at)):
            return variant.replace(value=step["value"])
        return variant


def _has_come(since: str | None, at: tuple[int, ...] | None) -> bool:
    return since is None or at is None or version_key(since) <= at


def _has_gone(removed: str | None, at: tuple[int, ...] | None) -> bool:
    return removed is not None and _has_come(removed, at)
