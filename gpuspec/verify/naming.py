"""How a spec's own names relate to the header names that witnesses use."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from keyword import iskeyword

from gpuspec.spec import BUNDLED_SPECS
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.registry import read_folder


def by_every_name(records: Iterable[EnumRecord]) -> dict[str, EnumRecord]:
    """The records under each "api.Name" by which a probe may refer to them."""
    # Of two enums that have had one name, a probe means the one that is still there.
    records = sorted(records, key=lambda record: not record.removed)
    return {f"{record.api}.{name}": record for record in records for name in record.names}


def with_header_names(records: Sequence[EnumRecord]) -> list[EnumRecord]:
    """Overlays borrow the names that they leave out from the bundled spec of the same enum."""
    if all(record.bundled for record in records):
        return list(records)
    bundled = read_folder(BUNDLED_SPECS, bundled=True)
    originals = by_every_name(bundled) | {record.qualified: record for record in bundled}
    completed = []
    for record in records:
        keys = () if record.bundled else (f"{record.api}.{name}" for name in record.names)
        original = next(filter(None, map(originals.get, keys)), None)
        completed.append(_borrow_names(record, original) if original else record)
    return completed


def _borrow_names(record: EnumRecord, original: EnumRecord) -> EnumRecord:
    unclaimed = {
        _fold(variant.name): variant.c_name
        for variant in original.variants
        if variant.c_name and not record.variant(variant.c_name)
    }
    variants = tuple(
        v if v.c_name else v.replace(c_name=unclaimed.pop(_fold(v.name), None))
        for v in record.variants
    )
    return record.replace(variants=variants, aliases=(*record.aliases, *original.names))


def short_name(record: EnumRecord, header_name: str) -> str | None:
    """A name in the style of its siblings, where those drop a prefix: CL_DEVICE_TYPE_GPU is Gpu."""
    for short in _short_forms(header_name, _dropped_prefixes(record)):
        if short.isidentifier() and not iskeyword(short) and not record.variant(short):
            return short
    return None


def misnamed(record: EnumRecord) -> dict[str, VariantRecord]:
    """The variants whose `name` spells a sibling's header name and not their own, by the former."""
    renamed = {
        _fold(variant.name): variant
        for variant in record.variants
        if variant.c_name and not _fold(variant.c_name).endswith(_fold(variant.name))
    }
    if not renamed:
        return {}
    columns = zip(*(v.header_name.split("_")[:-1] for v in record.variants), strict=False)
    shared = (column[0] for column in takewhile(lambda words: len(set(words)) == 1, columns))
    prefixes = _dropped_prefixes(record) | {_fold("".join(shared))}
    found = {}
    for sibling in record.variants:
        # QueuePriorityKhr.Low leaves out the vendor, which its enum's name has.
        stem, _, last = sibling.header_name.rpartition("_")
        spelled = stem if _fold(record.name).endswith(_fold(last)) else sibling.header_name
        for short in _short_forms(spelled, prefixes):
            variant = renamed.get(_fold(short))
            if variant and variant.value != sibling.value:
                found[sibling.header_name] = variant
    return found


def _dropped_prefixes(record: EnumRecord) -> set[str]:
    return {_fold(v.c_name).removesuffix(_fold(v.name)) for v in record.variants if v.c_name}


def _short_forms(header_name: str, prefixes: set[str]) -> Iterator[str]:
    words = header_name.split("_")
    for cut in range(len(words) - 1, 0, -1):
        if "".join(words[:cut]).lower() in prefixes:
            yield "".join(word.capitalize() for word in words[cut:])


def _fold(name: str) -> str:
    return name.replace("_", "").lower()
