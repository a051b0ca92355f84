"""The errors that gpuspec raises on purpose."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class GpuspecError(Exception):
    """Input that gpuspec cannot use. The message names the cause."""


class UsageError(GpuspecError, ValueError):
    """An argument that makes no sense, such as an unknown enum or version."""


class Problem:
    """One mistake in a spec. Line and column count from 1, and are 0 for a file as a whole."""

    def __init__(self, path: str, line: int, column: int, message: str) -> None:
        self.path = path
        self.line = line
        self.column = column
        self.message = message

    def __str__(self) -> str:
        position = f":{self.line}:{self.column}" if self.line else ""
        return f"{self.path}{position}: {self.message}"

    def __repr__(self) -> str:
        return f"Problem({self.path!r}, {self.line}, {self.column}, {self.message!r})"


class SpecError(GpuspecError):
    """Spec files that cannot be used; `problems` lists every mistake."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class ConversionError(GpuspecError, ValueError):
    """A value that is no member of the enum; `value` is the input, untouched."""

    def __init__(self, value: object, enum: str) -> None:
        super().__init__(value, enum)
        self.value = value
        self.enum = enum

    def __str__(self) -> str:
        return f"{self.value!r} is not a valid {self.enum}"


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    """The tail of an error message that offers the closest choice, or nothing."""
    from difflib import get_close_matches

    by_folded = {choice.lower(): choice for choice in choices}
    close = get_close_matches(name[:200].lower(), by_folded, n=1)
    return f"; did you mean {by_folded[close[0]]}?" if close else ""
