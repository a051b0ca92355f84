"""Names as sequences of words, whatever their letter case, separators and abbreviations."""

import re
from collections import Counter
from functools import lru_cache

Words = tuple[str, ...]

VENDORS = frozenset(("khr", "ext", "nv", "amd", "intel", "arm", "img", "qcom", "apple", "altera"))

_WORD = re.compile(r"\bCU(?=[a-z]{3})|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_SHORT_FORMS = {
    **{"memory": "mem", "pointer": "ptr", "maximum": "max", "minimum": "min", "context": "ctx"},
    **{"execution": "exec", "allocation": "alloc", "allocate": "alloc", "function": "func"},
    **{"device": "dev", "attribute": "attr", "argument": "arg", "configuration": "config"},
    **{"parameter": "param", "number": "num", "dimension": "dim", "mapping": "map"},
    **{"error": "err", "boolean": "bool", "information": "info"},
    **{"properties": "prop", "property": "prop", "capabilities": "cap"},
    **{"capability": "cap", "enabled": "enable", "synchronize": "sync"},
    **{"unsigned integer": "uint", "signed integer": "int", "integer": "int", "register": "reg"},
    **{"unsigned int": "uint", "signed int": "int", "floating point": "fp"},
}
_LONG_FORM = re.compile("|".join(_SHORT_FORMS))


@lru_cache(maxsize=1 << 14)
def words_of(name: str) -> Words:
    """`CL_MEM_OBJECT_IMAGE2D` and `clMemoryObjectImage2D` alike."""
    spaced = " ".join(_WORD.findall(name)).lower()
    return tuple(_LONG_FORM.sub(lambda long: _SHORT_FORMS[long[0]], spaced).split())


# One key however the words were split: MULTI_PROCESSOR and Multiprocessor.
squash = "".join


def shared_start(names: list[Words]) -> Words:
    """The words with which at least two in three of the names begin."""
    needed = len(names) * 2 / 3
    start: Words = ()
    while len(names) > 1:
        position = len(start)
        nexts = Counter(words[position] for words in names if len(words) > position + 1)
        word, count = nexts.most_common(1)[0] if nexts else ("", 0)
        if count < max(needed, 2):
            break
        names = [words for words in names if words[position : position + 1] == (word,)]
        start += (word,)
    return start
