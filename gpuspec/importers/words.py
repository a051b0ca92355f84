"""Constants' names: as words, whatever their letter case, and in messages."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


def words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def shared_words(names: Iterable[str]) -> list[str]:
    """The words with which all the names begin."""
    columns = zip(*map(words_of, names), strict=False)
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]


def some_of(names: Sequence[str], shown: int = 8) -> str:
    rest = f" and {len(names) - shown} more" if len(names) > shown else ""
    return ", ".join(names[:shown]) + rest
