"""What the name of a block, or of its members' type, says about which enum it is."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gpuspec.audit.catalog import Enum
from gpuspec.audit.source import Block, Constant
from gpuspec.audit.widths import type_name
from gpuspec.audit.words import Words, shared_start, squash, words_of
from gpuspec.spec.versions import family_of

# Words that bindings add to names without changing what they mean.
FILLER = frozenset(
    words_of("cl ocl open opencl cu cuda cudart nvrtc compute native k e c t enum name names")
    + words_of("error errors status result code codes flag flags bit bits type types kind")
    + words_of("info attribute attributes parameter")
)
# APIs whose enums resemble CUDA's and OpenCL's, with other numbers.
_OTHER_API = re.compile(
    r"(?:hip|hiprtc|rocm|hsa|musa|vk|vulkan|wgpu|ze|pi|ur|sycl|spv|gl(?! (?:ctx|object|texture))"
    r"|egl|d 3 d|mtl|metal|nvvm|nvml|nccl|npp|nv ?(?:jit|ptx|fatbin|jpeg|enc)\w*|optix"
    r"|cu(?:da)? ?(?:blas|dnn|fft|rand|sparse|solver|pti|tensor|file|vid)\w*+(?! map))\b"
)
_FAMILY_WORDS = {
    **dict.fromkeys(("cl", "ocl", "opencl"), "opencl"),
    **dict.fromkeys(("cu", "cuda", "nvrtc"), "cuda"),
    **dict.fromkeys(("open", "compute", "e")),
}
_ABOUT_ERRORS = {"err", "errs", "result", "status"}

HEADERS_NAME = 5.5
PREFIXED_NAME = 5.0
BARE_NAME = 3.0
SAME_WORDS = 2.5
SOME_WORDS = 1.5


def titles_of(block: Block, members: list[Constant]) -> set[Words]:
    """A block goes by its own name, its members' type, and the words that they start with."""
    prefix = shared_start([words_of(member.name) for member in members[:20]])
    return {words_of(block.name), words_of(type_name(members[0].type)), prefix} - {()}


def names_other_api(titles: set[Words]) -> bool:
    return any(_OTHER_API.match(" ".join(title)) for title in titles)


def naming_score(titles: set[Words], enum: Enum) -> float:
    scores = [_score(title, enum) for title in titles]
    return min(scores) if scores and min(scores) < 0 else max(scores, default=0)


@lru_cache(maxsize=4096)
def bare_title(title: Words) -> tuple[str | None, str]:
    """The API that a title starts with, and the rest of it without plural or suffix."""
    family = None
    while title and title[0] in _FAMILY_WORDS:
        family, title = _FAMILY_WORDS[title[0]] or family, title[1:]
    return family, re.sub(r"s?(?:flags?)?(?:enum|t)?$", "", squash(title))


@lru_cache(maxsize=4096)
def _score(title: Words, enum: Enum) -> float:
    family, bare = bare_title(title)
    own_family = family_of(enum.record.api)
    if family and own_family and family != own_family:
        return -BARE_NAME
    names = [words_of(name) for name in enum.record.names]
    if any(squash(title) == squash(name) and bare_title(name)[0] for name in names):
        return HEADERS_NAME  # CUComputeMode is the driver's enum, not its twin in the runtime
    if bare and any(bare == bare_title(name)[1] for name in names):
        return PREFIXED_NAME if family else BARE_NAME
    # LocalMemType for cl_device_local_mem_type.
    if len(title) > 1 and len(bare) > 6 and any(bare_title(n)[1].endswith(bare) for n in names):
        return BARE_NAME + bool(family)
    telling, bonus = _telling(title), float(bool(family))
    if telling and any(telling == _telling(name) for name in names):
        return SAME_WORDS + bonus
    if telling:
        # ResourceLimit for CUlimit.
        overlaps = telling <= _telling(enum.common_words) or any(
            set() < _telling(name) <= telling for name in names
        )
        return SOME_WORDS + bonus if overlaps else bonus
    # Status or Error, for an API's main list of error codes.
    if _ABOUT_ERRORS & set(title) and any(
        _ABOUT_ERRORS & set(n) and not _telling(n) for n in names
    ):
        return SAME_WORDS + bonus
    return 0


def _telling(words: Iterable[str]) -> set[str]:
    return {word.rstrip("s") for word in words if word not in FILLER}
