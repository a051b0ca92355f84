"""What a reader finds in a source, before it is merged into spec files."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FoundVariant:
    """A constant. The merge knows it by its header name, so a spec may rename it."""

    name: str
    value: int
    c_name: str | None = None
    alias_of: str | None = None  # the header name of a sibling
    role: str | None = None
    since: str | None = None  # these three only where the source itself states them
    removed: str | None = None
    extension: str | None = None

    @property
    def header_name(self) -> str:
        return self.c_name or self.name


@dataclass(frozen=True)
class FoundEnum:
    """A group of constants. The merge knows it by its api and any of its names."""

    api: str
    name: str
    repr: str
    variants: tuple[FoundVariant, ...]
    kind: str = "enum"
    c_name: str | None = None
    aliases: tuple[str, ...] = ()
    since: str | None = None
    in_hex: bool = False  # how a new file spells the values

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *([self.c_name] if self.c_name else []), *self.aliases)


@dataclass(frozen=True)
class Reading:
    """Everything that one release of a source declares."""

    enums: tuple[FoundEnum, ...]
    notes: tuple[str, ...] = ()  # for the user: what was left out, and why


@dataclass(frozen=True)
class Change:
    """One difference between a source and the specs, which the merge records."""

    enum: str
    variant: str | None
    what: str

    def __str__(self) -> str:
        return f"{self.enum}{f'.{self.variant}' if self.variant else ''}: {self.what}"
