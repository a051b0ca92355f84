"""Building an IntEnum, IntFlag or StrEnum subclass from a record.

The class is filled in directly. `EnumType`'s own construction is several times slower, takes
quadratic time on large enums, and hashes members, which an enum without Hash refuses.
"""

from __future__ import annotations

from enum import EnumType, IntEnum, IntFlag, StrEnum
from operator import index

from gpuspec.enums.traits import Tagged, is_foreign, methods_for, new_member
from gpuspec.errors import ConversionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gpuspec.spec.record import EnumRecord


class _TaggedInt(Tagged, int):
    __slots__ = ()


class _TaggedStr(Tagged, str):
    __slots__ = ()


class _ValueTable(dict[object, object]):
    """Members by value. Its `__getitem__` is `E(value)`, so a hit runs no Python code.

    Keys are bare instances of the members' base class. A raw value equals them at C speed, while
    a member, being of a subclass, is asked first and denies it: another enum's never hits.
    """

    enum: Any

    def __missing__(self, value: Any) -> Any:
        enum = self.enum
        if isinstance(value, Tagged):
            member = None if is_foreign(enum, value) else self[value._value_]
        elif (member := enum._missing_(value)) is not None:
            self[_TaggedInt(member._value_)] = member
        if member is None:
            raise ConversionError(value, enum.__name__)
        return member

    def without_hashing(self, value: Any) -> Any:
        return self.__missing__(value) if isinstance(value, Tagged) else self[value]

    def holds(self, value: Any) -> bool:
        try:
            self.without_hashing(value)
        except (ConversionError, TypeError):
            return False
        return True


def ctype_for(record: EnumRecord) -> Any:
    import ctypes

    if record.is_string:
        return ctypes.c_char_p
    if record.repr == "C":
        return ctypes.c_int
    return getattr(ctypes, f"c_{'' if record.signed else 'u'}int{record.bits}")


def _from_param(cls: Any, value: Any) -> Any:
    """Lets ctypes take the class in `argtypes`, and pass a value at the repr's width."""
    record = cls._record_
    ctype = ctype_for(record)
    if isinstance(value, ctype):
        return value
    fits = isinstance(value, str | bytes) if record.is_string else record.fits(index(value))
    if is_foreign(cls, value) or not fits:
        raise ConversionError(value, record.name)
    return ctype(str.encode(value) if isinstance(value, str) else value)


def _pydantic_schema(cls: Any, source: Any, handler: Any) -> Any:
    """pydantic's own schema, which would list each name's value and let a TypeError through."""
    from pydantic_core.core_schema import with_info_before_validator_function

    def screened(value: Any, info: Any) -> Any:
        if type(value).__hash__ is None:
            raise ConversionError(value, cls.__name__)
        # Past this function, strict mode no longer knows that a raw value came from JSON.
        from_json = info.mode == "json" and type(value) is cls._member_type_
        return cls(value) if from_json and value in cls else value

    schema = handler(source)
    members = {member._value_: member for member in cls._member_map_.values()}
    # With use_enum_values, the enum's schema lies inside another.
    schema.get("schema", schema)["members"] = list(members.values())
    return with_info_before_validator_function(screened, schema)


class _OfMembers:
    """An attribute that each member holds itself: that reads faster than Enum's property."""

    def __get__(self, member: object, enum: type) -> Any:
        raise AttributeError(f"only the members of {enum.__name__} have a name and a value")


def _guarded(change: Any) -> Any:
    def guarded(member: Any, attribute: str, *value: object) -> None:
        if attribute in ("name", "value"):
            raise AttributeError(f"the {attribute} of {member!r} cannot be changed")
        change(member, attribute, *value)

    return guarded


_COMMON = {
    **dict.fromkeys(("name", "value"), _OfMembers()),
    "__setattr__": _guarded(object.__setattr__),
    "__delattr__": _guarded(object.__delattr__),
    "from_param": classmethod(_from_param),
    "__get_pydantic_core_schema__": classmethod(_pydantic_schema),
}


def build_class(record: EnumRecord, extras: dict[str, Any]) -> Any:
    """The class for a record that has been narrowed to one version."""
    tagged: Any = _TaggedStr if record.is_string else _TaggedInt
    is_flags = record.is_flags
    table = _ValueTable()
    by_name: dict[str, Any] = {}
    by_value: dict[Any, Any] = {}
    listed: list[Any] = []
    listed_names: list[str] = []
    namespace = {
        **_COMMON,
        **methods_for(record),
        **extras,
        "__module__": f"gpuspec.{record.api}",
        "__doc__": record.doc,
        "_identity_": record.qualified,
        "_record_": record,
        "_member_map_": by_name,
        "_member_names_": listed_names,
        "_value2member_map_": by_value,
    }
    if is_flags:
        from gpuspec.enums.flags import FLAG_METHODS

        namespace |= FLAG_METHODS
    # Bound builtins as a metaclass's methods serve one class only, so each gets its own.
    metaclass = type(
        "EnumType",
        (EnumType,),
        {
            "__call__": table.__getitem__ if "Hash" in record.traits else table.without_hashing,
            "__contains__": table.holds,
            # EnumType's would hide aliases, masks and the traits' methods from help().
            "__dir__": type.__dir__,
            "__getitem__": by_name.__getitem__,
            "__iter__": listed.__iter__,
            "__reversed__": listed.__reversed__,
        },
    )
    base = StrEnum if record.is_string else IntFlag if is_flags else IntEnum
    enum: Any = type.__new__(metaclass, record.name, (tagged, base), namespace)
    table.enum = enum

    for order, (value, variant) in enumerate(record.canonical().items()):
        member = by_value[value] = table[tagged(value)] = new_member(enum, variant.name, value)
        vars(member).update(_sort_order_=order, __doc__=variant.doc or record.doc)
        # As in the standard library, a set of flags iterates over its single bits.
        if not is_flags or value.bit_count() == 1:
            listed.append(member)
            listed_names.append(variant.name)
    for variant in record.variants:
        by_name[variant.name] = by_value[variant.value]
        if variant.c_name:
            by_name[variant.c_name] = by_value[variant.value]
    for name, member in by_name.items():
        type.__setattr__(enum, name, member)
    return enum
