"""The spec format, stated once. schema/enum.schema.json is generated from it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from gpuspec.spec.record import EnumRecord, VariantRecord

# Python's `$` alone would let a last newline through.
API_PATTERN = r"^[a-z][a-z0-9_]*(?!\n)$"
NAME_PATTERN = r"^[A-Za-z_][A-Za-z0-9_]*(?!\n)$"
VERSION_PATTERN = r"^[0-9]{1,9}(\.[0-9]{1,9}){0,3}(?!\n)$"

Name = Annotated[str, Field(pattern=NAME_PATTERN)]
# gpuspec reads every scalar as text, but other YAML tools hand the schema numbers.
Version = Annotated[
    str,
    Field(pattern=VERSION_PATTERN),
    WithJsonSchema({"type": ["string", "number"], "pattern": VERSION_PATTERN}),
]
Value = Annotated[int | str, WithJsonSchema({"type": ["string", "integer"]})]
Repr = Literal["u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "C", "string"]
Trait = Literal[
    "Clone", "Copy", "Debug", "Display", "PartialEq", "Eq", "Hash", "PartialOrd", "Ord",
    "From", "TryFrom", "Into",
]  # fmt: skip
DEFAULT_TRAITS: tuple[Trait, ...] = (
    "Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash", "PartialOrd", "Ord", "TryFrom", "Into",
)  # fmt: skip


class _Closed(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, regex_engine="python-re"
    )


class EarlierValue(_Closed):
    """A value that a variant had in older versions."""

    before: Version = Field(description="The first version without this value.")
    value: Value = Field(description="The value until then.")
    alias_of: Name | None = Field(None, description="The variant that it shared this value with.")


class VariantSpec(_Closed):
    """One named value."""

    model_config = ConfigDict(
        json_schema_extra={
            "anyOf": [{"required": ["value"]}, {"required": ["alias_of"]}],
            "dependentSchemas": {"alias_of": {"not": {"required": ["value"]}}},
        }
    )

    name: Name = Field(description="The member's name.")
    value: Value | None = Field(
        None, description="An integer such as 12, 0x11A0 or 1 << 3, or the text of a string enum."
    )
    c_name: Name | None = Field(None, description="The header's name, where it differs.")
    alias_of: Name | None = Field(
        None, description="In place of a value: the variant that this one is another name for."
    )
    role: Literal["mask", "sentinel"] | None = Field(
        None, description="Marks a constant that is never used to name a decoded value."
    )
    since: Version | None = Field(None, description="The first API version with this variant.")
    removed: Version | None = Field(None, description="The first API version without it.")
    extension: str | None = Field(None, description="The OpenCL extension that brings it.")
    was: tuple[EarlierValue, ...] = Field((), description="Its values in older versions.")
    display: str | None = Field(None, description="Its text under the Display trait.")
    doc: str | None = Field(None, description="One line on what it means.")


class EnumSpec(_Closed):
    """One enum or set of flags of a C API."""

    api: str = Field(
        pattern=API_PATTERN,
        description="opencl, cuda, cudart, nvrtc, or a lower-case name for your own library.",
    )
    name: Name = Field(description="The class's name.")
    c_name: Name | None = Field(None, description="The header's name; it imports as this too.")
    aliases: tuple[Name, ...] = Field((), description="Further names under which it imports.")
    doc: str | None = Field(None, description="One line on what the enum is for.")
    kind: Literal["enum", "flags"] = Field("enum", description="flags where values combine.")
    repr: Repr = Field(description="The width and sign of a value; C is a C int.")
    traits: tuple[Trait, ...] = Field(DEFAULT_TRAITS, description="What its members can do.")
    since: Version | None = Field(None, description="The first API version with this enum.")
    removed: Version | None = Field(None, description="The first API version without it.")
    variants: tuple[VariantSpec, ...] = Field(min_length=1, description="Its named values.")

    @classmethod
    def of(cls, record: EnumRecord) -> Self:
        """The model that a record was made from."""
        fields = {key: getattr(record, key) for key in cls.model_fields}
        return cls.model_validate(fields | {"variants": map(_variant_fields, record.variants)})


def _variant_fields(variant: VariantRecord) -> dict[str, Any]:
    return {key: getattr(variant, key) for key in VariantSpec.model_fields} | {
        "value": None if variant.alias_of else variant.value,
        "was": variant.history(),
    }


KEYS = frozenset({*EnumSpec.model_fields, *VariantSpec.model_fields, *EarlierValue.model_fields})


def json_schema() -> dict[str, Any]:
    """The format as JSON Schema, with no `$ref` or union in it: they slow validation down."""
    generated = EnumSpec.model_json_schema()

    def simplified(node: dict[str, Any]) -> dict[str, Any]:
        node = {key: value for key, value in node.items() if key != "title"}
        if "$ref" in node:
            return simplified(generated["$defs"][node["$ref"].rpartition("/")[2]])
        if "items" in node:
            node["items"] = simplified(node["items"])
        for key, field in node.get("properties", {}).items():
            field = simplified(field)
            if key not in node["required"]:
                field = _may_be_empty(field)
            node["properties"][key] = field
        return node

    root = simplified({key: value for key, value in generated.items() if key != "$defs"})
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": "gpuspec enum", **root}


def _may_be_empty(field: dict[str, Any]) -> dict[str, Any]:
    field |= field.pop("anyOf", [{}])[0]
    types = field["type"]
    field["type"] = [*([types] if isinstance(types, str) else types), "null"]
    if "enum" in field:
        field["enum"] = [*field["enum"], None]
    if not field["default"]:
        del field["default"]
    return field
