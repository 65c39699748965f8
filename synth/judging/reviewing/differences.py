"""Finds the molecules on which a program's new text differs from the text that was reviewed."""

from collections import defaultdict

from molkind.programs.program import ProgramError
from molkind.synth.judging.candidate import Candidate
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.comparing import is_slight
from molkind.synth.judging.evidence import Specimen, sample
from molkind.synth.judging.jobs import Said, ask
from molkind.synth.judging.sweep_cache import RowSet, rows_of
from molkind.synth.workspace import Workspace

_SAMPLED = 60


def find_differences(
    workspace: Workspace,
    earlier: Catalogue,
    proposed: Catalogue,
    probes: dict[Candidate, list[Specimen]],
    said: dict[str, Said],
    *,
    drift: bool = False,
) -> None:
    """Fill in each one's own differences, on the corpus and on its probes, which it has judged.

    What its old genus now refuses is that genus's to answer for. Where the old text now agrees
    with the new, the toolkit has changed: that counts only if the change is more than slight,
    and never if any `drift` is allowed.
    """
    evidence = workspace.evidence
    genera = {one: _old_genus(proposed, one) for one in probes}
    known = workspace.sweeps.known(proposed, {term for one in probes for term in genera[one]})
    changed: dict[Candidate, dict[Specimen, bool]] = {}
    sizes = {}
    for one in probes:
        difference = one.report.difference
        assert difference is not None
        lost: RowSet = difference.lost
        for term in known.keys() & genera[one]:
            lost &= known[term]
        sizes[one] = (difference.gained | lost).bit_count()
        changed[one] = {
            evidence.at(row): member
            for rows, member in ((difference.gained, True), (lost, False))
            for row in sample(rows_of(rows), _SAMPLED)
        }
    wanted = {one.class_id: [*changed[one], *probes[one]] for one in probes if one.before_source}
    old = ask(workspace.sandbox, earlier, wanted)
    differing: dict[Candidate, list[Specimen]] = {}
    for one in probes:
        was, now = old.get(one.class_id), said.get(one.class_id, Said())
        differing[one] = list(changed[one])
        if was and not was.errors:
            own = [each for each, member in changed[one].items() if was(each).member != member]
            inherited = sizes[one] * (1 - len(own) / max(len(changed[one]), 1))
            if drift or is_slight(round(inherited), one.report.matches.bit_count()):
                differing[one] = own
            changed[one] |= {
                each: now(each).member
                for each in probes[one]
                if was(each).member != now(each).member
            }
            differing[one] += [each for each in changed[one] if not each.term]
    refusals: dict[str, list[Specimen]] = defaultdict(list)
    for one, specimens in differing.items():
        for term in genera[one]:
            refusals[term] += [each for each in specimens if not changed[one][each]]
    within = ask(workspace.sandbox, proposed, refusals)
    for one, specimens in differing.items():
        difference = one.report.difference
        assert difference is not None
        difference.own = [
            each
            for each in specimens
            if changed[one][each] or all(within[t](each) or within[t].errors for t in genera[one])
        ]
        difference.probes = [each for each in difference.own if not each.term]
        difference.examples += [
            each.example("now yes" if changed[one][each] else "now no")
            for each in difference.probes[:2]
        ]


def _old_genus(catalogue: Catalogue, candidate: Candidate) -> list[str]:
    """The classes that the old program lay within, as far as they still have programs."""
    assert candidate.before
    try:
        terms = list(map(catalogue.dependencies.resolve, candidate.before.declaration.within))
    except ProgramError:
        return []
    return list(filter(catalogue.can_run, terms))
