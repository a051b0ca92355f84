"""YAML bytes to mappings, lists and text that remember where they stood.

PyYAML's loaders would turn `NO` into False and `12.10` into 12.1, and hide a repeated key, so this
reads the parser's events instead.
"""

from collections.abc import Container
from typing import Any

import yaml

from gpuspec.errors import Problem

MAX_DEPTH = 32
MAX_KEYS = 100
MAX_ITEMS = 100_000
MAX_NODES = 800_000
MAX_COLLECTIONS = 200_000
MAX_PROBLEMS = 1_000


class Mapping(dict[str, Any]):
    __slots__ = ("key_marks", "marks", "start")

    def __init__(self, start: yaml.Mark) -> None:
        self.start = start
        self.key_marks: dict[str, yaml.Mark] = {}
        self.marks: dict[str, yaml.Mark] = {}


class Sequence(list[Any]):
    __slots__ = ("marks", "start")

    def __init__(self, start: yaml.Mark) -> None:
        self.start = start
        self.marks: list[yaml.Mark] = []


class GiveUpError(Exception):
    """The rest of the file cannot be checked; the reason is among the problems."""


class Problems(list[Problem]):
    """The mistakes found so far in one file."""

    def __init__(self, path: str) -> None:
        self.path = path

    def add(self, mark: yaml.Mark | None, message: str) -> None:
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        if len(self) == MAX_PROBLEMS:
            message = f"stopped after {MAX_PROBLEMS} mistakes; mend those and run again"
        self.append(Problem(self.path, line, column, message))
        if len(self) > MAX_PROBLEMS:
            raise GiveUpError

    def fatal(self, mark: yaml.Mark | None, message: str) -> GiveUpError:
        self.add(mark, message)
        return GiveUpError()


def read_document(source: bytes, optional_keys: Container[str], problems: Problems) -> Mapping:
    """The file's one mapping. Any of `optional_keys` that is left empty is left out."""
    try:
        document = _compose(yaml.CSafeLoader(source), optional_keys, problems)
    except yaml.reader.ReaderError as error:
        before = source[: error.position]
        column = len(before) - before.rfind(b"\n") - 1
        raise problems.fatal(
            yaml.Mark("", 0, before.count(b"\n"), column, None, 0),
            f"this is not UTF-8 or UTF-16 text ({error.reason}); save the file as UTF-8",
        ) from None
    except yaml.MarkedYAMLError as error:
        opened = error.context_mark
        context = f" {error.context} from line {opened.line + 1}" if opened else ""
        raise problems.fatal(
            error.problem_mark,
            f"broken YAML: {error.problem}{context}; check the indentation and brackets, "
            "and put quotes around text that holds any of : , [ ] { } #",
        ) from None
    if not isinstance(document, Mapping):
        found = "is empty" if not document else "is not a mapping of keys"
        raise problems.fatal(None, f"the file {found}; a spec needs api, name, repr and variants")
    return document


def _compose(parser: Any, optional_keys: Container[str], problems: Problems) -> Any:
    documents = Sequence(parser.get_event().start_mark)
    parent: Mapping | Sequence = documents
    ancestors: list[Mapping | Sequence] = []
    key: str | None = None
    nodes = collections = 0
    for event in iter(parser.get_event, None):
        kind, mark = type(event), event.start_mark
        node: Any
        if kind is yaml.ScalarEvent:
            node = event.value
        elif kind is yaml.MappingStartEvent:
            node = Mapping(mark)
        elif kind is yaml.SequenceStartEvent:
            node = Sequence(mark)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            parent = ancestors.pop()
            continue
        elif kind is yaml.AliasEvent:
            raise problems.fatal(mark, "YAML aliases (*) are not allowed; write the value out")
        else:
            continue

        if event.anchor:
            problems.add(mark, "YAML anchors (&) are not allowed; remove it, or quote the text")
        if event.tag:
            problems.add(mark, "YAML tags (!) are not allowed; remove it, or quote the text")
        nodes += 1
        if nodes > MAX_NODES:
            raise problems.fatal(mark, f"more than {MAX_NODES:,} keys and values; split the enum")

        if isinstance(parent, Mapping) and key is None:
            key = _new_key(parent, node, mark, problems)
            continue
        if kind is yaml.ScalarEvent and event.style not in ("'", '"'):
            # YAML leaves the newline after a block, and the non-breaking space after pasted text.
            node = node.strip() or None
        if isinstance(parent, Sequence):
            # A closing `---` starts an empty document, which hides nothing.
            if parent is documents and len(documents) > (1 if node is None else 0):
                raise problems.fatal(mark, "a second YAML document; keep one enum to a file")
            if len(parent) == MAX_ITEMS:
                raise problems.fatal(mark, f"a list of more than {MAX_ITEMS:,} items; split it")
            parent.append(node)
            parent.marks.append(mark)
        elif key is not None:
            if node is not None or key not in optional_keys:
                parent[key] = node
                parent.marks[key] = mark
            key = None

        if kind is not yaml.ScalarEvent:
            if len(ancestors) == MAX_DEPTH:
                raise problems.fatal(mark, f"nesting deeper than {MAX_DEPTH}; a spec needs 5")
            collections += 1
            if collections > MAX_COLLECTIONS:
                limit = f"more than {MAX_COLLECTIONS:,} lists and mappings"
                raise problems.fatal(mark, f"{limit}; split the enum")
            ancestors.append(parent)
            parent = node
    return documents[0] if documents else None


def _new_key(mapping: Mapping, key: object, mark: yaml.Mark, problems: Problems) -> str:
    if not isinstance(key, str):
        raise problems.fatal(mark, "a key must be a plain word; check the brackets here")
    if key == "<<":
        raise problems.fatal(mark, "YAML merge keys (<<) are not allowed; write the keys out")
    if key in mapping.key_marks:
        first = mapping.key_marks[key].line + 1
        problems.add(mark, f"repeated key {key[:60]!r}, first on line {first}; keep one")
    elif len(mapping.key_marks) == MAX_KEYS:
        raise problems.fatal(mark, f"more than {MAX_KEYS} keys; variants are a list of '- ' items")
    mapping.key_marks[key] = mark
    return key
