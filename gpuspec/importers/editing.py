"""Edit a YAML file in place, leaving every byte that is not edited as it was.

Loading and dumping, even with a round-trip library, re-indents and re-quotes what people wrote.
"""

import re
from collections.abc import Sequence
from typing import cast

import yaml
from yaml.nodes import CollectionNode, MappingNode, Node
from yaml.reader import Reader

_LINE_END = re.compile(r"\r\n|\n|\r")


class YamlEditor:
    """Collects edits, each given as YAML text on one line, against the original positions."""

    def __init__(self, source: bytes, key_order: Sequence[str]) -> None:
        self._encoding = Reader(source).encoding or "utf-8"
        decoded = source.decode(self._encoding)
        text = decoded.removeprefix("\ufeff")  # libyaml's positions do not count a BOM
        self._bom = decoded[: len(decoded) - len(text)]
        first_end = _LINE_END.search(text)
        self._newline = first_end.group() if first_end else "\n"
        self._text = text if text.endswith(("\n", "\r")) else text + self._newline
        self._key_order = key_order
        self._edits: list[tuple[int, int, str]] = []
        self.root = cast(MappingNode, yaml.compose(self._text, yaml.CBaseLoader))

    def items(self, mapping: MappingNode, key: str) -> list[MappingNode]:
        pair = _pair(mapping, key)
        return pair[1].value if pair and isinstance(pair[1], CollectionNode) else []

    def scalar(self, mapping: MappingNode, key: str) -> str:
        pair = _pair(mapping, key)
        return str(pair[1].value) if pair else ""

    def set(self, mapping: MappingNode, key: str, value: str, instead_of: str = "") -> None:
        if pair := _pair(mapping, instead_of or key):
            self._edits.append((pair[0].start_mark.index, _end(pair[1]), f"{key}: {value}"))
            return
        earlier = self._key_order[: self._key_order.index(key)]
        last_key, last_value = [pair for pair in mapping.value if pair[0].value in earlier][-1]
        if mapping.flow_style:
            self._insert(_end(last_value), f", {key}: {value}")
        else:
            self._insert_line(_end(last_value), last_key.start_mark.column, f"{key}: {value}")

    def delete(self, mapping: MappingNode, key: str) -> None:
        index = [name.value for name, _ in mapping.value].index(key)
        name, value = mapping.value[index]
        if index == 0:
            self._edits.append((name.start_mark.index, mapping.value[1][0].start_mark.index, ""))
        elif mapping.flow_style:
            self._edits.append((_end(mapping.value[index - 1][1]), _end(value), ""))
        else:
            line_start = name.start_mark.index - name.start_mark.column
            self._edits.append((line_start, self._next_line(_end(value)), ""))

    def add_items(
        self, mapping: MappingNode, key: str, texts: Sequence[str], at: int | None = None
    ) -> None:
        """Insert into the list under `key`, which need not exist; at its end by default."""
        pair, items, joined = _pair(mapping, key), self.items(mapping, key), ", ".join(texts)
        at = len(items) if at is None else at
        if pair is None or not items:
            self.set(mapping, key, f"[{joined}]")
        elif not pair[1].flow_style:
            anchor = items[at - 1] if at else pair[0]
            for text in texts:
                self._insert_line(_end(anchor), pair[1].start_mark.column, f"- {text}")
        elif at:
            self._insert(_end(items[at - 1]), f", {joined}")
        else:
            self._insert(items[0].start_mark.index, f"{joined}, ")

    def result(self) -> bytes:
        pieces, position = [self._bom], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self._text[position:start], text]
            position = end
        return "".join([*pieces, self._text[position:]]).encode(self._encoding)

    def _insert(self, position: int, text: str) -> None:
        self._edits.append((position, position, text))

    def _insert_line(self, after: int, indent: int, text: str) -> None:
        self._insert(self._next_line(after), " " * indent + text + self._newline)

    def _next_line(self, position: int) -> int:
        # A block scalar ends past its last line break, so look one character back.
        line_end = _LINE_END.search(self._text, position - 1)
        return line_end.end() if line_end else len(self._text)


def _pair(mapping: MappingNode, key: str) -> tuple[Node, CollectionNode] | None:
    return next((pair for pair in mapping.value if pair[0].value == key), None)


def _end(node: Node) -> int:
    """Where the node's own text ends: a block's end mark lies past the comments that follow it."""
    if isinstance(node, CollectionNode) and not node.flow_style:
        return _end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])
    return int(node.end_mark.index)
