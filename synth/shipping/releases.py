"""What another release of the ontology does to the accepted programs."""

from collections.abc import Collection, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.ontology.hierarchy import id_order
from molkind.ontology.obo import UNVERSIONED
from molkind.ontology.ontology import BENCHMARK_MEMBERS, Ontology
from molkind.programs.cases import Answers
from molkind.programs.registry import Record, Registry
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.definitions import class_hash, is_redefined
from molkind.synth.own_classes import OWN_PREFIX
from molkind.synth.shipping.carrying import Moves, after_moves, carried, find_moves
from molkind.synth.shipping.rescoring import Rescored, State, rescore
from molkind.synth.shipping.writer import update_registry, versioned_path, writing_shipped
from molkind.synth.workspace import Workspace


@dataclass
class Impact:
    """What a release does to the `records`. `state` holds the programs once the `moves` are made.

    `redefined` classes have another wording. `gone` ones are absent without a word, and `kept`
    ones are obsolete, but the programs in `relying` would match other molecules without them.
    `rescored` are the programs that had been scored on another release.
    """

    records: dict[str, Record]
    moves: Moves
    state: State
    redefined: list[str] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    kept: set[str] = field(default_factory=set)
    relying: set[str] = field(default_factory=set)
    rescored: dict[str, Rescored] = field(default_factory=dict)

    @property
    def dropped(self) -> dict[str, Rescored]:
        """The programs that now fail, or score lower."""
        return {term: one for term, one in self.rescored.items() if one.dropped}

    @property
    def stale(self) -> set[str]:
        """The classes to write again."""
        return {*self.redefined, *self.dropped, *self.relying}


def impact(workspace: Workspace, previous: Ontology | None = None) -> Impact:
    """Carry the programs over, and score again those from another release. Nothing is written."""
    ontology, records, before = workspace.ontology, comparable(workspace), State.in_force(workspace)
    kept, relying = _needed_obsolete(workspace, before, records)
    moves = find_moves(ontology, before, records, kept)
    found = Impact(records, moves, after_moves(ontology, before, moves), kept=kept, relying=relying)
    older = []
    for term, record in records.items():
        new = moves.move.get(term, term)
        if term in moves.removed or term in kept:
            continue
        if new not in ontology:
            found.gone.append(term)
            continue
        if _is_reworded(ontology, previous, record, new):
            found.redefined.append(new)
        # Without a version, there is no telling whether the members are the same.
        if (
            ontology.release == UNVERSIONED
            or record.provenance.ontology_release != ontology.release
        ):
            older.append(new)
    found.rescored = rescore(workspace, found.state, older) if older else {}
    return found


def apply(workspace: Workspace, found: Impact) -> None:
    """Make the moves in both registries, and record the scores of the programs that still hold."""
    ontology, working = workspace.ontology, workspace.registry(workspace.folder)
    holding = {
        term: one.after for term, one in found.rescored.items() if one.after and not one.dropped
    }
    if _comparable(workspace.base, ontology):
        with writing_shipped(ontology, workspace.base):
            shipped = {term: one for term, one in holding.items() if term not in working.records}
            _apply_to(workspace, workspace.base, found, shipped)
    with workspace.lock:
        _apply_to(workspace, workspace.folder, found, holding)
    workspace.reread_cases()


def _apply_to(
    workspace: Workspace, folder: Path, found: Impact, holding: Mapping[str, Record]
) -> None:
    ontology, registry, moves = workspace.ontology, workspace.registry(folder), found.moves
    catalogue = Catalogue(registry.declarations, registry.source)
    changes = carried(ontology, registry.records, catalogue, moves)
    gone = (registry.records.keys() & moves.removed.union(moves.move)) - changes.keys()
    programs: dict[str, tuple[Record, str | None]] = {
        term: (replace(one, path=versioned_path(one)) if folder == workspace.folder else one, text)
        for term, (one, text) in changes.items()
    }
    for term in holding.keys() & (registry.records.keys() | changes.keys()):
        record, text = programs.get(term) or (registry.records[term], None)
        origin = replace(record.provenance, ontology_release=ontology.release)
        if term not in found.redefined:
            origin = replace(origin, class_hash=class_hash(ontology, term))
        programs[term] = replace(record, scores=holding[term].scores, provenance=origin), text
    cases: dict[str, Answers] = {term: {} for term in gone}
    cases |= {moves.move[old]: workspace.stored(folder, old) for old in gone & moves.move.keys()}
    update_registry(folder, ontology, programs, cases, gone)


def _is_reworded(ontology: Ontology, previous: Ontology | None, record: Record, new: str) -> bool:
    """A record of the first format changes with a name too, but the earlier release can tell."""
    old = record.declaration.class_id
    if previous and old in previous and not is_redefined(previous, record):
        return class_hash(previous, old) != class_hash(ontology, new)
    return is_redefined(
        ontology, replace(record, declaration=replace(record.declaration, class_id=new))
    )


def _needed_obsolete(
    workspace: Workspace, state: State, records: Mapping[str, Record]
) -> tuple[set[str], set[str]]:
    """The obsolete classes that others cannot do without, and those others."""
    ontology = workspace.ontology
    obsolete = records.keys() & ontology.obsolete_ids
    needs = {
        term: obsolete.intersection(state.catalogue.dependencies.closure([term]))
        for term in (state.records.keys() - obsolete if obsolete else ())
        if term in ontology and state.catalogue.can_run(term)
    }
    direct = [term for term in needs if obsolete & {*state.catalogue.dependencies.direct(term)}]
    if not direct:
        return set(), set()
    without = after_moves(ontology, state, find_moves(ontology, state, records)).catalogue
    readers = {
        t
        for t in direct
        if obsolete
        & {*map(state.catalogue.dependencies.resolve, state.records[t].declaration.uses)}
    }
    below = [term for term in direct if term not in readers and without.can_run(term)]
    old, new = (workspace.sweeps.run(one, below).matches for one in (state.catalogue, without))
    relying = {term for term in direct if term not in below or old.get(term) != new.get(term)}
    return set().union(*(needs[term] for term in relying)), relying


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
