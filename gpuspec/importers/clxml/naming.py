"""Names in the style of the founding enum: CL_DEVICE_TYPE_GPU is DeviceType.Gpu."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

# Where the words that most constants share are not the ones to drop.
_PREFIXES = {
    "error_code": "",
    "cl_context_properties": "CONTEXT",
    "cl_device_integer_dot_product_capabilities": "DEVICE_INTEGER_DOT_PRODUCT",
    "cl_device_integer_dot_product_capabilities_khr": "DEVICE_INTEGER_DOT_PRODUCT",
    "cl_device_partition_property_ext": "DEVICE_PARTITION",
    "cl_kernel_exec_info_arm": "KERNEL_EXEC_INFO",
    "cl_mem_migration_flags_ext": "MIGRATE_MEM_OBJECT",
    "cl_queue_properties": "QUEUE",
}
_KEYWORDS = {"None": "NoneType", "True": "TrueValue", "False": "FalseValue"}
_VENDORS = {"KHR", "EXT", "AMD", "ARM", "IMG", "INTEL", "NV", "QCOM"}


def class_name(key: str) -> str:
    return _camel_case(_words(key))


def variant_names(key: str, c_names: Sequence[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A name for each constant of a type, unlike each other and those already taken."""
    type_words = _words(key.upper())
    spelt = [_without_vendor(_words(c_name), type_words) for c_name in c_names]
    prefix = _words(_PREFIXES[key]) if key in _PREFIXES else _shared_prefix(spelt, type_words)
    used = set(taken)
    names = {}
    for c_name, words in zip(c_names, spelt, strict=True):
        name = _camel_case(_without_prefix(words, prefix))
        name = _KEYWORDS.get(name, name)
        names[c_name] = c_name if name in used or not name.isidentifier() else name
        used.add(name)
    return names


def _words(name: str) -> list[str]:
    words = [word for word in name.split("_") if word]
    return words[1:] if words[:1] in (["cl"], ["CL"]) else words


def _camel_case(words: Sequence[str]) -> str:
    name = ""
    for word in words:
        # UNORM_INT_101010_2 and UNORM_INT_2_101010 stay readable.
        name += "_" * (name[-1:].isdigit() and word[0].isdigit()) + word.capitalize()
    return name


def _without_vendor(words: list[str], type_words: list[str]) -> list[str]:
    """QueuePriorityKhr.High needs no second Khr."""
    repeats = len(words) > 1 and words[-1] in _VENDORS and words[-1:] == type_words[-1:]
    return words[:-1] if repeats else words


def _shared_prefix(spelt: list[list[str]], type_words: list[str]) -> list[str]:
    """The leading words of three in four constants; for a lone one, those in its type's name."""
    if len(spelt) == 1:
        return list(takewhile(type_words.__contains__, spelt[0]))
    counts = Counter(tuple(words[:end]) for words in spelt for end in range(len(words) + 1))
    common = [list(start) for start, count in counts.items() if 4 * count >= 3 * len(spelt)]
    return max(common, key=len)


def _without_prefix(words: list[str], prefix: list[str]) -> list[str]:
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(words[:-1], prefix, strict=False))
    start = len(list(shared))
    while start and words[start][0].isdigit():
        start -= 1
    return words[start:]
