"""Small faults that could be put into a function's body. None is ever written to a file."""

import ast
import copy
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import NamedTuple

_PAIRS = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.Div),
    (ast.And, ast.Or),
    ("min", "max"),
    ("any", "all"),
]
_OTHER = dict(_PAIRS) | {b: a for a, b in _PAIRS} | {ast.FloorDiv: ast.Mult}
_NOT_RUN = {"annotation", "returns"}


class Mutant(NamedTuple):
    path: Path
    function: str
    """The qualified name of the outermost function."""
    old: ast.AST
    new: ast.AST
    statement: ast.stmt

    def __str__(self) -> str:
        after = "nothing" if isinstance(self.new, ast.If) else ast.unparse(self.new)
        return f"{self.path}:{self.old.lineno}: {ast.unparse(self.old)[:90]} -> {after[:90]}"

    def code(self) -> CodeType:
        """The module's code with the fault in it."""
        place = _place(self.old)
        new = self.new

        class Swap(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                if _place(node) == place:
                    return ast.copy_location(new, node)
                return self.generic_visit(node)

        tree = Swap().visit(ast.parse(self.path.read_bytes()))
        return compile(ast.fix_missing_locations(tree), str(self.path.resolve()), "exec")


def _place(node: ast.AST) -> tuple:
    keys = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    return type(node), *(getattr(node, it, None) for it in keys)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _faults(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=ops):
            for index, op in enumerate(ops):
                yield _with(node, ops=[*ops[:index], _OTHER[type(op)](), *ops[index + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in _OTHER:
            yield _with(node, op=_OTHER[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Call(func=ast.Name(id=name)) if name in _OTHER:
            yield _with(node, func=ast.Name(_OTHER[name], ast.Load()))
        case ast.Expr(value=ast.Call(func=ast.Name(id="assert_never"))):
            pass
        case (
            ast.Expr(value=ast.Call() | ast.Yield() | ast.YieldFrom())
            | ast.Raise()
            | ast.Assign(targets=[ast.Attribute() | ast.Subscript()])
        ):
            # Left in but never run, so that a generator stays one and a closure keeps its cells.
            yield ast.If(ast.Constant(False), [node], [])


def _within(node: ast.AST, statement: ast.stmt) -> Iterator[tuple[ast.AST, ast.stmt]]:
    if isinstance(node, ast.Assert | ast.pattern):
        return
    statement = node if isinstance(node, ast.stmt) else statement
    yield node, statement
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in _NOT_RUN:
                yield from _within(child, statement)


def _functions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node.body, f"{prefix}{node.name}.")


def mutants_of(path: Path) -> Iterator[Mutant]:
    for name, function in _functions(ast.parse(path.read_bytes()).body):
        for top in function.body:
            for node, statement in _within(top, top):
                yield from (Mutant(path, name, node, it, statement) for it in _faults(node))


def codes_in(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from codes_in(inner)
