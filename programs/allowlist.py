"""The syntax that a program may use. It keeps shipped programs, which run unsandboxed, harmless."""

import ast
import builtins
import re
from collections.abc import Iterator

from molkind.programs.toolkit import public_module

MAX_SOURCE_LENGTH = 200_000

# Modules outside the toolkit, and the names that may be taken from each.
LIBRARIES = {
    "collections": "Counter defaultdict deque",
    "collections.abc": "Callable Collection Iterable Iterator Mapping Sequence Set",
    "itertools": "chain combinations groupby islice pairwise permutations product",
    "math": "ceil floor gcd isclose prod",
    "rdkit": "Chem",
    "rdkit.Chem": (
        "Atom Bond BondStereo BondType ChiralType FindAllPathsOfLengthN "
        "GetFormalCharge GetMolFrags GetPeriodicTable GetShortestPath HybridizationType Mol "
        "MolFromSmarts MolFromSmiles rdMolDescriptors"
    ),
    "rdkit.Chem.rdMolDescriptors": (
        "CalcExactMolWt CalcFractionCSP3 CalcMolFormula CalcNumAromaticRings "
        "CalcNumBridgeheadAtoms CalcNumHeteroatoms CalcNumRings CalcNumSpiroAtoms"
    ),
}
_BUILTINS = (
    "abs all any bool dict divmod enumerate filter float frozenset int isinstance iter len list "
    "map max min next range reversed round set slice sorted str sum tuple zip"
)
_BARRED_NAMES = set(dir(builtins)) - set(_BUILTINS.split())
_BARRED_STATEMENTS = (
    *(ast.Global, ast.ClassDef, ast.Delete, ast.With, ast.Try, ast.TryStar, ast.Raise),
    *(ast.AsyncFunctionDef, ast.Import),
)
# Private and frame attributes, string formatting that looks attributes up, and `Molecule`'s caches.
_BARRED_ATTRIBUTE = re.compile(
    r"_.*|(gi|cr|ag|tb|f|co)_.*|format|format_map|mro|from_bytes|forget|enter_batch"
    r"|perceived"
    # What a NumPy array, which RDKit can return, offers for reaching files and memory.
    r"|tofile|dump|ctypes|resize|setflags"
)
# Of RDKit's capitalised methods, only those that read are allowed.
_READING_METHOD = re.compile(
    r"(Get|Has|Is|Num|Are|Min|Match)\w*|(Atom|Bond)(Ring|Member)\w*|[A-Z\d_]+"
)


def violations(source: str) -> list[str]:
    """What in the source is not allowed, with line numbers. Empty if all is well."""
    if len(source) > MAX_SOURCE_LENGTH:
        return [f"the program is longer than {MAX_SOURCE_LENGTH:,} characters"]
    tree = ast.parse(source)
    modules: dict[str, str] = {}
    faults = list(_import_faults(tree, modules))
    # A module may be named only to take a listed name from it.
    module_uses: set[ast.AST] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (module := _module_of(node.value, modules)):
            module_uses.add(node.value)
            if node.attr not in LIBRARIES[module].split():
                faults.append((node.lineno, f"{module}.{node.attr}"))
        elif isinstance(node, ast.expr) and _module_of(node, modules) and node not in module_uses:
            faults.append((node.lineno, f"passing the module {ast.unparse(node)} around"))
        elif isinstance(node, ast.expr | ast.stmt | ast.pattern):
            faults += [(node.lineno, fault) for fault in _node_faults(node, tree)]
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            faults.append((node.lineno, f"assigning to .{node.attr}"))
    return [f"line {line}: {fault} is not allowed" for line, fault in sorted(set(faults))]


def _import_faults(tree: ast.Module, modules: dict[str, str]) -> Iterator[tuple[int, str]]:
    for node in tree.body:
        if not isinstance(node, ast.ImportFrom):
            continue
        module = "." * node.level + (node.module or "")
        toolkit = public_module(module)
        allowed = toolkit.__all__ if toolkit else LIBRARIES.get(module, "").split()
        for alias in node.names:
            if alias.name not in allowed:
                yield node.lineno, f"importing {alias.name} from {module}"
            elif f"{module}.{alias.name}" in LIBRARIES:
                modules[alias.asname or alias.name] = f"{module}.{alias.name}"


def _module_of(node: ast.expr, modules: dict[str, str]) -> str | None:
    if isinstance(node, ast.Name):
        return modules.get(node.id)
    if isinstance(node, ast.Attribute) and (outer := _module_of(node.value, modules)):
        return inner if (inner := f"{outer}.{node.attr}") in LIBRARIES else None
    return None


def _node_faults(node: ast.AST, tree: ast.Module) -> Iterator[str]:
    match node:
        case ast.Import():
            yield "`import x` (write `from x import name`)"
        case ast.ImportFrom() if node not in tree.body:
            yield "an import below the top level"
        case _ if isinstance(node, _BARRED_STATEMENTS):
            yield f"a `{ast.unparse(node).split()[0].rstrip(':')}` statement"
        case ast.Name(name) if name in _BARRED_NAMES - {"_"} or name.startswith("__"):
            yield f"the name {name}"
        case ast.Attribute(attr=attribute) if _is_barred(attribute):
            yield f"the attribute .{attribute}"
        case ast.MatchClass(kwd_attrs=attributes):
            yield from (f"the attribute .{word}" for word in attributes if _is_barred(word))


def _is_barred(attribute: str) -> bool:
    if attribute[0].isupper():
        return not _READING_METHOD.fullmatch(attribute)
    return bool(_BARRED_ATTRIBUTE.fullmatch(attribute))
