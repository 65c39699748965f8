"""Holds a change to the registry, or to the toolkit, against the commit that it began from.

A change brings its own manifest, so its recorded scores, cases and reviews prove nothing alone.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from molkind.base.code import Code
from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.ontology.obo import UNVERSIONED
from molkind.programs.cases import is_correction, read_answers, ruling
from molkind.programs.program import Program
from molkind.programs.registry import MANIFEST, SHIPPED, Registry
from molkind.synth.judging.candidate import Candidate
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.comparing import catalogue_before
from molkind.synth.judging.reviewing.differences import find_differences
from molkind.synth.judging.reviewing.probes import edits_for_a_row, probe
from molkind.synth.judging.sweep_cache import row_set
from molkind.synth.shipping.history import check_out
from molkind.synth.shipping.rescoring import Rescored, State, programs_in, rescore_with_dependents
from molkind.synth.workspace import Workspace


class Baseline:
    """The registry in `folder` and, if it lies in a checkout of molkind, the code beside it."""

    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self._workspace = workspace
        registry = Registry(folder if (folder / MANIFEST).exists() else folder / SHIPPED.name)
        if not registry.records:
            raise MolkindError("the base has no registry of programs")
        self._state = State(registry.records, Catalogue(registry.declarations, registry.source))
        self._answers = read_answers(registry.folder)
        root = registry.folder.parent
        self._code = Code(root) if (root / "chem").is_dir() else workspace.sweeps.code

    @staticmethod
    @contextmanager
    def open(workspace: Workspace, name: str) -> Iterator["Baseline"]:
        """The baseline in the folder, or at the git commit, of this name."""
        if Path(name).is_dir():
            yield Baseline(workspace, Path(name))
            return
        with TemporaryDirectory() as scratch:
            yield Baseline(workspace, check_out(workspace.base, name, Path(scratch)))

    def changed(self, state: State) -> set[str]:
        """The classes whose file, record or cases differ, or any code that their verdict rests on.

        Those below them are not listed: they change only if their genus matches other molecules.
        """
        code, reading = self._workspace.sweeps.code, [parse.__module__]
        old, new = self._state.catalogue, state.catalogue
        if code.digest(reading) != self._code.digest(reading):
            return set(state.records)
        return {
            term
            for term, record in state.records.items()
            if record != self._state.records.get(term)
            or not (old.can_run(term) and new.can_run(term))
            or old.rule_key(term, self._code) != new.rule_key(term, code)
            or self._workspace.answers(term) != self._answers.get(term, {})
        }

    def check(
        self, state: State, class_ids: Collection[str], *, everything: bool = False
    ) -> dict[str, Rescored]:
        """Judge what has changed, or on another release all, and see that it had its review.

        Differences are from the baseline. A drop in scores passes once the change has recorded it.
        """
        workspace, release = self._workspace, self._workspace.ontology.release
        due = set(class_ids)
        if not everything:
            scored_on = {term: state.records[term].provenance.ontology_release for term in due}
            older = {term for term in due if release == UNVERSIONED or scored_on[term] != release}
            due &= (self.changed(state) | older) - self._queued(state, release)
        results = rescore_with_dependents(workspace, state, due, self._state)
        reviewed = {state.records[t].path for t in results if self._was_asked(t, results[t])}
        unasked = {t: one for t, one in results.items() if state.records[t].path not in reviewed}
        unreviewed = self._unreviewed(state, unasked)
        for term, one in results.items():
            problems = list(self._lost_cases(term))
            if term in unreviewed:
                problems.append("no new case shows that its change was reviewed: submit it")
            one.report.problems += problems
            after = None if problems else one.after
            results[term] = replace(one, before=state.records[term], after=after)
        return results

    def _queued(self, state: State, release: str) -> set[str]:
        """If the baseline was brought to this release, the untouched ones that it left behind."""
        old = self._state.records
        behind = {term for term in old if old[term].provenance.ontology_release != release}
        return (
            {t for t in behind if old[t] == state.records.get(t)} if behind != old.keys() else set()
        )

    def _unreviewed(self, state: State, results: dict[str, Rescored]) -> set[str]:
        """The exact programs that are new, or whose new text changes a verdict."""
        new, rivals, earlier = set(), [], self._state.catalogue
        for term, one in results.items():
            before = self._state.records.get(term)
            if not (one.after and one.after.declaration.exact):
                continue
            if not (before and before.review):
                new.add(term)
            elif before.provenance.source_hash != one.after.provenance.source_hash:
                source = earlier.source(term) if earlier.can_run(term) else None
                program = Program(one.after.declaration, state.catalogue.source(term))
                if one.report.difference is not None:
                    rivals.append(Candidate(program, before, source, one.report))
                elif replace(before.scores, matched="") != replace(one.after.scores, matched=""):
                    new.add(term)
        proposed = state.catalogue.including(*(one.program for one in rivals))
        old = catalogue_before(state.catalogue, rivals)
        counts = {one: edits_for_a_row(len(programs_in(one.program.source))) for one in rivals}
        probes, said = probe(self._workspace, proposed, counts)
        find_differences(self._workspace, old, proposed, probes, said, drift=True)
        return new | {
            one.class_id for one in rivals if one.report.difference and one.report.difference.own
        }

    def _was_asked(self, term: str, one: Rescored) -> bool:
        """Whether the class has an answer that the baseline lacks, or a case among its changes."""
        answers, rows = self._workspace.answers(term), self._workspace.ontology.rows
        difference, asked = one.report.difference, row_set([rows[k] for k in answers if k in rows])
        on_changes = difference and asked & (difference.gained | difference.lost)
        return bool(on_changes) or answers != self._answers.get(term, {})

    def _lost_cases(self, term: str) -> Iterator[str]:
        """A case may be overturned, by two reviewers or a signed correction, but not lost."""
        now, evidence = self._workspace.answers(term), self._workspace.evidence
        for key, given in self._answers.get(term, {}).items():
            member = ruling(given)
            if member is None or ruling(now.get(key, ())) == member:
                continue
            found = evidence.specimen(key)
            later = now.get(key) or (now.get(evidence.key(found.molecule), []) if found else given)
            dissent = [answer for answer in later if answer.member == (not member)]
            if ruling(later) != member and len(dissent) < 2 and not any(map(is_correction, later)):
                yield f"its settled case {key} has been removed or changed without a review"
