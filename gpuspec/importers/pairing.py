"""Find the spec that already describes each enum of a source."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from gpuspec.importers.found import FoundEnum
from gpuspec.spec.record import EnumRecord


def pair_up(enums: Sequence[FoundEnum], records: Sequence[EnumRecord]) -> list[EnumRecord | None]:
    """For each enum its spec, if it has one. No spec is given out twice."""
    by_own_name = {(record.api, record.c_name or record.name): record for record in records}
    by_any_name: dict[tuple[str, str], dict[str, EnumRecord]] = defaultdict(dict)
    for record in records:
        # The file's name still tells after someone has renamed the enum inside it.
        for name in (*record.names, Path(record.path).stem):
            by_any_name[record.api, name][record.qualified] = record

    pairs = [by_own_name.get((enum.api, enum.c_name or enum.name)) for enum in enums]
    taken = {record.qualified for record in pairs if record}
    for index, enum in enumerate(enums):
        if pairs[index]:
            continue
        candidates = {
            qualified: record
            for name in enum.names
            for qualified, record in by_any_name[enum.api, name].items()
            if qualified not in taken
        }
        # An enum that takes over the names of several others is a new one.
        if len(candidates) == 1:
            qualified, pairs[index] = candidates.popitem()
            taken.add(qualified)
    return pairs
