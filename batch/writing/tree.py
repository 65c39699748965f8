"""The answer as a person reads it in a terminal."""

from collections.abc import Iterator, Sequence

from molkind.batch.writing.format import Answer, Format, Layout
from molkind.batch.writing.table_writers import printable
from molkind.ensemble.result import UNFAMILIAR_NOTE, Explanation, Membership, Result

_ROLES_SHOWN = 4
_RELATED_SHOWN = 1
_WIDTH = 92

# A line, and the branches below it.
Branch = tuple[list[str], list["Branch"]]


class Tree(Format):
    """The kind, the levels and the telling classes. With `every_class`, all the others too."""

    def __init__(self, layout: Layout, every_class: bool = False) -> None:
        super().__init__(layout)
        self.every_class = every_class

    def encode(self, answers: Sequence[Answer]) -> bytes:
        return "".join(tree(result, self.every_class) + "\n\n" for _, result in answers).encode()


def tree(result: Result, every_class: bool = False) -> str:
    """One result. Atom numbers count from 0 along the SMILES in the first line."""
    branches: list[Branch]
    if result.status == "ok":
        branches = _classes(result.classes, every_class)
        for part in result.components:
            branches.append(([f"component {part.smiles}"], _classes(part.classes, every_class)))
    else:
        branches = [([f"error: {result.error}" if result.error else "no structure"], [])]
    branches += [([f"note: {note}"], []) for note in result.notes]
    structure = result.smiles or ("(molfile)" if "\n" in result.input else result.input[:200])
    name = result.id or (result.input[:200] if result.taken_for else None)
    heading = "  ".join(filter(None, dict.fromkeys((name, structure)))) or "(empty record)"
    facts = [f"{label + ':':<11}{text}" for label, text in _facts(result, every_class) if text]
    return "\n".join(map(printable, [heading, *facts, *_drawn(branches)]))


def _facts(result: Result, every_role: bool) -> Iterator[tuple[str, str | None]]:
    yield "kind", result.kind.name if result.kind else None
    yield "levels", " > ".join(dict.fromkeys(result.levels))
    if known := result.known:
        yield "in ChEBI", f"{known.name} ({known.id})"
        roles = [role.name for role in known.roles]
        yield "roles", "; ".join(roles if every_role else _first_of(roles, _ROLES_SHOWN))
    else:
        related = [f"{one.name} ({one.id}) differs in {one.differs}" for one in result.related]
        yield "near it", "; ".join(_first_of(related, _RELATED_SHOWN))
    yield "taken for", result.taken_for


def _first_of(names: list[str], shown: int) -> list[str]:
    return [*names[:shown], f"and {len(names) - shown} more"] if len(names) > shown + 1 else names


def explanation_text(explanation: Explanation, name: str | None) -> str:
    """One explanation, with the record's name if it has one."""
    verdict = "yes, it is in" if explanation.member else "no, it is not in"
    lines = [f"{verdict} {explanation.name} ({explanation.id}){_odds(explanation)}"]
    lines.append(_reason(explanation))
    if explanation.basis != "definition" and explanation.votes.keys() - {"programs"}:
        votes = (f"{voter} {vote:.2f}" for voter, vote in explanation.votes.items())
        lines.append(f"votes: {', '.join(votes)}")
        lines += [f"note: {UNFAMILIAR_NOTE}"] if explanation.unfamiliar else []
    heading = "  ".join(filter(None, (name, explanation.smiles)))
    return "\n".join(map(printable, [heading, *_drawn([(lines, [])])]))


def _classes(memberships: Sequence[Membership], every_class: bool) -> list[Branch]:
    telling = [found for found in memberships if found.telling]
    direct = [found for found in memberships if found.direct and not found.telling]
    branches: list[Branch] = [
        ([f"{found.name} ({found.id}){_odds(found)}", _reason(found)], [])
        for found in (telling + direct if every_class or not telling else telling)
    ]
    broader = [found.name for found in memberships if not (found.direct or found.telling)]
    if every_class and broader:
        lines = [f"broader: {broader[0]}"]
        for name in broader[1:]:
            if len(lines[-1]) + len(name) < _WIDTH:
                lines[-1] += f"; {name}"
            else:
                lines[-1:] = [f"{lines[-1]};", name]
        branches.append((lines, []))
    elif more := len(memberships) - len(branches):
        branches.append(([f"and {more} more class{'es' * (more > 1)}, which --all shows"], []))
    return branches or [(["none of the classes applies"], [])]


def _odds(found: Membership | Explanation) -> str:
    if found.basis == "definition" or found.probability is None:
        return ""
    return f", probability {found.probability:.2f}"


def _reason(found: Membership | Explanation) -> str:
    runs: list[list[int]] = []
    for atom in sorted(found.atoms):
        if runs and runs[-1][1] == atom - 1:
            runs[-1][1] = atom
        else:
            runs.append([atom, atom])
    atoms = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)
    label = "atom" if len(found.atoms) == 1 else "atoms"
    return f"{found.reason} [{label} {atoms}]" if atoms else found.reason


def _drawn(branches: Sequence[Branch]) -> Iterator[str]:
    for position, ((first, *others), below) in enumerate(branches, 1):
        fork, stem = ("└─ ", "   ") if position == len(branches) else ("├─ ", "│  ")
        yield fork + first
        yield from (f"{stem}  {line}" for line in others)
        yield from (stem + line for line in _drawn(below))
