"""Collect the constants of a file from its syntax tree, in any language."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from gpuspec.audit.branches import (
    TOP,
    Branch,
    BranchMap,
    Directive,
    excluded_arms,
    split_directives,
)
from gpuspec.audit.languages import Language
from gpuspec.audit.parsing import first_field, is_code, operands, parse, refuse_if_too_long, text_of
from gpuspec.audit.source import Block, Constant, Expression, SourceFile
from gpuspec.audit.widths import type_name

_NAME = re.compile(r"""(?:[\w$]++\.)*+["']?([A-Za-z_]\w{0,199})["']?(?: *::(.*))?""")
_DEFINE = re.compile(r"(\w{1,200})\b(?:\(([\w\s,]*+)\))?\s*+(.*)", re.S)
_LISTS = {
    *("expression_list", "open_tuple", "tuple", "list"),
    *("pattern_list", "tuple_pattern", "list_pattern"),
}
_CONDITIONALS = {"if_statement", "elif_clause", "elseif_clause"}
_MAX_MACRO_DEPTH = 3


class _Place(NamedTuple):
    """What a node inherits from the nodes around it."""

    source: bytes
    block: Block
    branch: Branch = TOP
    first_line: int = 1
    type: str = ""
    label: str = ""
    """The name for a block that has none of its own."""
    attributes: str = ""
    variables: bool = False
    """Whether a definition here is a variable rather than a constant."""
    macro_depth: int = 0


_Visits = Iterator[tuple[Node, _Place]]


def read_constants(source: bytes, language: Language) -> SourceFile:
    refuse_if_too_long(source)
    if language.rewrite:
        source = language.rewrite(source)
    source, directives = split_directives(source) if language.preprocessor else (source, [])
    root = parse(source, language)
    file = SourceFile(language, Expression(root, source))
    _Reader(file, [line for line in directives if is_code(root, line.offset)]).walk(root, source)
    return file


class _Reader:
    def __init__(self, file: SourceFile, directives: list[Directive]) -> None:
        self.language = file.language
        self.file = file
        self.branches = BranchMap(directives) if directives else None
        self.top = Block("", "file")
        self.file.blocks.append(self.top)
        for directive in directives:
            if directive.word == "define":
                self._define(directive)

    def walk(self, root: Node, source: bytes) -> None:
        """Depth first, on a stack of its own: trees can be deeper than Python's."""
        language = self.language
        stack = [self._children(root, _Place(source, self.top))]
        while stack:
            for node, place in stack[-1]:
                kind = node.type
                if kind in language.definitions:
                    stack.append(self._definition(node, place))
                elif kind == "ERROR" and place.block.kind == "enum":
                    self._lose_count(node, place)
                    continue
                elif not node.child_count:
                    if place.block.kind == "enum" and kind.endswith("identifier"):
                        self._add(node, None, place)
                    continue
                elif kind not in language.skipped:
                    stack.append(self._enter(node, kind, place))
                else:
                    continue
                break
            else:
                stack.pop()

    def _children(self, node: Node, place: _Place) -> _Visits:
        attributes = ""
        for child in node.named_children:
            kind = child.type
            if "comment" in kind:
                continue
            if kind == "attribute_item":
                attributes = attributes[-1000:] + text_of(child, place.source)
            elif attributes:
                yield child, _under_attributes(place, attributes)
                attributes = ""
            else:
                yield child, place

    def _enter(self, node: Node, kind: str, place: _Place) -> _Visits:
        language = self.language
        if kind in language.enums or kind in language.groups or kind in language.tables:
            return self._block(node, place)
        if kind in _CONDITIONALS:
            return self._conditional(node, place)
        if kind in language.macros:
            return self._macro(node, place)
        if kind in language.functions:
            if language.tables:  # what a function assigns to an object's fields is a table too
                place = place._replace(block=Block("", "table", place.block))
                self.file.blocks.append(place.block)
            elif place.source.find(b"enum", *node.byte_range) < 0:
                return iter(())
            place = place._replace(variables=True)
        elif kind == "decorated_definition" and "dataclass" in _short_text(node, place.source)[:40]:
            return iter(())
        elif kind in language.statements:
            place = self._statement(node, place)
        elif kind in language.aliases:
            alias = _field_text(node, place, "name", "declarator")
            self.file.aliases[alias] = type_name(_field_text(node, place, "type"))
            place = place._replace(label=alias)
        elif kind.endswith("_declaration") and (declared := _field_text(node, place, "type")):
            place = place._replace(type=declared)
        elif kind == "ambient_declaration":
            place = place._replace(attributes="declare")
        return self._children(node, place)

    def _statement(self, node: Node, place: _Place) -> _Place:
        modifiers = " ".join(
            text_of(child, place.source)
            for child in node.named_children
            if child.type in ("modifier", "modifiers", "type_qualifier")
        )
        # Some bindings leave out `final`. A static that starts at 0 or -1 is filled in later.
        is_constant = re.search(r"const|final|readonly", modifiers) or (
            "static" in modifiers
            and not re.search(r"= *(?:0|-1) *;", _short_text(node, place.source))
        )
        return place._replace(
            variables=place.variables or not is_constant, type=_field_text(node, place, "type")
        )

    def _conditional(self, node: Node, place: _Place) -> _Visits:
        this, later = excluded_arms(_field_text(node, place, "condition"))
        outer = place.branch
        taken = place._replace(branch=Branch(outer, outer.excluded or this))
        alternatives = set(node.children_by_field_name("alternative"))
        for child in operands(node)[1:]:
            if child in alternatives:
                yield child, place._replace(branch=Branch(outer, outer.excluded or later))
                later |= excluded_arms(_field_text(child, place, "condition"))[1]
            else:
                yield child, taken

    def _macro(self, node: Node, place: _Place) -> _Visits:
        body = place.source[node.start_byte + 1 : node.end_byte - 1]
        if place.macro_depth < _MAX_MACRO_DEPTH and re.search(rb"\b(?:const|enum) ", body):
            inside = place._replace(
                source=body,
                first_line=place.first_line + node.start_point[0],
                macro_depth=place.macro_depth + 1,
            )
            yield parse(body, self.language), inside

    def _block(self, node: Node, place: _Place) -> _Visits:
        """Open a block and visit its members."""
        language, source = self.language, place.source
        name = _field_text(node, place, "name", "type")
        declared = _field_text(node, place, "base", "trait")
        is_enum = node.type in language.enums
        body = first_field(node, "body")
        members = [body] if body else operands(node)
        if node.type == "macrocall_expression":  # Julia: @enum Name::Type members
            arguments = operands(members[-1])
            if "enum" not in text_of(members[0], source) or not arguments:
                yield members[-1], place
                return
            name, _, declared = _short_text(arguments[0], source).partition("::")
            members = arguments[1:]
        elif node.type == "class_definition":  # Python, and Cython's enums as classes
            bases = _field_text(node, place, "superclasses")
            is_enum, declared = bases == "(enum)", "Flag" if "Flag" in bases else ""
        elif language.implicit == "repeat" and b"\n" not in source[slice(*node.byte_range)]:
            yield from self._children(node, place)  # Go: a const by itself belongs to the file
            return
        elif not body and name and node.type != "module_definition":
            return
        for child in node.named_children if is_enum else ():
            if child.type == "base_list":
                declared = text_of(child, source)
        if representation := re.search(r"repr\((?:C, *)?(\w+)", place.attributes):
            declared = representation[1]

        block = Block(type_name(place.label or name), "group", place.block, type_name(declared))
        block.is_unscoped = node.type == "enum_specifier" and not re.match(
            r"enum\s+(?:class|struct)\b", _short_text(node, source)
        )
        if is_enum or node.type in language.tables:
            block.kind = "enum" if is_enum else "table"
        self.file.blocks.append(block)
        ambient = place.attributes if place.attributes == "declare" else ""
        inside = place._replace(block=block, type="", label="", attributes=ambient, variables=False)
        for member in members:
            yield member, inside

    def _definition(self, node: Node, place: _Place) -> _Visits:
        """Record a definition, then visit its value in case that holds a block."""
        if node.type in self.language.statements:
            place = self._statement(node, place)
            if inner := first_field(node, "type"):
                yield inner, place
        target = first_field(node, "name", "declarator", "left", "key") or node.named_child(0)
        if target is None:
            return
        value = first_field(node, "value", "right", "default_value", "arguments")
        if value is None and (count := node.child_count) > 2:
            equals = node.child(count - 2)
            if equals and place.source[equals.start_byte : equals.end_byte] == b"=":
                value = node.child(count - 1)
        if declared := _field_text(node, place, "type"):
            place = place._replace(type=declared)

        if value and value.type == node.type:  # A = B = 1
            yield value, place
            value = first_field(value, "left") or value
        elif value and value.child_count and (self.language.tables or value.type == "dictionary"):
            yield value, place._replace(label=_short_text(target, place.source))
        if place.variables and not (target.type == "member_expression" and value):
            return
        if node.has_error:
            self._add(target, None, place)
            self._lose_count(target, place)
        elif value and (target.type in _LISTS or value.type in _LISTS):
            targets = node.children_by_field_name("name") or operands(target)
            names = [name for name in targets if name.is_named]
            values = operands(value) if value.type in _LISTS else [value] * len(names)
            if len(names) == len(values):
                for name, each in zip(names, values, strict=True):
                    self._add(name, each, place, starts_row=name == names[0])
        elif value or (place.block.kind == "enum" and not first_field(node, "body", "type")):
            self._add(target, value, place)

    def _add(
        self, target: Node, value: Node | None, place: _Place, starts_row: bool = True
    ) -> None:
        named = _NAME.fullmatch(_short_text(target, place.source))
        if not named or (value is None and place.attributes == "declare"):
            return
        block = place.block
        line = place.first_line + target.start_point[0]
        constant = Constant(
            named[1],
            line,
            block,
            self.branches.at(line) if self.branches else place.branch,
            value and Expression(value, place.source),
            named[2] or place.type,
        )
        if block.members:
            constant.position = block.members[-1].position + starts_row
        if value is None:
            self._number(constant, first=0)
        elif value.type == "call" and _short_text(value, place.source).endswith("auto()"):
            self._number(constant, first=1)
        block.members.append(constant)
        self.file.constants.setdefault(constant.name, []).append(constant)

    def _number(self, constant: Constant, first: int) -> None:
        """Work out where a member without a value gets one, unless that is in doubt."""
        constant.implicit, constant.value = True, None
        members = constant.block.members
        if constant.block.type == "Flag":  # there, Python's auto() does not count by ones
            return
        if not members:
            constant.counts_from = (None, first) if self.language.implicit == "count" else None
            return
        previous = members[-1]
        if self.language.implicit == "repeat":
            constant.value, constant.type = previous.value, previous.type
        elif previous.branch in (constant.branch, constant.branch.parent):
            if not previous.implicit:
                constant.counts_from = (previous, 1)
            elif previous.counts_from:
                constant.counts_from = (previous.counts_from[0], previous.counts_from[1] + 1)

    def _lose_count(self, error: Node, place: _Place) -> None:
        """After a syntax error, trust neither the value on its line nor the count of members."""
        line, members = place.first_line + error.start_point[0], place.block.members
        if members and members[-1].line == line:
            members[-1].value = members[-1].counts_from = None
        if place.block.kind == "enum":
            members.append(
                Constant("_", line, place.block, place.branch, None, position=len(members))
            )

    def _define(self, directive: Directive) -> None:
        macro = _DEFINE.fullmatch(directive.rest)
        if not macro or not macro[3] or not self.branches:
            return
        line = directive.line
        constant = Constant(macro[1], line, self.top, self.branches.at(line), macro[3])
        if macro[2] is None:
            constant.position = len(self.top.members)
            self.top.members.append(constant)
        else:
            constant.parameters = re.findall(r"\w+", macro[2])
        self.file.constants.setdefault(constant.name, []).append(constant)


def _under_attributes(place: _Place, attributes: str) -> _Place:
    branch = place.branch
    if condition := re.search(r"cfg\(([^\]]*)", attributes):
        branch = Branch(branch, branch.excluded or excluded_arms(condition[1])[0])
    return place._replace(attributes=attributes, branch=branch)


def _short_text(node: Node, source: bytes) -> str:
    start = node.start_byte
    return source[start : min(node.end_byte, start + 300)].decode(errors="replace")


def _field_text(node: Node, place: _Place, *fields: str) -> str:
    child = first_field(node, *fields)
    return _short_text(child, place.source) if child else ""
