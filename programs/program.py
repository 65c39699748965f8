"""A program's source, and what it declares. Both are read from the syntax tree, never by import."""

import ast
import hashlib
from dataclasses import dataclass
from typing import Literal, get_args

from molkind.base.errors import MolkindError
from molkind.chem.patterns import query
from molkind.chem.verdict import Scope


class ProgramError(MolkindError):
    """The source is not a well-formed program."""


@dataclass(frozen=True, slots=True)
class Declaration:
    """The arguments of `@program`, and the classes whose verdicts the body asks for.

    `within` and `uses` hold class names or ids, as written.
    """

    class_id: str
    name: str
    exact: bool
    scope: Scope
    within: tuple[str, ...] = ()
    screen: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()

    @property
    def kind(self) -> Literal["exact", "indicative"]:
        """The word for the program's standing in an answer."""
        return "exact" if self.exact else "indicative"


@dataclass(frozen=True, slots=True)
class Program:
    """All that is needed to run one program."""

    declaration: Declaration
    source: str

    @staticmethod
    def from_source(source: str) -> "Program":
        """Read the declaration. Nothing in the source is run."""
        try:
            tree = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise ProgramError(f"not valid Python: {error}") from error
        return Program(_declaration(tree), source)


def source_hash(source: str) -> str:
    """What identifies one version of a program."""
    return hashlib.sha256(source.encode()).hexdigest()[:16]


def _declaration(tree: ast.Module) -> Declaration:
    calls = [
        decorator
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and node.name == "classify"
        for decorator in node.decorator_list
        if isinstance(decorator, ast.Call) and ast.unparse(decorator.func) == "program"
    ]
    if len(calls) != 1:
        raise ProgramError("there must be one function named classify, decorated with @program")
    try:
        positional = [ast.literal_eval(argument) for argument in calls[0].args]
        options = {word.arg: ast.literal_eval(word.value) for word in calls[0].keywords}
    except (ValueError, TypeError) as error:
        raise ProgramError("the arguments of @program must be literals") from error
    if len(positional) != 2 or not all(isinstance(text, str) for text in positional):
        raise ProgramError("@program takes the class's id and its name, then keywords")
    exact, scope = options.pop("exact", None), options.pop("scope", None)
    within, screen = (_texts(options.pop(key, ()), key) for key in ("within", "screen"))
    if options:
        raise ProgramError(f"@program has no argument {next(iter(options))}")
    if not isinstance(exact, bool) or scope not in get_args(Scope):
        raise ProgramError(f"@program needs exact=True or False, and a scope of {get_args(Scope)}")
    try:
        for smarts in screen:
            query(smarts)
    except ValueError as error:
        raise ProgramError(f"the screen is an {error}") from error
    return Declaration(positional[0], positional[1], exact, scope, within, screen, _uses(tree))


def _texts(value: object, argument: str) -> tuple[str, ...]:
    texts = tuple(value) if isinstance(value, tuple | list) else (value,)
    if not all(isinstance(text, str) and text for text in texts):
        raise ProgramError(f"{argument} must be a string or a tuple of strings")
    return texts


def _uses(tree: ast.Module) -> tuple[str, ...]:
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr="verdict"), [ast.Constant(str(name))]):
                names.add(name)
            case ast.Call(ast.Attribute(attr="verdict")):
                raise ProgramError(f"line {node.lineno}: verdict takes one literal class name")
    return tuple(sorted(names))
