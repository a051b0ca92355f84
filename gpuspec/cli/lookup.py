"""gpuspec lookup"""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace

from gpuspec.cli.common import (
    Exit,
    add_output_options,
    add_scope_options,
    add_spec_options,
    count,
    emit,
    emit_json,
    note,
    open_registry,
    printable,
    value_text,
    view_of,
)
from gpuspec.enums.decoding import join_flags
from gpuspec.errors import UsageError
from gpuspec.query.lookup import Match, elsewhere, lookup, suggestion
from gpuspec.spec.record import EnumRecord, VariantRecord

_ONE_SCREEN = 10


def add_arguments(parser: ArgumentParser) -> None:
    # argparse knows -1001 for a number, but would take -0x3E9 for an option.
    parser._negative_number_matcher = re.compile(r"-\d")
    parser.add_argument(
        "query",
        nargs="+",
        metavar="QUERY",
        help="a number (700, -1001, 0x11A0), or all or part of a name in any case; "
        "with --in, a number is also split into flags",
    )
    add_scope_options(parser, "search")
    parser.add_argument(
        "--all", action="store_true", help=f"print every match, not the likeliest {_ONE_SCREEN}"
    )
    add_spec_options(parser)
    add_output_options(parser, ("text", "json"))


def run(args: Namespace) -> int:
    query = " ".join(args.query)
    view = view_of(args)
    records = open_registry(args).select(args.within, args.api, view)
    for record in records if args.within else ():
        if view.version_for(record.api) and view.apply(record) is None:
            raise UsageError(view.why_absent(record))
    if not all(map(view.covers, records)):
        note(f"most CUDA enums are not covered for {view.cuda}, and were not searched")

    matches = lookup(query, records, view, split=bool(args.within))
    if args.format == "json":
        emit_json(args, {"format": 1, "query": query, "matches": list(map(_json, matches))})
    elif matches:
        emit(args, _text(matches, len(matches) if args.all else _ONE_SCREEN))
    if matches:
        # CL_DEVICE_UUID must not seem to exist because CL_DEVICE_UUID_KHR does.
        whole = elsewhere(query, records, view) if matches[0].is_partial else None
        if whole and not whole.is_partial:
            note(f"this version does not have {whole.summary} itself")
        return Exit.OK
    scope = " or ".join(record.qualified for record in records) if args.within else args.api
    where = f" in {scope}" if scope else ""
    note(f"gpuspec: nothing{where} matches {query!r}{suggestion(query, records, view)}")
    return Exit.FINDING


def _text(matches: list[Match], limit: int) -> str:
    lines = []
    for match in matches[:limit]:
        lines.append(_headline(match))
        doc = (match.variant and match.variant.doc) or match.enum.doc
        if doc and match.variant and not match.variant.doc:
            doc = f"{match.enum.name}: {doc}"
        lines += (f"    {line}" for line in (doc, "; ".join(_facts(match))) if line)
    if len(matches) > limit:
        rest = count(len(matches) - limit, "less likely match", "less likely matches")
        lines.append(f"and {rest}: narrow with --in ENUM or --api API, or see them with --all")
    return "\n".join(map(printable, lines))


def _headline(match: Match) -> str:
    enum, variant = match.enum, match.variant
    value = value_text(enum, match.value)
    if variant:
        member = f"{enum.qualified}.{variant.name}" if variant.c_name else enum.qualified
        verb = "was" if match.how == "was" else "="
        return f"{variant.header_name} {verb} {value}  in {member}"
    if match.how == "bits":
        names = join_flags([flag.header_name for flag in match.flags], match.unknown_bits)
        return f"{names if match.value else 'no flags'} = {value}  in {enum.qualified}"
    return f"{enum.qualified}, with {count(len(enum.variants), 'variant')}"


def _facts(match: Match) -> list[str]:
    enum, variant = match.enum, match.variant
    facts: list[str | None] = [*match.lifetime]
    if variant:
        facts += [
            variant.extension and f"from {variant.extension}",
            *(f"{value_text(enum, old)} before {before}" for before, old in variant.was),
            f"now {value_text(enum, variant.value)}" if match.how == "was" else None,
            variant.role and f"a {variant.role}, not an ordinary value",
            variant.alias_of and f"alias of {_target(enum, variant)}",
        ]
    if match.unknown_bits:
        facts.append(f"unknown bits 0x{match.unknown_bits:X}")
    if match.how == "wrapped":
        reading = "signed" if enum.signed and not enum.is_flags else "unsigned"
        facts.append(f"the same {enum.bits} bits, read as {reading}")
    if aliases := _aliases(match):
        facts.append(f"also {', '.join(aliases)}")
    return [fact for fact in facts if fact]


def _target(enum: EnumRecord, alias: VariantRecord) -> str | None:
    target = enum.variant(alias.alias_of) if alias.alias_of else None
    return target.header_name if target else None


def _aliases(match: Match) -> list[str]:
    if match.value is None:
        return list(match.enum.names[1:])
    return [alias.header_name for alias in match.aliases]


def _json(match: Match) -> dict[str, object]:
    enum, variant = match.enum, match.variant
    entry: dict[str, object] = {
        "type": "variant" if variant else "flags" if match.how == "bits" else "enum",
        "api": enum.api,
        "enum": enum.name,
        "enum_doc": enum.doc,
        "since": match.since,
        "removed": match.removed,
        "aliases": _aliases(match),
    }
    if variant:
        entry |= {
            "variant": variant.name,
            "c_name": variant.header_name,
            "value": variant.value,
            "matched_value": match.value,
            "doc": variant.doc,
            "extension": variant.extension,
            "was": [{"before": before, "value": old} for before, old in variant.was],
            "role": variant.role,
            "alias_of": _target(enum, variant),
        }
    elif match.how == "bits":
        flags = [
            {"variant": flag.name, "c_name": flag.header_name, "value": flag.value}
            for flag in match.flags
        ]
        entry |= {"value": match.value, "flags": flags, "unknown_bits": match.unknown_bits}
    return entry
