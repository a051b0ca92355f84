"""Run tree-sitter within bounds of time and memory."""

import importlib
import time
from functools import cache

import tree_sitter
from tree_sitter import Node

from gpuspec.audit.languages import Language
from gpuspec.audit.results import UnusableFileError

# A tree takes up to 500 bytes for each of these characters, and little for anything else.
_PUNCTUATION = b",;()[]{}=+-|&<>!~?"
MAX_PUNCTUATION = 400_000
# Recovery from errors can take quadratic time. Sound code needs a twentieth of this.
_SECONDS_PER_BYTE = 4e-6
_CHUNK = 4096


@cache
def _grammar(name: str) -> tree_sitter.Language:
    module, _, function = name.partition(".")
    return tree_sitter.Language(getattr(importlib.import_module(module), function)())


def parse(source: bytes, language: Language) -> Node:
    if len(source) - len(source.translate(None, _PUNCTUATION)) > MAX_PUNCTUATION:
        raise UnusableFileError(f"more than {MAX_PUNCTUATION:,} operators and brackets")
    parser = tree_sitter.Parser(_grammar(language.grammar))
    deadline = time.process_time() + 1 + len(source) * _SECONDS_PER_BYTE

    def read(offset: int, _point: object) -> bytes:
        return source[offset : offset + _CHUNK] if time.process_time() < deadline else b""

    tree = parser.parse(read)
    if time.process_time() >= deadline:
        raise UnusableFileError("too many syntax errors")
    return tree.root_node


def text_of(node: Node, source: bytes) -> str:
    return source[node.start_byte : node.end_byte].decode(errors="replace")


def first_field(node: Node, *names: str) -> Node | None:
    for name in names:
        if child := node.child_by_field_name(name):
            return child
    return None


def operands(node: Node) -> list[Node]:
    """The named children that are not comments."""
    return [child for child in node.named_children if "comment" not in child.type]
