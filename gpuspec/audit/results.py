"""What an audit returns."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum


class Verdict(StrEnum):
    WRONG = "wrong"
    STALE = "stale"
    SUSPECT = "suspect"
    MISSING = "missing"


class Skip(StrEnum):
    """Why a constant that belongs to a spec, or sits in a block that does, was not checked."""

    NOT_COMPUTED = "value not computable from its file"
    SYNTAX_ERROR = "lost to a syntax error"
    NOT_IN_SPECS = "name not in the specs"
    OWN_NUMBERING = "numbered for the project's own use"
    OTHER_BRANCH = "disabled, or meant for another API"
    IGNORED = "ignored by a comment"


class UnusableFileError(Exception):
    """A source file that the audit passes over. The message is the reason."""


@dataclass(frozen=True, slots=True)
class Finding:
    path: str
    line: int
    name: str
    """The constant's name in the source."""
    verdict: Verdict
    found: int | None
    expected: int | None
    """None for a suspect whose name the specs do not have."""
    enum: str
    """The spec, as `api.Name`."""
    variant: str | None
    """The header's name for the constant."""
    means: str | None = None
    """What the number found stands for in that enum."""
    versions: str | None = None
    """The releases in which the number found is right."""
    reason: str | None = None
    """Why a suspect is no more than that."""

    @property
    def message(self) -> str:
        if self.expected is None:
            return f"{self.name} is {self.found}, which means {self.means}; {self.reason}"
        subject = self.name if self.name == self.variant else f"{self.name} ({self.variant})"
        expected = self._spell(self.expected)
        if self.found is None:
            return f"{subject} = {expected} of {self.enum} is not defined"
        found = self._spell(self.found)
        clauses = [
            f"{subject} is {found}, expected {expected}",
            self.versions and f"right for {self.versions}",
            f"{found} means {self.means or f'nothing in {self.enum}'}",
            self.reason,
        ]
        return "; ".join(filter(None, clauses))

    def _spell(self, number: int) -> str:
        """Large values in hexadecimal, as headers write them."""
        return f"0x{number:X}" if (self.expected or 0) >= 0x400 and number > 9 else str(number)


@dataclass(slots=True)
class AuditReport:
    checked: int = 0
    """Constants compared with a spec."""
    files: int = 0
    """Source files read."""
    findings: list[Finding] = field(default_factory=list)
    skipped: Counter[Skip] = field(default_factory=Counter)
    skipped_files: dict[str, str] = field(default_factory=dict)
    """Each path that was passed over, with the reason."""

    def having(self, verdict: Verdict) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict is verdict]
