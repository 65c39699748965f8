"""Ships accepted programs: all that still pass, and that make no shipped one fail."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from molkind.programs.program import Program, ProgramError, source_hash
from molkind.programs.registry import TOOLKIT, Record, Registry
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.comparing import is_slight
from molkind.synth.judging.tidying import tidied
from molkind.synth.shipping.history import accepted_source
from molkind.synth.shipping.rescoring import Rescored, State, rescore, rescore_with_dependents
from molkind.synth.shipping.writer import shipped_path, update_registry, writing_shipped
from molkind.synth.workspace import Workspace

# By class, a record at its shipped path, and its source.
Changes = dict[str, tuple[Record, str]]


@dataclass
class Promotion:
    """By class: the programs that were shipped, and why others were held back.

    `refreshed` are shipped programs whose scores were brought up to date, and `failing` those that
    fail with or without the change.
    """

    shipped: dict[str, Rescored] = field(default_factory=dict)
    held: dict[str, str] = field(default_factory=dict)
    refreshed: dict[str, Rescored] = field(default_factory=dict)
    failing: dict[str, Rescored] = field(default_factory=dict)


def promote(
    workspace: Workspace, class_ids: Collection[str] = (), refresh: Collection[str] = ()
) -> Promotion:
    """Move accepted programs, with their series and all that they need, into the base registry.

    The shipped programs that they bear on, and those to `refresh`, are scored again.
    """
    with writing_shipped(workspace.ontology, workspace.base), workspace.lock:
        base, outcome = workspace.registry(workspace.base), Promotion()
        shipped = State(base.records, Catalogue(base.declarations, partial(accepted_source, base)))
        changes = _chosen(workspace, class_ids, outcome.held)
        while True:
            outcome.held |= _broken_files(base, _without(changes, outcome.held))
            changes = _without(changes, outcome.held)
            programs = (Program(record.declaration, source) for record, source in changes.values())
            records = {term: record for term, (record, _) in changes.items()}
            state = State(base.records | records, shipped.catalogue.including(*programs))
            results = rescore_with_dependents(workspace, state, {*changes, *refresh}, shipped)
            held = dict(_failures(workspace, changes, results))
            if not (held := held or dict(_blamed(workspace, shipped, state, changes, results))):
                break
            outcome.held |= held
        for term, one in results.items():
            if term in changes:
                outcome.shipped[term] = one
            elif one.after != one.before:
                (outcome.refreshed if one.after else outcome.failing)[term] = one
        _write(workspace, changes, outcome, refresh)
    return outcome


def _chosen(workspace: Workspace, class_ids: Collection[str], held: dict[str, str]) -> Changes:
    """The working programs that are asked for. Of several versions of a file, the last counts."""
    working = workspace.registry(workspace.folder)
    latest = {one.class_id: one.id for one in workspace.ledger.with_status("accepted")}
    order = sorted(working.records, key=lambda term: latest.get(term, 0))
    newest = {shipped_path(working.records[term]): working.records[term].path for term in order}
    wanted = set(class_ids or order)
    dependencies, size = workspace.catalogue(provisional=False).dependencies, 0
    while class_ids and size < (size := len(wanted)):
        needed = working.records.keys() & dependencies.closure(working.records.keys() & wanted)
        paths = {working.records[term].path for term in needed}
        wanted |= {term for term in order if working.records[term].path in paths}
    changes = {}
    for term in filter(wanted.__contains__, order):
        record = working.records[term]
        try:
            if newest[shipped_path(record)] != record.path:
                raise ProgramError(
                    f"it is not accepted in the last version of {shipped_path(record)}"
                )
            source = record.rewritten(working.text(term))
        except ProgramError as error:
            held[term] = f"Problem: {error}"
        else:
            origin = replace(record.provenance, source_hash=source_hash(source), toolkit=TOOLKIT)
            changes[term] = replace(record, path=shipped_path(record), provenance=origin), source
    return changes


def _without(changes: Changes, held: Collection[str]) -> Changes:
    return {term: change for term, change in changes.items() if term not in held}


def _broken_files(base: Registry, changes: Changes) -> dict[str, str]:
    """The rows of each file that would replace a shipped row's text, or an author's later edit."""
    held: dict[str, str] = {}
    sources = {record.path: source for record, source in changes.values()}
    recorded = {(one.path, one.provenance.source_hash) for one in base.records.values()}
    found = {
        path: (base.folder / path).read_text(encoding="utf-8-sig", errors="replace")
        for path in sources
        if (base.folder / path).exists()
    }
    edits = {
        path: text for path, text in found.items() if (path, source_hash(text)) not in recorded
    }
    faults = {
        path: "has been edited since it was submitted"
        for path, text in zip(edits, tidied(list(edits.values())), strict=True)
        if sources[path] not in (text, edits[path])
    }
    # Holding one file back leaves its classes where they are, which may hold back another.
    while True:
        stranded = defaultdict(list)
        for term, one in base.records.items():
            replaced = (
                one.path in sources and source_hash(sources[one.path]) != one.provenance.source_hash
            )
            if replaced and (term not in changes or term in held):
                stranded[one.path].append(one.declaration.name)
        for path, names in stranded.items():
            faults.setdefault(
                path, f"is shipped with rows that are not accepted in it: {'; '.join(names[:9])}"
            )
        rows = {
            t: f"Problem: {r.path} {faults[r.path]}"
            for t, (r, _) in changes.items()
            if r.path in faults
        }
        if rows == held:
            return held
        held = rows


def _failures(
    workspace: Workspace, changes: Changes, results: Mapping[str, Rescored]
) -> Iterator[tuple[str, str]]:
    """The changes that fail, or no longer match what they did when they were accepted."""
    failed = [term for term in changes if results[term].after is None]
    yield from ((term, results[term].feedback) for term in failed)
    for term, (record, _) in changes.items() if not failed else ():
        now, then = results[term].report.matches, workspace.sweeps.recorded(record)
        if then is not None and not is_slight((now & ~then).bit_count(), then.bit_count()):
            gain = (now & ~then).bit_count()
            yield (
                term,
                f"Problem: it has gained {gain} matches since it was accepted: submit it again",
            )


def _blamed(
    workspace: Workspace,
    shipped: State,
    state: State,
    changes: Changes,
    results: Mapping[str, Rescored],
) -> Iterator[tuple[str, str]]:
    """The changes above, or needed by, a shipped program that passes only without them."""
    failed = [term for term, one in results.items() if one.after is None]
    for term, before in rescore(workspace, shipped, failed).items() if changes else ():
        if before.after:
            try:
                needed = set(state.catalogue.dependencies.closure([term]))
            except ProgramError:
                needed = set(shipped.catalogue.dependencies.closure([term]))
            suspects = changes.keys() & needed.union(workspace.ontology.ancestors(term))
            name, feedback = before.after.declaration.name, results[term].feedback
            for suspect in [one for one in suspects if results[one].moved] or suspects or changes:
                yield suspect, f"Problem: with it, {name} ({term}) no longer passes:\n{feedback}"


def _write(
    workspace: Workspace, changes: Changes, outcome: Promotion, named: Collection[str]
) -> None:
    """Only answers on molecules of this ontology are shipped: others may be a user's own."""
    ontology = workspace.ontology
    programs = {
        term: (one.after, changes[term][1] if term in changes else None)
        for term, one in (outcome.shipped | outcome.refreshed).items()
        if one.after
    }
    workspace.reread_cases()
    cases = {
        term: workspace.ledger.answers(
            term, workspace.stored(workspace.base, term), ontology.release
        )
        for term in {*programs, *named} - outcome.held.keys() - outcome.failing.keys()
    }
    update_registry(workspace.base, ontology, programs, cases)
    # Left in the working registry, they would hide, and then undo, later changes to the base.
    update_registry(workspace.folder, ontology, {}, {}, removed=changes)
    workspace.reread_cases()
