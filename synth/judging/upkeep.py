"""Checks the settled cases against each other, and takes a maintainer's corrections."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.programs.cases import CORRECTED, Answer, is_term_id
from molkind.synth.workspace import Workspace


def contradictions(workspace: Workspace, class_ids: Collection[str]) -> Iterator[str]:
    """Each pair of cases that cannot both be right, of which one is a case of these classes."""
    ontology = workspace.ontology
    by_structure: dict[str, dict[bool, set[str]]] = defaultdict(lambda: defaultdict(set))
    structures: dict[str, str] = {}
    for term in filter(ontology.__contains__, {*workspace.accepted(), *class_ids}):
        for key, member in workspace.cases(term).items():
            if key not in structures:
                found = workspace.evidence.specimen(key)
                structures[key] = found.smiles if found else key
            by_structure[structures[key]][member].add(term)
    for smiles, classes in sorted(by_structure.items()):
        for term in sorted(classes[True]):
            lineage, name = ontology.ancestors(term) | {term}, ontology.names[term]
            for other in sorted(classes[False] & lineage):
                if term in class_ids or other in class_ids:
                    yield f"{smiles} is in {name}, but not in {ontology.names[other]}"
            for other in sorted(filter(term.__lt__, classes[True])):
                apart = ontology.disjoint_from(term) & (ontology.ancestors(other) | {other})
                if apart and (term in class_ids or other in class_ids):
                    yield f"{smiles} is in {name}, and in the disjoint {ontology.names[other]}"


def correct(workspace: Workspace, class_id: str, molecule: str, answer: Answer) -> None:
    """Put this answer in the place of all others on the structure, however they name it."""
    evidence, history = workspace.evidence, workspace.ledger.history(class_id)
    if any(attempt.author == answer.reviewer for attempt in history):
        raise MolkindError("an author does not correct a case: submit the program with --dispute")
    key = molecule if is_term_id(molecule) else evidence.key(parse(molecule))
    if not (found := evidence.specimen(key)):
        raise MolkindError(f"{molecule} is no structure of the training or validation part")
    same = [
        other
        for other in workspace.answers(class_id)
        if (specimen := evidence.specimen(other)) and specimen.smiles == found.smiles
    ]
    signed = answer._replace(note=CORRECTED + answer.note)
    workspace.ledger.correct(
        class_id, dict.fromkeys(same or [key], signed), workspace.ontology.release
    )
