"""Run tree-sitter within bounds of time and memory."""

import importlib
import re
import time
from functools import cache
from itertools import islice

import tree_sitter
from tree_sitter import Node

from gpuspec.audit.languages import Language
from gpuspec.audit.results import UnusableFileError

# A tree takes up to 400 bytes a token.
MAX_TOKENS = 600_000
_ROUGH_TOKEN = re.compile(rb"//.*|/\*(?s:.*?)(?:\*/|\Z)|\w+|\S|\n")
# Recovery from errors can take quadratic time. Sound code needs a twentieth of this.
_SECONDS_PER_BYTE = 4e-6
_CHUNK = 4096


@cache
def _grammar(name: str) -> tree_sitter.Language:
    module, _, function = name.partition(".")
    return tree_sitter.Language(getattr(importlib.import_module(module), function)())


def refuse_if_too_long(source: bytes) -> None:
    if len(source) > MAX_TOKENS and any(islice(_ROUGH_TOKEN.finditer(source), MAX_TOKENS, None)):
        raise UnusableFileError(f"more than {MAX_TOKENS:,} tokens")


def parse(source: bytes, language: Language) -> Node:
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


def is_code(root: Node, offset: int) -> bool:
    node = root.descendant_for_byte_range(offset, offset + 1)
    return node is None or not ("comment" in node.type or "string" in node.type)


def first_field(node: Node, *names: str) -> Node | None:
    for name in names:
        if child := node.child_by_field_name(name):
            return child
    return None


def operands(node: Node) -> list[Node]:
    """The named children that are not comments."""
    return [child for child in node.named_children if "comment" not in child.type]
