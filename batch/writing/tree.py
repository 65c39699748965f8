"""The answer as a person reads it in a terminal."""

from collections.abc import Iterator, Sequence

from molkind.batch.writing.format import Answer, Format
from molkind.batch.writing.table_writers import printable
from molkind.ensemble.result import UNFAMILIAR_NOTE, Explanation, Membership, Result

_BROADER_SHOWN = 15
_WIDTH = 92

# A line, and the branches below it.
Branch = tuple[list[str], list["Branch"]]


class Tree(Format):
    """The most specific classes with their reasons, then the broader ones by name."""

    def encode(self, answers: Sequence[Answer]) -> bytes:
        return "".join(tree(result) + "\n\n" for _, result in answers).encode()


def tree(result: Result) -> str:
    """One result. Atom numbers count from 0 along the SMILES in the first line."""
    branches: list[Branch]
    if result.status == "ok":
        branches = _classes(result.classes)
        for part in result.components:
            branches.append(([f"component {part.smiles}"], _classes(part.classes)))
        branches += [([f"note: {note}"], []) for note in result.notes]
    else:
        branches = [([f"error: {result.error}" if result.error else "no structure"], [])]
    structure = result.smiles or ("(molfile)" if "\n" in result.input else result.input[:200])
    heading = "  ".join(filter(None, dict.fromkeys((result.id, structure)))) or "(empty record)"
    return "\n".join(map(printable, [heading, *_drawn(branches)]))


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


def _classes(memberships: Sequence[Membership]) -> list[Branch]:
    branches: list[Branch] = [
        ([f"{found.name} ({found.id}){_odds(found)}", _reason(found)], [])
        for found in memberships
        if found.direct
    ]
    broader = [found.name for found in memberships if not found.direct]
    if len(broader) > _BROADER_SHOWN + 1:
        broader[_BROADER_SHOWN:] = [f"and {len(broader) - _BROADER_SHOWN} more"]
    if broader:
        lines = [f"broader: {broader[0]}"]
        for name in broader[1:]:
            if len(lines[-1]) + len(name) < _WIDTH:
                lines[-1] += f"; {name}"
            else:
                lines[-1:] = [f"{lines[-1]};", name]
        branches.append((lines, []))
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
