"""Compute the value of a constant from its syntax tree, in any language.

The grammar has settled precedence, so nodes are told apart by their shape alone.
"""

import re
from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from tree_sitter import Node

from gpuspec.audit.arithmetic import NotComputableError, Value, binary, literal, unary
from gpuspec.audit.catalog import Catalog
from gpuspec.audit.parsing import first_field, operands, parse, text_of
from gpuspec.audit.source import Constant, Expression, SourceFile
from gpuspec.audit.widths import Width, type_name, width_of

_MAX_LENGTH = 4000
_MAX_DEPTH = 120
# Steps allowed for each constant in the file. Macros that call macros can take exponentially many.
_STEPS = 20

_PATH = re.compile(r"(?:::)?[A-Za-z_]\w*+(?:\s*+(?:\.|::)\s*+[A-Za-z_]\w*+)*+")
# Ways to take the number out of an enum's member.
_UNWRAP = re.compile(r"\.(?:value|Value|bits|0|(?:bits|value|getValue|into)\(\))$")
_WRAPPERS = re.compile(
    r"parenthesized_expression|checked_expression|(?:const_|unsafe_)?block|argument|"
    r"initializer_list|field_initializer(?:_list)?"
)
_CASTS = re.compile(r"(?:type_)?cast_expression|(?:struct|compound_literal)_expression")
_CALLS = re.compile(r"call|(?:call|invocation|new|type_conversion|\w*object_creation)_expression")
_LIMITS = {"MAX", "MaxValue", "MAX_VALUE"}
_NAMED_LIMIT = re.compile(r"(U?(?:INT|LL?ONG|SHRT)\d*)_MAX|Max(U?[iI]nt\d*)")


class _Scope(NamedTuple):
    constant: Constant
    source: bytes
    arguments: Mapping[str, Value]
    depth: int


class Evaluator:
    def __init__(self, file: SourceFile, catalog: Catalog) -> None:
        self._file = file
        self._language = file.language
        self._catalog = catalog
        self._values: dict[Constant, Value | None] = {}
        self._functions: dict[Constant, Expression] = {}
        self._steps = _STEPS * (1000 + sum(map(len, file.constants.values())))
        self._members: dict[tuple[object, str], list[Constant]] = {}
        for block in file.blocks:
            for member in sorted(block.members, key=lambda member: member.line):
                self._members.setdefault((block, member.name), []).append(member)
                self._members.setdefault((block.name, member.name), []).append(member)

    def value_of(self, constant: Constant, depth: int = 0) -> Value | None:
        """The constant's value in its declared type, or None if it cannot be computed."""
        if constant not in self._values:
            self._values[constant] = None  # what a circular reference finds
            try:
                value = self._compute(constant, {}, depth)
            except NotComputableError:
                return None
            self._values[constant] = value.cast(self.declared_width(constant))
        return self._values[constant]

    def declared_width(self, constant: Constant) -> Width | None:
        block = constant.block
        if constant.type and (width := self._width(constant.type)):
            return width
        if block.type:
            return self._width(block.type)
        return self._language.enum_width if block.kind == "enum" else None

    def _width(self, text: str) -> Width | None:
        if text.startswith("C."):  # cgo's C.int is not Go's int
            return width_of(text[2:])
        name = type_name(text)
        for _ in range(8):
            if name in self._language.types:
                return self._language.types[name]
            if width := width_of(name):
                return width
            name = self._file.aliases.get(name) or self._assigned_name(name)
        return None

    def _assigned_name(self, name: str) -> str:
        """Python and Julia name types by assignment: `cl_flags = c_uint64`."""
        definitions = self._file.constants.get(name)
        value = definitions[0].value if definitions else None
        text = value.text if isinstance(value, Expression) else value
        return type_name(text) if text and _PATH.fullmatch(text) else ""

    def _compute(self, constant: Constant, arguments: Mapping[str, Value], depth: int) -> Value:
        if constant.counts_from:
            anchor, distance = constant.counts_from
            start = self._required(anchor, depth) if anchor else Value(0)
            return Value(start.number + distance)
        expression = constant.value
        if isinstance(expression, str):
            if plain := literal(expression, self._language):
                return plain
            expression = self._macro_body(constant, expression)
        if expression is None or len(range(*expression.node.byte_range)) > _MAX_LENGTH:
            raise NotComputableError
        scope = _Scope(constant, expression.source, arguments, depth)
        return self._evaluate(expression.node, scope)

    def _required(self, constant: Constant, depth: int) -> Value:
        value = self.value_of(constant, depth + 2) if depth < _MAX_DEPTH else None
        if value is None:
            raise NotComputableError
        return value

    def _macro_body(self, macro: Constant, body: str) -> Expression:
        if macro in self._functions:
            return self._functions[macro]
        source = f"int _ = ({body[:_MAX_LENGTH]}\n);".encode()
        root = parse(source, self._language)
        node = root.descendant_for_byte_range(len("int _ = "), len(source) - 1)
        if node is None or root.has_error or len(body) > _MAX_LENGTH:
            raise NotComputableError
        if macro.parameters:
            self._functions[macro] = Expression(node, source)
        return Expression(node, source)

    def _evaluate(self, node: Node, scope: _Scope) -> Value:
        self._steps -= 1
        if scope.depth > _MAX_DEPTH or self._steps < 0:
            raise NotComputableError
        text, kind = text_of(node, scope.source), node.type
        if plain := literal(text, self._language):
            return plain
        path = _UNWRAP.sub("", text)
        if _PATH.fullmatch(path):
            return self._reference(re.findall(r"\w+", path), scope)

        scope = scope._replace(depth=scope.depth + 1)
        parts = operands(node)
        symbols = [child for child in node.children if "comment" not in child.type]
        if not parts:
            raise NotComputableError
        if "binary" in kind and len(symbols) == 3:
            return self._binary(symbols[0], text_of(symbols[1], scope.source), symbols[2], scope)
        if "unary" in kind and len(symbols) == 2:
            operand = self._evaluate(symbols[1], scope)
            return unary(text_of(symbols[0], scope.source), operand, self._language)
        if _WRAPPERS.fullmatch(kind) and (len(parts) == 1 or kind == "field_initializer"):
            return self._evaluate(parts[-1], scope)
        if _CASTS.fullmatch(kind) and (value := first_field(node, "value", "body")):
            target = text_of(first_field(node, "type", "name") or node, scope.source)
            return self._evaluate(value, scope).cast(self._width(target))
        if kind in ("as_expression", "satisfies_expression", "type_assertion"):
            return self._evaluate(parts[-1 if kind == "type_assertion" else 0], scope)
        if kind == "argument_list":  # a Java enum's constructor
            numbers = [part for part in parts if "string" not in part.type]
            if len(numbers) == 1:
                return self._evaluate(numbers[0], scope)
        if _CALLS.fullmatch(kind):
            callee = text_of(parts[0], scope.source) if len(parts) > 1 else "Self"
            arguments = operands(parts[-1]) if "argument" in parts[-1].type else parts[-1:]
            return self._call(callee, arguments, scope)
        raise NotComputableError

    def _binary(self, left: Node, symbol: str, right: Node, scope: _Scope) -> Value:
        left_text, right_text = text_of(left, scope.source), text_of(right, scope.source)
        if symbol in "+-" and left_text[:1] == "(" and self._is_type(left_text[1:-1], scope):
            # (cl_int)-1 is a subtraction to a grammar that does not know the type.
            value = unary(symbol, self._evaluate(right, scope), self._language)
            return value.cast(self._width(left_text))
        if symbol == "%" and self._is_type(right_text, scope):  # Julia's wrapping conversion
            return self._evaluate(left, scope).cast(self._width(right_text))
        for side in (left, right) if symbol in self._language.misranked else ():
            inner = side.child_by_field_name("operator")
            if inner and inner.type != symbol and inner.type in self._language.misranked:
                raise NotComputableError
        for name in (left_text, right_text):
            body = self._file.constants[name][0].value if name in self._file.constants else None
            # The preprocessor pastes text: with A as 1 + 2, A * 2 is 5.
            if isinstance(body, str) and symbol != "|" and re.match(r"\w+\s*[-+|&^<>]", body):
                raise NotComputableError
        values = self._evaluate(left, scope), self._evaluate(right, scope)
        return binary(symbol, *values, self._language)

    def _call(self, callee: str, arguments: list[Node], scope: _Scope) -> Value:
        macros = self._file.constants.get(callee, [])
        if len(macros) == 1 and len(names := macros[0].parameters or ()) == len(arguments) > 0:
            values = [self._evaluate(argument, scope) for argument in arguments]
            return self._compute(macros[0], dict(zip(names, values, strict=True)), scope.depth + 2)
        if callee in ("convert", "reinterpret") and len(arguments) == 2:
            callee, arguments = text_of(arguments[0], scope.source), arguments[1:]
        if len(arguments) != 1:
            raise NotComputableError
        if callee == "typemax":
            return _largest(self._width(text_of(arguments[0], scope.source)))
        if callee in ("~", "-"):
            return unary(callee, self._evaluate(arguments[0], scope), self._language)
        if spelt_out := re.fullmatch(r"static_cast\s*<(.*)>|\(([\w :]*)\)", callee):
            callee = spelt_out[1] or spelt_out[2] or ""
        elif limit := re.fullmatch(r"(U?INT\d+)_C", callee):
            callee = limit[1]
        elif not (self._language.calls_convert or self._is_type(callee, scope)):
            raise NotComputableError
        return self._evaluate(arguments[0], scope).cast(self._width(callee))

    def _is_type(self, text: str, scope: _Scope) -> bool:
        name, constant = type_name(text), scope.constant
        return bool(_PATH.fullmatch(text.strip())) and (
            name in ("Self", constant.block.name, type_name(constant.type))
            or name in self._file.aliases
            or name in self._language.types
            or name in self._catalog.type_names
            or self._width(name) is not None
        )

    def _reference(self, path: list[str], scope: _Scope) -> Value:
        *qualifiers, name = path
        if name == "iota":
            return Value(scope.constant.position if scope.constant.block.kind == "enum" else 0)
        if name in scope.arguments:
            return scope.arguments[name]
        if local := self._definition(qualifiers[-1] if qualifiers else "", name, scope.constant):
            return self._required(local, scope.depth)
        if (number := self._catalog.header_value(name)) is not None:
            return Value(number, cited=name)
        if qualifiers and name in _LIMITS:
            return _largest(self._width(qualifiers[-1]))
        if limit := _NAMED_LIMIT.fullmatch(name):
            return _largest(self._width((limit[1] or limit[2]).lower().replace("llong", "long")))
        raise NotComputableError

    def _definition(self, qualifier: str, name: str, user: Constant) -> Constant | None:
        """The definition in this file that `user` means by a name."""
        block = user.block
        qualifier = block.name if qualifier == "Self" else qualifier
        if qualifier and qualifier not in ("self", "this", "super", "crate", "exports"):
            return _in_force(self._members.get((qualifier, name), []), user)
        for _ in range(8):
            if found := _in_force(self._members.get((block, name), []), user):
                return found
            block = block.outer or block
        # The members of a C, Go or Julia enum are in scope outside it. Others may be imported.
        others = self._file.constants.get(name, [])
        if len(others) == 1 and others[0] is not user and others[0].block.kind == "enum":
            return None if self._catalog.header_value(name) is not None else others[0]
        return None


def _in_force(definitions: list[Constant], user: Constant) -> Constant | None:
    """A name's one definition, or else the last before `user` if no branch puts it in doubt."""
    if not definitions or definitions == [user]:
        return None
    if len(definitions) == 1:
        return definitions[0]
    before = bisect_right(definitions, user.line - 1, key=lambda constant: constant.line)
    if before and definitions[before - 1].branch in (user.branch, user.branch.parent):
        return definitions[before - 1]
    return None


def _largest(width: Width | None) -> Value:
    if width is None:
        raise NotComputableError
    return Value((1 << (width.bits - width.signed)) - 1, width)
