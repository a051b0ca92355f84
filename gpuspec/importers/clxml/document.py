"""What cl.xml says, before any judgement of ours."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from gpuspec.errors import UsageError
from gpuspec.spec.integers import parse_integer
from gpuspec.spec.versions import version_key

_CAST_OR_BRACKET = re.compile(r"\(\s*cl_\w+\s*\)|[()]")
_DIFFERENCE = re.compile(r"(\w+)\s*-\s*(\w+)")


@dataclass
class Constant:
    name: str
    text: str  # the value as written: a C expression
    block: str  # the <enums> around it, which is a range of numbers more often than a type
    in_bitmask: bool
    headings: list[str] = field(default_factory=list)  # of each <require> that lists it
    since: str | None = None
    removed: str | None = None
    extension: str | None = None


@dataclass(frozen=True)
class Document:
    constants: dict[str, Constant]
    typedefs: dict[str, str]  # cl_device_type -> cl_bitfield
    type_since: dict[str, str]

    def value_of(self, constant: Constant) -> int | None:
        """The constant's number, or None where it is not a plain integer."""
        text = self.constants.get(constant.text, constant).text  # CL_BLOCKING is CL_TRUE
        text = _CAST_OR_BRACKET.sub("", text).strip()
        try:
            if difference := _DIFFERENCE.fullmatch(text):
                return parse_integer(difference[1]) - parse_integer(difference[2])
            return parse_integer(text)
        except ValueError:
            return None


def read_document(path: Path) -> Document:
    try:
        root = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise UsageError(f"{path}: not well-formed XML: {error}") from None
    features = root.findall("feature[@api='opencl']")
    if root.tag != "registry" or not features:
        raise UsageError(f'{path}: not Khronos\'s cl.xml: it has no <feature api="opencl">')

    document = Document(_constants(root), _typedefs(root), {})
    for feature in sorted(features, key=lambda feature: version_key(_number(feature, path))):
        _note_feature(document, feature, _number(feature, path))
    for extension in root.iterfind("extensions/extension"):
        if extension.get("supported") != "disabled":
            for constant in _required(document, extension):
                constant.extension = constant.extension or extension.get("name")
    return document


def _constants(root: ElementTree.Element) -> dict[str, Constant]:
    return {
        name: Constant(
            name,
            text=f"1 << {enum.get('bitpos')}" if enum.get("bitpos") else enum.get("value", ""),
            block=block.get("name", ""),
            in_bitmask=block.get("type") == "bitmask",
        )
        for block in root.iterfind("enums")
        for enum in block.iterfind("enum")
        if (name := enum.get("name"))
    }


def _typedefs(root: ElementTree.Element) -> dict[str, str]:
    return {
        name: base
        for element in root.iterfind("types/type[@category='define']")
        if (name := element.findtext("name")) and (base := element.findtext("type"))
    }


def _number(feature: ElementTree.Element, path: Path) -> str:
    number = feature.get("number", "")
    if not re.fullmatch(r"[0-9]{1,4}\.[0-9]{1,4}", number):
        raise UsageError(f"{path}: a <feature> has the number {number!r}, not one like '3.0'")
    return number


def _note_feature(document: Document, feature: ElementTree.Element, number: str) -> None:
    for constant in _required(document, feature):
        constant.since = constant.since or number
    for element in feature.iterfind("require/type"):
        document.type_since.setdefault(element.get("name", ""), number)
    for element in feature.iterfind("remove/enum"):
        if gone := document.constants.get(element.get("name", "")):
            gone.removed = number


def _required(document: Document, owner: ElementTree.Element) -> list[Constant]:
    """The constants that a version or an extension brings, each noted with its heading."""
    required = []
    for group in owner.iterfind("require"):
        for element in group.iterfind("enum"):
            if constant := document.constants.get(element.get("name", "")):
                constant.headings.append(group.get("comment", ""))
                required.append(constant)
    return required
