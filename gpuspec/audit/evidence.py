"""Weigh the evidence that a block of constants is a copy of one of the specs."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gpuspec.audit.catalog import Enum, Known, shared_start, words_of
from gpuspec.audit.comparing import Number
from gpuspec.audit.source import Block, Constant
from gpuspec.spec.versions import family_of

# Words that bindings add to names without changing what they mean.
FILLER = frozenset(
    words_of(
        "cl ocl open opencl cu cuda cudart nvrtc compute native k e c err error errors status result"
        " code codes enum t flag flags bit bits type types kind info attr attribute attributes"
        " name names param parameter"
    )
)
# APIs whose enums resemble CUDA's and OpenCL's, with other numbers.
_OTHER_API = re.compile(
    r"(?:hip|hiprtc|rocm|hsa|musa|vk|vulkan|wgpu|ze|pi|ur|sycl|gl|egl|d 3 d|mtl|nvvm|nvml|nccl|npp"
    r"|nv ?(?:jit|ptx|fatbin|jpeg|enc)\w*|optix|cu ?(?:blas|dnn|fft|rand|sparse|solver|pti|tensor"
    r"|file|vid)\w*)\b"
)
_MENTIONS = {
    "cuda": re.compile(rb"(?i:cuda|nvrtc)|\b(?:CU_|cu[A-Z]|CU[a-z])"),
    "opencl": re.compile(rb"(?i:opencl|\bcl_|\bo?cl\b)|\bcl[A-Z]"),
}

# Scores, roughly in bits of surprise.
_FIRM = 6.0
_PLAUSIBLE = 4.0
_OVERWHELMING = 12.0


class Match(NamedTuple):
    constant: Constant
    known: Known
    number: Number | None
    agrees: bool
    """Whether the number is right in some version."""
    is_exact: bool
    is_close: bool = True
    """False if only the end of the name matches. That confirms a value, and never disputes one."""
    doubt: str | None = None
    """Why the match is a guess."""


class Weight(NamedTuple):
    score: float
    is_plausible: bool
    doubt: str | None


class Context:
    """What a file and its path say about the API that it is written for."""

    def __init__(self, path: str, source: bytes, cites_header: Callable[[Constant], bool]) -> None:
        self._text = path.encode(errors="replace") + b"\n" + source
        self._mentioned: dict[str, bool] = {}
        self.cites_header = cites_header

    def mentions(self, api: str) -> bool:
        family = family_of(api) or api
        if family not in self._mentioned:
            pattern = _MENTIONS.get(family) or re.compile(re.escape(api.encode()), re.I)
            self._mentioned[family] = bool(pattern.search(self._text))
        return self._mentioned[family]

    @cached_property
    def is_about_hip(self) -> bool:
        text = self._text.lower()
        return len(re.findall(rb"\bhip", text)) > text.count(b"cuda")


def is_other_api(block: Block, members: list[Constant]) -> bool:
    start = shared_start([words_of(member.name) for member in members[:20]])
    titles = words_of(block.name), words_of(members[0].type), start
    return any(_OTHER_API.match(" ".join(words)) for words in titles)


def weigh(block: Block, size: int, matches: list[Match], context: Context) -> Weight:
    """Score the claim that these members of a block, of `size` in all, are one enum's variants."""
    enum = matches[0].known.enum
    numbered = [match for match in matches if match.number]
    agreeing = [match for match in numbered if match.agrees]
    faults = _count_faults(numbered)
    naming = _naming(block, matches, enum)
    mentioned = context.mentions(enum.record.api)
    support = sum(_surprise(match, context) for match in numbered)
    score = support + naming + (1 if mentioned else -1) - 1.5 * max(faults - 1, 0)
    # A few members of a large block that share names and small numbers with a spec are chance.
    if len(matches) * 2 < size and support < 2.5 * len(numbered):
        score -= 3

    doubt = None
    if score < _FIRM or (faults > len(agreeing) and naming < 5):
        doubt = f"the block only resembles {enum.record.qualified}"
    elif not agreeing and not any(context.cites_header(match.constant) for match in numbered):
        doubt = f"nothing but names ties the block to {enum.record.qualified}"
    elif naming < 5 and score < _OVERWHELMING and is_plain_count(block, numbered):
        doubt = "the block just counts its members, so its numbers may be its own"
    elif family_of(enum.record.api) == "cuda" and faults and context.is_about_hip:
        doubt = "the file is about HIP"
    disagreeing = len(numbered) - len(agreeing)
    if is_plain_count(block, numbered) and naming < 5 and score < _OVERWHELMING:
        is_plausible = disagreeing < len(agreeing) > 1
    else:
        is_plausible = (support > 1 or naming >= 5) and (faults <= len(agreeing) or naming >= 3)
    return Weight(score, is_plausible and score >= _PLAUSIBLE, doubt)


def is_plain_count(block: Block, matches: list[Match]) -> bool:
    """Whether the members are numbered by their position, from 0 or 1."""
    offsets = {match.number.value - match.constant.position for match in matches if match.number}
    return block.kind != "file" and offsets in ({0}, {1})


def _surprise(match: Match, context: Context) -> float:
    """How unlikely it is that unrelated code has this name with this value."""
    if context.cites_header(match.constant):
        return 4 if match.agrees else 2
    if not match.agrees:
        return 0
    size = abs(match.known.value)
    rarity = 0.5 if size == 0 else 1 if size < 4 else 1.5 if size < 33 else 2 if size < 256 else 3
    if not match.is_close:
        return rarity if size > 256 else 0
    if size > 256 and size.bit_count() > 1:
        rarity += 1
    return rarity + (2 if match.is_exact else 0.5 * (len(words_of(match.constant.name)) > 2))


def _count_faults(matches: list[Match]) -> int:
    """A run of implicit members that one omission has shifted is one fault."""

    def error(match: Match) -> int:
        return 0 if match.agrees or not match.number else match.number.value - match.known.value

    faults = sum(not match.agrees for match in matches)
    return faults - sum(
        second.constant.implicit and error(first) == error(second) != 0
        for first, second in pairwise(matches)
    )


def _naming(block: Block, matches: list[Match], enum: Enum) -> float:
    """How well the block's name, or its members' type or prefix, names the enum."""
    first = matches[0].constant
    prefix = shared_start([words_of(match.constant.name) for match in matches[:20]])
    best = 0.0
    for words in (words_of(block.name), words_of(first.type), prefix):
        squashed = "".join(words)
        plain = {word.rstrip("s") for word in words if word not in FILLER}
        for name in enum.record.names:
            title = words_of(name)
            distinctive = {word.rstrip("s") for word in title if word not in FILLER}
            if squashed == "".join(title) and title[0] in ("cl", "c", "cu", "cuda", "nvrtc"):
                return 5
            if _bare(squashed) == _bare("".join(title)) != "":
                best = max(best, 5 if re.match("cl|ocl|opencl|cu|nvrtc", squashed) else 3)
            elif plain and plain == distinctive:
                best = max(best, 2.5)
        if plain and plain <= {word.rstrip("s") for word in enum.common_words}:
            best = max(best, 1.5)
        elif not plain and "err" in squashed and "error" in enum.common_words:
            best = max(best, 2)
    return best


def _bare(squashed: str) -> str:
    bare = re.sub(r"^(?:opencl|ocl|cl|cuda|cu|nvrtc|compute)|(?:enum|flags|flag|s)$", "", squashed)
    return bare.removesuffix("s")
