"""What another release of the ontology does to the accepted programs."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

from molkind.base.errors import MolkindError
from molkind.ontology.hierarchy import id_order
from molkind.ontology.ontology import BENCHMARK_MEMBERS, Ontology
from molkind.programs.cases import read_cases, write_cases
from molkind.programs.registry import Record, Registry, write_manifest
from molkind.synth.judging.evidence import class_hash
from molkind.synth.own_classes import OWN_PREFIX
from molkind.synth.shipping.promotion import Rescored, rescore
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
    found = Impact(_comparable(workspace.base, ontology) | _comparable(workspace.folder, ontology))
    # Without a version, there is no telling whether the members are the same.
    unversioned = ontology.release == "unversioned"
    older = {}
    for term, record in found.records.items():
        if term in ontology:
            if record.provenance.class_hash != class_hash(ontology, term):
                found.changed.append(term)
            if record.provenance.ontology_release != ontology.release or unversioned:
                older[term] = record
        elif ontology.secondary_ids.get(term, "") in ontology:
            found.merged[term] = ontology.secondary_ids[term]
        else:
            found.obsolete.append(term)
    found.compared = len(older)
    if older:
        rescored = rescore(workspace, workspace.catalogue(provisional=False), older, force=True)
        found.dropped = {one.before.declaration.class_id: one for one in rescored if one.dropped}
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


def retire(workspace: Workspace, class_ids: Collection[str]) -> None:
    """Remove the programs of classes that are gone, unless others build on them."""
    with workspace.lock, FileLock(workspace.base / "registry.lock"):
        records = workspace.accepted()
        if unknown := sorted(set(class_ids) - records.keys()):
            raise MolkindError(f"{unknown[0]} has no program. Give the ids that status lists")
        if live := [term for term in class_ids if term in workspace.ontology]:
            raise MolkindError(f"{live[0]} is still in the ontology")
        kept = {term: one.declaration for term, one in records.items() if term not in class_ids}
        names = {records[term].declaration.name for term in class_ids}
        lost = (names - {one.name for one in kept.values()}).union(class_ids)
        for one in kept.values():
            if needed := lost.intersection(one.within + one.uses):
                raise MolkindError(f"{one.name} builds on {min(needed)}: replace or retire it too")
        for folder in (workspace.folder, workspace.base):
            held = Registry(folder).records
            paths = [folder / held.pop(term).path for term in set(class_ids) & held.keys()]
            if paths:
                write_manifest(folder, held)
                cases = read_cases(folder).items()
                write_cases(folder, {term: known for term, known in cases if term not in class_ids})
            for path in paths:
                if path.resolve().is_relative_to(folder.resolve()):
                    path.unlink(missing_ok=True)


def _comparable(folder: Path, ontology: Ontology) -> dict[str, Record]:
    """The registry's records, or none if most are for classes of some other ontology."""
    records = Registry(folder).records
    known = [
        term in ontology or term in ontology.secondary_ids or term in ontology.obsolete_ids
        for term in records
    ]
    return records if 2 * sum(known) >= len(known) else {}
