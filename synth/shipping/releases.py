"""What another release of the ontology does to the accepted programs."""

from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.ontology.hierarchy import id_order
from molkind.ontology.ontology import BENCHMARK_MEMBERS, Ontology
from molkind.programs.cases import Answers
from molkind.programs.registry import Record, Registry
from molkind.synth.judging.definitions import is_redefined
from molkind.synth.own_classes import OWN_PREFIX
from molkind.synth.shipping.rescoring import Rescored, State, rescore
from molkind.synth.shipping.writer import update_registry, writing_shipped
from molkind.synth.workspace import Workspace


@dataclass
class Impact:
    """Of the `records`, so many were `compared` by score. `merged` maps old ids to new ones."""

    records: dict[str, Record]
    compared: int = 0
    changed: list[str] = field(default_factory=list)
    merged: dict[str, str] = field(default_factory=dict)
    obsolete: list[str] = field(default_factory=list)
    dropped: dict[str, Rescored] = field(default_factory=dict)

    @property
    def stale(self) -> set[str]:
        """The classes to write again."""
        return {*self.changed, *self.dropped} | set(self.merged.values()) - self.records.keys()


def impact(workspace: Workspace) -> Impact:
    """Programs that were scored on another release are scored again. Nothing is written."""
    ontology = workspace.ontology
    found = Impact(comparable(workspace))
    # Without a version, there is no telling whether the members are the same.
    unversioned = ontology.release == "unversioned"
    older = {}
    for term, record in found.records.items():
        if term in ontology:
            if is_redefined(ontology, record):
                found.changed.append(term)
            if record.provenance.ontology_release != ontology.release or unversioned:
                older[term] = record
        elif ontology.secondary_ids.get(term, "") in ontology:
            found.merged[term] = ontology.secondary_ids[term]
        else:
            found.obsolete.append(term)
    found.compared = len(older)
    if older:
        rescored = rescore(workspace, State.in_force(workspace), older)
        found.dropped = {term: one for term, one in rescored.items() if one.dropped}
    return found


def uncovered(workspace: Workspace, min_members: int | None = None) -> list[str]:
    """Classes with no program, the largest first. By default, ChEBI's need 25 members, others 1."""
    ontology, covered = workspace.ontology, workspace.accepted()
    counts = ontology.member_counts()
    # A user's table may borrow ChEBI's classes as parents, but is no evidence for writing them.
    own = [term for term in counts if term.startswith(OWN_PREFIX)]
    classes = [
        term
        for term in own or counts
        if counts[term] >= (min_members or (BENCHMARK_MEMBERS if term.startswith("CHEBI:") else 1))
        and term not in covered
        and term not in ontology.rows
    ]
    return sorted(classes, key=lambda term: (-counts[term], id_order(term)))


def retire(workspace: Workspace, class_ids: Collection[str], *, withdraw: bool = False) -> None:
    """Remove the programs of classes that are gone, unless others build on them.

    With `withdraw`, a class may be in the ontology still. Its cases are then kept.
    """
    ontology, shipped = workspace.ontology, workspace.registry(workspace.base).records
    guard = (
        writing_shipped(ontology, workspace.base) if shipped.keys() & class_ids else nullcontext()
    )
    with guard, workspace.lock:
        records = workspace.accepted()
        if unknown := sorted(set(class_ids) - records.keys()):
            raise MolkindError(f"{unknown[0]} has no program. Give the ids that status lists")
        if not withdraw and (live := [term for term in class_ids if term in ontology]):
            raise MolkindError(
                f"{live[0]} is still in the ontology. To withdraw it, add --withdraw"
            )
        kept = {term: one.declaration for term, one in records.items() if term not in class_ids}
        names = {records[term].declaration.name for term in class_ids}
        lost = (names - {one.name for one in kept.values()}).union(class_ids)
        for one in kept.values():
            if needed := lost.intersection(one.within + one.uses):
                raise MolkindError(f"{one.name} builds on {min(needed)}: replace or retire it too")
        for folder in (workspace.folder, workspace.base):
            removed = workspace.registry(folder).records.keys() & class_ids
            gone: dict[str, Answers] = {term: {} for term in removed if term not in ontology}
            update_registry(folder, ontology, {}, gone, removed)


def comparable(workspace: Workspace) -> dict[str, Record]:
    """The records in force that are for classes of this ontology, or of another release of it."""
    folders, ontology = (workspace.base, workspace.folder), workspace.ontology
    return {term: one for folder in folders for term, one in _comparable(folder, ontology).items()}


def _comparable(folder: Path, ontology: Ontology) -> dict[str, Record]:
    """The registry's records, or none if most are for classes of some other ontology."""
    records = Registry(folder).records
    known = [
        term in ontology or term in ontology.secondary_ids or term in ontology.obsolete_ids
        for term in records
    ]
    return records if 2 * sum(known) >= len(known) else {}
