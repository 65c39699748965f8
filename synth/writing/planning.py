"""Which classes a run writes, in what order, and which earlier run it continues."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from molkind.base.errors import MolkindError
from molkind.ontology.hierarchy import id_order
from molkind.programs.program import source_hash
from molkind.synth.ledger.journal import Journal, Run, Task
from molkind.synth.shipping.releases import impact, uncovered
from molkind.synth.workspace import Workspace
from molkind.synth.writing.search import Settings


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Named classes. With `stale` or `missing`, those of that kind at or below the named ones."""

    class_ids: tuple[str, ...] = ()
    stale: bool = False
    missing: bool = False
    min_members: int | None = None

    def classes(self, workspace: Workspace) -> set[str]:
        """The classes that this selects now."""
        named = set(self.class_ids)
        if not (self.stale or self.missing):
            return named
        found = impact(workspace).stale if self.stale else set()
        attempts = workspace.ledger.latest() if self.stale else []
        found.update(one.class_id for one in attempts if one.status == "opened")
        found.update(uncovered(workspace, self.min_members) if self.missing else ())
        lineage = workspace.ontology.ancestors
        return {t for t in found if not named or named & (lineage(t, waived=True) | {t})}


def open_run(
    workspace: Workspace,
    journal: Journal,
    selection: Selection,
    settings: Settings,
    *,
    again: bool = False,
) -> Run:
    """The run that the same command began, unless it is over and there is more to do."""
    names = [model.name for model in settings.models]
    key = source_hash(repr((workspace.ontology.digest, selection, names)))
    earlier = [] if again else journal.runs(key)
    if earlier and not earlier[-1].finished:
        return earlier[-1]
    class_ids = selection.classes(workspace)
    if not names:
        # A draft must not displace a program that awaits its review.
        class_ids -= {one.class_id for one in workspace.ledger.with_status("review", "waiting")}
    if earlier and class_ids <= {task.class_id for task in earlier[-1].tasks}:
        return earlier[-1]
    return journal.begin(key, plan(workspace, class_ids))


def plan(workspace: Workspace, class_ids: Collection[str]) -> Sequence[Task]:
    """Each class lies one level below the lowest of its ancestors in the run."""
    ontology, records = workspace.ontology, workspace.accepted()
    catalogue = workspace.catalogue(provisional=False)
    holders = {record.declaration.name: term for term, record in records.items()}
    levels: dict[str, int] = {}
    for term in sorted(class_ids, key=lambda term: (len(ontology.ancestors(term)), id_order(term))):
        holder = holders.get(ontology.names[term], term)
        if holder != term and holder not in ontology.secondary_ids:
            raise MolkindError(
                f"the name {ontology.names[term]!r} is taken by {holder}: give {term} another"
            )
        levels[term] = 1 + max((levels.get(up, -1) for up in ontology.ancestors(term)), default=-1)
    return [
        Task(term, level, records.get(term), catalogue.source(term) if term in records else "")
        for term, level in sorted(levels.items(), key=lambda pair: pair[1])
    ]
