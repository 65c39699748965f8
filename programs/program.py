"""A program's source, and what it declares. Both are read from the syntax tree, never by import."""

import ast
import hashlib
from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal, get_args

from molkind.base.errors import MolkindError
from molkind.chem.declaring import Scope
from molkind.chem.patterns import query
from molkind.programs.syntax import Constants, implied_screen

_DECLARED = ("exact", "scope", "within", "screen")
_SHAPES = {("program", "classify"), ("series", "classify"), ("series", "facts")}


class ProgramError(MolkindError):
    """The source is not a well-formed program."""


@dataclass(frozen=True, slots=True)
class Declaration:
    """What `@program`, or a row of `@series`, says, and the classes whose verdicts are asked for.

    `within` and `uses` hold class names or ids, as written. `series` names a row's function.
    `former_names` are names and ids that the class had. They come from the manifest.
    """

    class_id: str
    name: str
    exact: bool
    scope: Scope
    within: tuple[str, ...] = ()
    screen: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()
    series: Literal["classify", "facts"] | None = None
    former_names: tuple[str, ...] = ()

    @property
    def kind(self) -> Literal["exact", "indicative"]:
        """The word for the program's standing in an answer."""
        return "exact" if self.exact else "indicative"


@dataclass(frozen=True, slots=True)
class Program:
    """All that is needed to decide one class. The rows of a series share their source."""

    declaration: Declaration
    source: str

    @staticmethod
    def all_in(source: str) -> "list[Program]":
        """The file's one program, or each row of its series. Nothing in the source is run."""
        try:
            tree = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise ProgramError(f"not valid Python: {error}") from error
        return [Program(declaration, source) for declaration in _declarations(tree)]

    @staticmethod
    def from_source(source: str, class_id: str | None = None) -> "Program":
        """The file's program for this class or, if none is named, its only one."""
        found = [p for p in Program.all_in(source) if class_id in (None, p.declaration.class_id)]
        if len(found) != 1:
            raise ProgramError(f"the file must declare {class_id or 'just one class'}")
        return found[0]


def source_hash(source: str) -> str:
    """What identifies one version of a program."""
    return hashlib.sha256(source.encode()).hexdigest()[:16]


def _declarations(tree: ast.Module) -> list[Declaration]:
    marked = [
        (node, mark)
        for node in tree.body
        if isinstance(node, ast.FunctionDef)
        for mark in node.decorator_list
        if isinstance(mark, ast.Call) and (ast.unparse(mark.func), node.name) in _SHAPES
    ]
    if len(marked) != 1:
        raise ProgramError(
            "there must be one function named classify, decorated with @program,"
            " or one named facts or classify, decorated with @series"
        )
    [(function, call)] = marked
    constants, uses = Constants(tree), _uses(tree)
    is_series = ast.unparse(call.func) == "series"
    for word in call.keywords:
        if word.arg not in _DECLARED and not (is_series and word.arg == "rows"):
            raise ProgramError(f"@{ast.unparse(call.func)} has no argument {word.arg}")
    shared = _options(call, constants)
    if not is_series:
        shared["screen"] = shared.get("screen") or implied_screen(function, constants)
        return [_declaration(call.args, constants, shared, uses)]
    rows = [_row(one, function.name, constants, shared, uses) for one in _row_calls(call)]
    for class_id, count in Counter(row.class_id for row in rows).items():
        if count > 1:
            raise ProgramError(f"the series has {count} rows for {class_id}")
    return rows


def _row_calls(series: ast.Call) -> list[ast.Call]:
    match [word.value for word in series.keywords if word.arg == "rows"]:
        case [ast.List(rows) | ast.Tuple(rows)] if rows and not series.args:
            calls = [one for one in rows if isinstance(one, ast.Call)]
            if [ast.unparse(call.func) for call in calls] == ["row"] * len(rows):
                return calls
    raise ProgramError("@series takes keywords only, and rows=[row(id, name, ...), ...]")


def _row(
    call: ast.Call,
    function: str,
    constants: Constants,
    shared: dict[str, Any],
    uses: tuple[str, ...],
) -> Declaration:
    own = _options(call, constants)
    passed = [word.arg for word in call.keywords if word.arg not in _DECLARED]
    if function == "facts" and passed:
        raise ProgramError(f"line {call.lineno}: a row of facts has no argument {passed[0]}")
    # A class is run below its first genus. Facts are found once, below the one that all rows share.
    genera = (shared.get("within", ()), own.get("within", ()))
    first, second = genera if function == "facts" else genera[::-1]
    options = shared | own | {"within": tuple(dict.fromkeys(first + second))}
    options["screen"] = own.get("screen") or own.get("patterns") or shared.get("screen", ())
    return _declaration(call.args[:2], constants, options | {"series": function}, uses)


def _options(call: ast.Call, constants: Constants) -> dict[str, Any]:
    options = {}
    for word in call.keywords:
        if word.arg in ("exact", "scope"):
            options[word.arg] = _value(word.value, constants)
        elif word.arg in ("within", "screen", "patterns"):
            options[word.arg] = _texts(_value(word.value, constants), word.arg)
    return options


def _declaration(
    arguments: list[ast.expr], constants: Constants, options: dict[str, Any], uses: tuple[str, ...]
) -> Declaration:
    named = [_value(argument, constants) for argument in arguments]
    if len(named) != 2 or not all(isinstance(text, str) for text in named):
        raise ProgramError("@program and row take the class's id and its name first")
    exact, scope = options.get("exact"), options.get("scope")
    if not isinstance(exact, bool) or scope is None or scope not in get_args(Scope):
        raise ProgramError(f"declare exact=True or False, and a scope of {get_args(Scope)}")
    try:
        for smarts in options["screen"]:
            query(smarts)
    except ValueError as error:
        raise ProgramError(f"the screen is an {error}") from error
    within, series = options.get("within", ()), options.get("series")
    return Declaration(named[0], named[1], exact, scope, within, options["screen"], uses, series)


def _value(node: ast.expr, constants: Constants) -> Any:
    try:
        return constants.value(node)
    except ValueError as error:
        raise ProgramError(
            f"line {node.lineno}: declarations must be literals or string constants"
        ) from error


def _texts(value: object, argument: str) -> tuple[str, ...]:
    texts = value if isinstance(value, tuple) else (value,)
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
