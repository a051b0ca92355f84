"""The one way from YAML to a record: PyYAML, jsonschema, the cross-field rules, pydantic."""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from gpuspec.errors import Problem, SpecError
from gpuspec.spec.folders import clashes, read_source, spec_files
from gpuspec.spec.model import KEYS, EnumSpec
from gpuspec.spec.reader import GiveUpError, Mapping, Problems, read_document
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.rules import check_rules
from gpuspec.spec.shape import check_shape
from gpuspec.spec.versions import version_key

# What editors, web pages and other YAML tools put into a file unseen.
_LOOKALIKES = {
    "null, which is text here; leave the key out": [": null"],
    "a Markdown fence; delete it": ["```"],
    "a tab; YAML indents with spaces": "\t",
    "a non-breaking space; retype it as a plain one": "\u00a0\u202f\u2007",
    "an invisible character; delete it": "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad",
    "a curly quote; retype it as a straight one": "\u201c\u201d\u2018\u2019",
    "a typographic dash; retype it as a hyphen": "\u2013\u2014\u2212",
}


class Validation(NamedTuple):
    files: int
    enums: list[EnumRecord]
    problems: list[Problem]


def validate(paths: Iterable[str | os.PathLike[str]]) -> Validation:
    """Check files and folders afresh, with no cache. A path that does not exist raises."""
    folders: dict[str, dict[str, None]] = {}
    for path in [os.fspath(path) for path in paths]:
        folder = path if os.path.isdir(path) else os.path.dirname(path)
        files = dict.fromkeys(map(os.path.normpath, spec_files(path)))
        folders.setdefault(os.path.abspath(folder), {}).update(files)
    enums: list[EnumRecord] = []
    problems: list[Problem] = []
    for files in folders.values():
        records = []
        for file in files:
            try:
                records.append(compile_spec(read_source(file), file))
            except SpecError as error:
                problems += error.problems
        problems += clashes(records)
        enums += records
    return Validation(sum(map(len, folders.values())), enums, problems)


def compile_spec(source: bytes, path: str) -> EnumRecord:
    """Turn one file's bytes into a record, or raise SpecError with all its mistakes."""
    problems = Problems(path)
    with suppress(GiveUpError):
        document = read_document(source, KEYS, problems)
        check_shape(document, problems)
        check_rules(document, problems)
    if problems:
        _point_out_lookalikes(source, problems)
        raise SpecError(sorted(problems, key=lambda problem: (problem.line, problem.column)))
    return _record(EnumSpec.model_validate(document), document, path)


def _record(spec: EnumSpec, document: Mapping, path: str) -> EnumRecord:
    values = {variant.name: variant.value for variant in spec.variants}
    variants = []
    for variant, written in zip(spec.variants, document["variants"], strict=True):
        was = sorted(variant.was, key=lambda step: version_key(step.before))
        fields: dict[str, Any] = vars(variant) | {
            "value": values[variant.alias_of or variant.name],
            "was": tuple((step.before, step.value) for step in was),
            "was_alias_of": tuple((step.before, step.alias_of) for step in was if step.alias_of),
        }
        variants.append(VariantRecord(**fields, line=written.start.line + 1))
    fields = vars(spec) | {"variants": tuple(variants)}
    return EnumRecord(**fields, line=document.marks["name"].line + 1, path=path)


def _point_out_lookalikes(source: bytes, problems: Problems) -> None:
    last = max(problem.line for problem in problems)
    lines = source.decode("utf-8-sig", "replace").split("\n", last)
    for problem in problems:
        # A parser often stumbles one line after the cause.
        reach = 2 if problem.message.startswith("broken YAML") else 1
        hints = (
            f" (line {number} holds {meaning})"
            for number in range(problem.line, problem.line - reach, -1)
            for meaning, characters in _LOOKALIKES.items()
            if 0 < number <= len(lines) and any(c in lines[number - 1][:1000] for c in characters)
        )
        problem.message += next(hints, "")
