"""Conditional branches, and the preprocessor lines of C, C++ and C#."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

# These reuse CUDA's names for their own numbers.
_LOOKALIKE = re.compile(r"(?<![a-zA-Z])(?:hip(?:cc|rtc)?|rocm|musa)(?![a-z])|Hip(?![a-z])", re.I)
_NEGATED = re.compile(r"!(?!=)|\bnot\b|== *(?:0|[Ff]alse)\b|<=? *[01]\b")
_DIRECTIVE = re.compile(
    rb'(?m)^[ \t]*+#[ \t]*+(\w++)((?:[^\n\\/*"]++|\\[ \t]*+\n|//(?:(?!\*/).)*+|/\*.*?\*/|"[^"\n]*+"'
    rb"|(?!/\*|\*/).)*+)"
)


@dataclass(eq=False, frozen=True, slots=True)
class Branch:
    """One arm of a conditional. Arms are the same only by identity."""

    parent: "Branch | None" = None
    excluded: bool = False
    """Never compiled, or compiled only for another API."""


TOP = Branch()


class Directive(NamedTuple):
    offset: int
    line: int
    word: str
    rest: str


def names_lookalike(text: str) -> bool:
    return bool(_LOOKALIKE.search(text))


def excluded_arms(condition: str) -> tuple[bool, bool]:
    """Whether the arm under a condition, and the arms after it, are to be left out."""
    condition = re.split(r"//|/\*", condition[:300])[0].strip(" ()")
    if condition.lower() in ("0", "false"):
        return True, False
    if condition.lower() in ("1", "true"):
        return False, True
    for clause in re.split(r"&&|\band\b", condition):
        if names_lookalike(clause) and not re.search(r"(?i)cuda|nvidia|nvcc", clause):
            negated = bool(_NEGATED.search(clause))
            return not negated, negated
    return False, False


def split_directives(source: bytes) -> tuple[bytes, list[Directive]]:
    """Blank out the directives, so that the grammar sees every arm as plain code."""
    directives: list[Directive] = []
    line, position = 1, 0

    def blank(match: re.Match[bytes]) -> bytes:
        nonlocal line, position
        line += source.count(b"\n", position, match.start())
        position = match.start()
        rest = re.sub(r"\\[ \t]*+\n", " ", match[2].decode(errors="replace"))
        directives.append(Directive(position, line, match[1].decode(), rest.strip()))
        return b"\n".join(b" " * len(part) for part in match[0].split(b"\n"))

    return _DIRECTIVE.sub(blank, source), directives


class BranchMap:
    """The arm of `#if` in which each line of a file lies."""

    def __init__(self, directives: list[Directive]) -> None:
        self._lines = [0]
        self._branches = [TOP]
        current = TOP
        later_arms_excluded: list[bool] = []
        for _, line, word, condition in directives:
            if word in ("if", "ifdef", "ifndef"):
                outer = current
                later_arms_excluded.append(outer.excluded)
            elif word.startswith(("el", "endif")) and current.parent:
                outer = current.parent
            else:
                continue
            if word == "endif":
                current = outer
                later_arms_excluded.pop()
            else:
                is_guard = word == "ifndef" and re.search(r"_H(?:PP)?_*\b", condition)
                negation = "!" if word.endswith("ndef") else ""
                this, later = excluded_arms("" if is_guard else negation + condition)
                current = Branch(outer, this or later_arms_excluded[-1])
                later_arms_excluded[-1] |= later
            self._lines.append(line)
            self._branches.append(current)

    def at(self, line: int) -> Branch:
        return self._branches[bisect_right(self._lines, line) - 1]
