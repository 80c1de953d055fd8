"""Small changes to the functions of one source file."""

import ast
from collections import Counter
from types import CodeType
from typing import NamedTuple

OPERATORS = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult, ast.Mod: ast.Mult, ast.Pow: ast.Mult,
    ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd, ast.BitXor: ast.BitAnd,
    ast.And: ast.Or, ast.Or: ast.And, ast.USub: ast.UAdd,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Is: ast.IsNot, ast.IsNot: ast.Is,
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
}  # fmt: skip
NAMES = {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}


class Mutant(NamedTuple):
    function: str
    first_line: int
    change: str
    code: CodeType


def edits(node):
    """Yield (field, new value) for each way to break a node."""
    match node:
        case ast.BinOp() | ast.BoolOp() | ast.AugAssign() | ast.UnaryOp() if (
            type(node.op) in OPERATORS
        ):
            yield "op", OPERATORS[type(node.op)]()
        case ast.Compare(ops=ops):
            for i, op in enumerate(ops):
                yield "ops", [*ops[:i], OPERATORS[type(op)](), *ops[i + 1 :]]
        case ast.Constant(value=bool(value)):
            yield "value", not value
        case ast.Constant(value=int(value) | float(value)):
            yield "value", value + 1
        case ast.If() | ast.IfExp() | ast.While():
            yield "test", ast.UnaryOp(ast.Not(), node.test)
        case ast.Name(id=name) if name in NAMES:
            yield "id", NAMES[name]
        case ast.Expr(value=ast.Call()) | ast.Return(value=ast.expr()):
            if ast.unparse(node.value) != "None":
                yield "value", ast.Constant(None)


def behaviour(node, parent=None):
    """Yield (node, what to quote), leaving out annotations and `strict=True`, which restate facts.

    A bare constant or name does not say where it is, so its parent is quoted.
    """
    yield node, parent if isinstance(node, ast.Constant | ast.Name) else node
    for child in ast.iter_child_nodes(node):
        is_annotation = child in (getattr(node, "annotation", None), getattr(node, "returns", None))
        if not is_annotation and getattr(child, "arg", None) != "strict":
            yield from behaviour(child, node)


def functions(scope):
    for node in scope.body:
        if isinstance(node, ast.ClassDef):
            yield from functions(node)
        elif isinstance(node, ast.FunctionDef):
            yield node


def code_objects(code):
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from code_objects(constant)


def mutants(path):
    tree = ast.parse(path.read_text("utf-8"))
    for function in functions(tree):
        start = min(node.lineno for node in [function, *function.decorator_list])
        seen = Counter()
        for node, quoted in [pair for statement in function.body for pair in behaviour(statement)]:
            for field, value in edits(node):
                before, original = ast.unparse(quoted).split("\n")[0], getattr(node, field)
                setattr(node, field, value)
                after = ast.unparse(quoted).split("\n")[0]
                module = compile(ast.fix_missing_locations(tree), str(path), "exec")
                setattr(node, field, original)
                place = function.name, start
                code = next(
                    c for c in code_objects(module) if (c.co_name, c.co_firstlineno) == place
                )
                change = f"{before} => {after}"
                seen[change] += 1
                repeat = f" #{seen[change]}" if seen[change] > 1 else ""
                yield Mutant(code.co_qualname, start, change + repeat, code)
