"""A source file, reduced to the constants that it defines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tree_sitter import Node

from gpuspec.audit.branches import Branch
from gpuspec.audit.languages import Language
from gpuspec.audit.parsing import is_code, text_of


class Expression(NamedTuple):
    node: Node
    source: bytes
    """The text that the node was parsed from."""

    @property
    def text(self) -> str:
        return text_of(self.node, self.source)


@dataclass(eq=False, slots=True)
class Block:
    """An enum, a class, a literal table, or the top of a file."""

    name: str
    kind: Literal["enum", "group", "table", "file"]
    outer: "Block | None" = None
    type: str = ""
    """The declared type of its members."""
    is_unscoped: bool = False
    """A plain C enum, whose members take the place of the header's."""
    members: list["Constant"] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Constant:
    name: str
    line: int
    block: Block
    branch: Branch
    value: Expression | str | None
    """Text for a `#define`, whose body is parsed only if it is needed."""
    type: str = ""
    position: int = 0
    """Its index in its block, which is Go's `iota`."""
    implicit: bool = False
    counts_from: "tuple[Constant | None, int] | None" = None
    """An implicit member is this far past that member, or past zero."""
    parameters: list[str] | None = None
    """Those of a function-like macro."""


@dataclass(slots=True)
class SourceFile:
    language: Language
    whole: Expression
    blocks: list[Block] = field(default_factory=list)
    constants: dict[str, list[Constant]] = field(default_factory=dict)
    """Every definition of each name."""
    aliases: dict[str, str] = field(default_factory=dict)
    """Type names that stand for other type names."""

    def unread_names(self, prefixes: str) -> Iterator[str]:
        """Names with these prefixes that look defined, but that a syntax error has swallowed."""
        root, source = self.whole
        pattern = rf"(?:{prefixes})\w{{1,200}}+(?= *+(?::[\w: ]{{1,60}}+)?=[^=>])".encode()
        for match in re.finditer(pattern, source) if root.has_error else ():
            name, start = match[0].decode(), match.start()
            is_label = source.endswith(b"case ", 0, start)
            if name not in self.constants and not is_label and is_code(root, start):
                yield name
