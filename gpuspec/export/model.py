"""The specs as one JSON document, for other generators."""

import json
from collections.abc import Iterable
from typing import Any

from gpuspec.export.common import in_order, render
from gpuspec.spec.record import EnumRecord, VariantRecord
from gpuspec.spec.versions import View, version_key

_ENUM_KEYS = (
    "api", "name", "c_name", "aliases", "doc", "kind", "repr", "traits", "since", "removed",
)  # fmt: skip
_VARIANT_KEYS = (
    "name", "value", "c_name", "alias_of", "role", "since", "removed", "extension",
    "display", "doc",
)  # fmt: skip


def json_model(records: Iterable[EnumRecord], view: View | None = None) -> str:
    """An API for which the view has no version keeps its whole history."""
    view = view or View()
    enums = []
    for record in in_order(records):
        version = view.version_for(record.api)
        if enum := view.apply(record) if version else record:
            fields = {key: getattr(enum, key) for key in _ENUM_KEYS}
            enums.append((fields, [_variant(variant, version) for variant in enum.variants]))
    versions = {"cuda": view.cuda, "opencl": view.opencl}
    return render("json", view, enums=enums, versions=versions, json=json.dumps)


def _variant(variant: VariantRecord, version: str | None) -> dict[str, Any]:
    was = [
        step
        for step in variant.history()
        if not version or version_key(step["before"]) <= version_key(version)
    ]
    return {key: getattr(variant, key) for key in _VARIANT_KEYS} | {"was": was}
