"""Re-scores programs whose inputs changed, and ships those that still pass."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from filelock import FileLock

from molkind.base.errors import MolkindError
from molkind.programs.allowlist import violations
from molkind.programs.program import Program, ProgramError
from molkind.programs.registry import Record, Registry
from molkind.prompts.rendering import render
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.scoring import try_out_together
from molkind.synth.shipping.families import program_path
from molkind.synth.workspace import Workspace, update_registry


@dataclass(frozen=True, slots=True)
class Rescored:
    """An accepted program's record, before and after. `after` is None if it no longer passes."""

    before: Record
    after: Record | None
    feedback: str

    @property
    def dropped(self) -> bool:
        """Whether it fails acceptance, or has lost recall or label F1."""
        if self.after is None:
            return True
        old, new = self.before.scores, self.after.scores
        return new.recall < old.recall - 0.005 or new.f1 < old.f1 - 0.02


def rescore(
    workspace: Workspace,
    catalogue: Catalogue,
    records: Mapping[str, Record],
    *,
    force: bool = False,
    due: Collection[str] = (),
) -> Iterator[Rescored]:
    """Score again each program whose source, dependencies or toolkit changed, or is `due`."""
    programs = []
    for class_id, record in records.items():
        try:
            if (
                force
                or class_id in due
                or catalogue.inputs_hash(class_id) != record.provenance.inputs_hash
            ):
                if class_id not in workspace.ontology:
                    raise ProgramError(f"the ontology has no class {class_id}")
                programs.append(Program.from_source(catalogue.source(class_id)))
        except MolkindError as error:
            yield Rescored(record, None, f"Problem: {error}")
    for scorer in try_out_together(workspace, catalogue, programs, again=True):
        record, report = records[scorer.class_id], scorer.finish(catalogue)
        after = None
        if report.scores and not report.problems:
            provenance = replace(
                record.provenance,
                inputs_hash=catalogue.inputs_hash(scorer.class_id),
                ontology_release=workspace.ontology.release,
            )
            after = replace(record, scores=report.scores, provenance=provenance)
        yield Rescored(record, after, render("feedback", report=report))


def promote(
    workspace: Workspace, class_ids: Collection[str] = ()
) -> tuple[list[Record], dict[str, str]]:
    """Copy accepted programs, with those that they need, into the base registry.

    Returns the records written and, by class, why others were held back. Base programs whose inputs
    have changed are scored again, and a program that would make one of them fail is held back.
    """
    with FileLock(workspace.base / "registry.lock"):
        base, working = Registry(workspace.base), Registry(workspace.folder)
        everything = workspace.catalogue(provisional=False)
        wanted = everything.dependencies.closure(class_ids) if class_ids else working.records
        changes = {
            term: working.records[term]
            for term in wanted
            if term in working.records and not _same_source(working.records[term], base)
        }
        held = {
            term: "Problem: " + "; ".join(faults)
            for term in changes
            if (faults := violations(everything.source(term)))
        }
        # A new program may refuse what a class below it accepts.
        due = {
            term
            for term in base.records.keys() | changes.keys()
            if term in changes
            or (
                term in workspace.ontology
                and not workspace.ontology.ancestors(term).isdisjoint(changes)
            )
        }
        passed: dict[str, Record] = {}
        while True:
            changes = {term: record for term, record in changes.items() if term not in held}
            catalogue = _combined(base, everything, changes)
            records = base.records | changes
            records |= {
                term: record
                for term, record in passed.items()
                if term in records
                and record.provenance.source_hash == records[term].provenance.source_hash
            }
            rescored = {
                one.before.declaration.class_id: one
                for one in rescore(workspace, catalogue, records, due=due - passed.keys())
            }
            passed |= {term: one.after for term, one in rescored.items() if one.after}
            failed = {term: one.feedback for term, one in rescored.items() if one.after is None}
            blamed = _blame(catalogue, failed, changes)
            held = failed | blamed | held
            if not blamed:
                break
        records |= {term: one.after for term, one in rescored.items() if one.after}
        changes = {term: one for term, one in records.items() if one != base.records.get(term)}
        programs = {
            term: (
                replace(record, path=program_path(workspace.ontology, term)),
                catalogue.source(term),
            )
            for term, record in changes.items()
        }
        update_registry(workspace.base, programs, workspace.ontology, workspace.cases_to_store)
    return [record for record, _ in programs.values()], held


def _same_source(record: Record, registry: Registry) -> bool:
    shipped = registry.records.get(record.declaration.class_id)
    return shipped is not None and shipped.provenance.source_hash == record.provenance.source_hash


def _combined(base: Registry, working: Catalogue, changes: Mapping[str, Record]) -> Catalogue:
    declarations = base.declarations | {term: one.declaration for term, one in changes.items()}
    return Catalogue(declarations, lambda t: working.source(t) if t in changes else base.source(t))


def _blame(
    catalogue: Catalogue, failed: Mapping[str, str], changes: Collection[str]
) -> dict[str, str]:
    """The changes to hold back: those that fail, or else those that a failing program needs."""
    if own := {term: feedback for term, feedback in failed.items() if term in changes}:
        return own
    return {
        needed: f"Problem: with it, {catalogue.declarations[term].name} no longer passes"
        for term in failed
        for needed in catalogue.dependencies.closure([term])
        if needed in changes
    }
