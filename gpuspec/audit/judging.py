"""Turn the constants of one file into verdicts."""

import re
from collections import Counter
from collections.abc import Iterator

from gpuspec.audit.branches import names_lookalike
from gpuspec.audit.catalog import Catalog, Enum
from gpuspec.audit.comparing import Number, may_predate_specs, meaning, versions_with
from gpuspec.audit.evaluating import Evaluator
from gpuspec.audit.evidence import Context, Match
from gpuspec.audit.languages import Language
from gpuspec.audit.matching import Matcher
from gpuspec.audit.results import AuditReport, Finding, Skip, Verdict
from gpuspec.audit.source import Block, Constant, Expression, SourceFile
from gpuspec.audit.words import words_of

_QUANTITIES = {"size", "count", "units", "bits", "width", "height", "depth"}
_IGNORE = re.compile(rb"gpuspec: *ignore(-file|-next-line)?\b")


class Coverage:
    """The variants that a run has seen defined, and where it first met each enum."""

    def __init__(self) -> None:
        self.defined: set[str] = set()
        self.first_seen: dict[Enum, tuple[str, int]] = {}

    def missing(self, catalog: Catalog) -> Iterator[Finding]:
        for enum, (path, line) in self.first_seen.items():
            record = catalog.in_view(enum)
            if record is None:
                continue
            present = {v.value for v in record.variants if v.header_name in self.defined}
            for variant in record.variants:
                if not (variant.value in present or variant.alias_of or variant.role):
                    name, value = variant.header_name, int(variant.value)
                    yield Finding(
                        path, line, name, Verdict.MISSING, None, value, record.qualified, name
                    )


class Judge:
    def __init__(
        self, path: str, inner_path: str, source: bytes, file: SourceFile, catalog: Catalog
    ) -> None:
        self._path = path
        self._file = file
        self._catalog = catalog
        self._evaluator = Evaluator(file, catalog)
        self._matcher = Matcher(catalog, Context(inner_path, source), self._number)
        self._ignored_lines = _ignored_lines(source)
        self._is_for_lookalike = names_lookalike(inner_path) and "cuda" not in inner_path.lower()

    def add_to(self, report: AuditReport, coverage: Coverage) -> None:
        parts = [self._live_members(block, report) for block in self._file.blocks]
        findings: list[Finding] = []
        for block, members, matches in self._matcher.match(
            zip(self._file.blocks, parts, strict=True)
        ):
            if matches:
                findings += self._judge_block(block, members, matches, report)
            for match in matches:
                coverage.defined.add(match.known.variant.header_name)
                if match.agrees and not match.doubt:
                    place = self._path, match.constant.line
                    coverage.first_seen.setdefault(match.known.enum, place)
        report.findings += sorted(findings, key=lambda finding: finding.line)
        for name in self._file.unread_names(self._catalog.prefixes):
            if self._catalog.exact(name):
                report.skipped[Skip.SYNTAX_ERROR] += 1

    def _live_members(self, block: Block, report: AuditReport) -> list[Constant]:
        members = []
        for member in block.members:
            if not (member.branch.excluded or self._is_for_lookalike):
                members.append(member)
            elif self._catalog.exact(member.name):
                report.skipped[Skip.OTHER_BRANCH] += 1
        return members

    def _judge_block(
        self, block: Block, members: list[Constant], matches: list[Match], report: AuditReport
    ) -> Iterator[Finding]:
        exact = [match for match in matches if match.is_exact and match.number]
        agreeing = sum(match.agrees for match in exact)
        has_own_numbers = _has_own_numbers(block, exact, self._file.language)
        matched = {match.constant for match in matches}
        strangers = [member for member in members if member not in matched]
        prefixes = Counter(member.name.partition("_")[0] for member in strangers)

        for match in matches:
            constant = match.constant
            if self._is_ignored(constant):
                report.skipped[Skip.IGNORED] += 1
            elif match.number is None:
                report.skipped[Skip.NOT_COMPUTED] += 1
            elif (match.is_exact and has_own_numbers) or self._is_own_sentinel(match):
                report.skipped[Skip.OWN_NUMBERING] += 1
            else:
                if match.is_exact and (doubt := _why_namesake(match, agreeing, prefixes)):
                    match = match._replace(doubt=doubt)
                report.checked += 1
                if finding := self._judge(match):
                    yield finding

        if block.kind != "file" and len(matches) >= len(strangers):
            report.skipped[Skip.NOT_IN_SPECS] += len(strangers)
            if (block.name or members[0].type) and len(
                {match.known.enum for match in matches}
            ) == 1:
                yield from self._twins(strangers, matches)

    def _judge(self, match: Match) -> Finding | None:
        known, number, catalog = match.known, match.number, self._catalog
        assert number is not None
        record = known.enum.record
        is_pinned = catalog.view.version_for(record.api) and catalog.view.covers(record)
        in_view = catalog.in_view(known.enum)
        variant = in_view.variant(known.variant.name) if in_view else None
        expected = int((variant or known.variant).value)
        if number.equals(expected, record):
            return None

        doubt = match.doubt
        if match.agrees:
            verdict = Verdict.WRONG if is_pinned and variant and not doubt else Verdict.STALE
        else:
            if not is_pinned and may_predate_specs(known):
                doubt = "counts and masks move, and this may be from a release that is not covered"
            verdict = Verdict.SUSPECT if doubt else Verdict.WRONG
        return Finding(
            self._path,
            match.constant.line,
            match.constant.name,
            verdict,
            number.value,
            expected,
            record.qualified,
            known.variant.header_name,
            meaning(number.value, known, catalog),
            versions_with(number, known),
            doubt if verdict is Verdict.SUSPECT else None,
        )

    def _twins(self, strangers: list[Constant], matches: list[Match]) -> Iterator[Finding]:
        """Members under unknown names that repeat the number of a sibling with a known one."""
        owners = {
            match.number.value: match
            for match in matches
            if match.number
            and match.agrees
            and not match.doubt
            and self._is_spelt_out(match.constant)
        }
        for member in strangers:
            number = self._number(member)
            owner = owners.get(number.value) if number and number.value else None
            if not owner or self._is_ignored(member) or not self._is_spelt_out(member):
                continue
            record, name = owner.known.enum.record, owner.known.variant.header_name
            if sum(variant.value == owner.known.value for variant in record.variants) == 1:
                reason = f"it has the same value as {owner.constant.name}"
                yield Finding(
                    self._path,
                    member.line,
                    member.name,
                    Verdict.SUSPECT,
                    owner.known.value,
                    None,
                    record.qualified,
                    None,
                    name,
                    reason=reason,
                )

    def _is_own_sentinel(self, match: Match) -> bool:
        """Whether this is a closing `..._MAX` that only counts its block, or sets its width."""
        constant = match.constant
        if match.agrees or match.known.variant.role != "sentinel" or not match.number:
            return False
        if match.known.value == 0x7FFFFFFF and match.number.value in (-1, 0xFFFFFFFF):
            return True
        previous = self._number(constant.block.members[constant.position - 1])
        return previous is not None and previous.value + 1 == match.number.value

    def _is_spelt_out(self, member: Constant) -> bool:
        """Whether a member has a number of its own, rather than being declared an alias."""
        if member.block.kind != "enum" or not isinstance(member.value, Expression):
            return False
        names = re.findall(r"\b[A-Za-z_]\w*", member.value.text)
        return not any(name in self._file.constants for name in names)

    def _is_ignored(self, constant: Constant) -> bool:
        return self._ignored_lines is None or constant.line in self._ignored_lines

    def _number(self, constant: Constant) -> Number | None:
        value = self._evaluator.value_of(constant)
        if value is None:
            return None
        cited = self._catalog.exact(value.cited) if value.cited else ()
        return Number(value.number, value.width, frozenset(known.enum for known in cited))


def _why_namesake(match: Match, agreeing: int, unknown_prefixes: Counter[str]) -> str | None:
    """Why a constant with a header's name may still be something else."""
    name, found = match.constant.name, match.number.value if match.number else 0
    words = words_of(name)
    # CL_NONE and CL_DEPTH also turn up among the names of unrelated libraries.
    if len(words) < 3 and unknown_prefixes[name.partition("_")[0]] > max(agreeing, 2):
        return "the names around it are not in the specs"
    # CL_MEM_SIZE = 8, for the size of a cl_mem.
    is_query = match.known.enum.record.name.endswith("Info") and words[-1] in _QUANTITIES
    if is_query and not agreeing and found.bit_count() == 1 and not match.is_near:
        return "it may hold the quantity itself, not the query for it"
    return None


def _has_own_numbers(block: Block, exact: list[Match], language: Language) -> bool:
    """Whether a block uses the header's names as mere labels, for numbers of its own."""
    agreeing = sum(match.agrees for match in exact)
    if block.kind == "table":
        return agreeing * 2 < len(exact) and block.name != "exports"
    if not exact or block.kind == "file" or block.type or block.is_unscoped:
        return False
    first, *rest = block.members
    starts_plainly = first.implicit or (
        isinstance(first.value, Expression) and first.value.text == "iota"
    )
    if not starts_plainly or not all(member.implicit for member in rest):
        return False
    title = block.name or first.type
    is_copy = language.enums_are_integers and title in exact[0].known.enum.record.names
    return agreeing * 2 <= len(exact) and not is_copy


def _ignored_lines(source: bytes) -> set[int] | None:
    """The lines that comments exempt, or None for the whole file."""
    lines: set[int] = set()
    for number, line in enumerate(source.split(b"\n") if b"gpuspec:" in source else (), 1):
        if comment := _IGNORE.search(line):
            if comment[1] == b"-file":
                return None
            lines.add(number + bool(comment[1]))
    return lines
