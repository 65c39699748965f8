"""What can be held against a program before it is run."""

from collections import defaultdict
from collections.abc import Iterator

from molkind.programs.allowlist import violations
from molkind.programs.program import ProgramError
from molkind.synth.judging.candidate import Candidate, passing
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.memorising import memorised
from molkind.synth.workspace import Workspace


def admit(workspace: Workspace, catalogue: Catalogue, candidates: list[Candidate]) -> Catalogue:
    """Note each candidate's problems. Gives the catalogue with those that may be run."""
    for rows in by_file(candidates):
        named = {one.class_id: one for one in rows}
        faults = violations(rows[0].program.source)
        for one in rows:
            one.report.problems += faults
            if (name := workspace.ontology.names[one.class_id]) != one.declared.name:
                one.report.problems.append(f"the name of {one.class_id} is {name!r}")
        for term, problem in memorised([one.program for one in rows], workspace.evidence):
            named[term].report.problems.append(problem)
    while True:
        admitted = passing(candidates)
        proposed = catalogue.including(*(one.program for one in admitted))
        holders = defaultdict(list)
        for term, declared in proposed.declarations.items():
            holders[declared.name].append(term)
        for one in admitted:
            others = [term for term in holders[one.declared.name] if term != one.class_id]
            one.report.problems += [
                f"the name {one.declared.name!r} is taken by {term}" for term in others
            ]
            one.report.problems += _dependency_problems(proposed, one)
        if admitted == passing(candidates):
            return proposed


def by_file(candidates: list[Candidate]) -> list[list[Candidate]]:
    """The candidates, with the rows of each series together."""
    files = defaultdict(list)
    for one in candidates:
        files[one.program.source].append(one)
    return list(files.values())


def _dependency_problems(catalogue: Catalogue, candidate: Candidate) -> Iterator[str]:
    try:
        needed = [one.declaration for one in catalogue.needed_for([candidate.class_id]).values()]
    except ProgramError as error:
        yield str(error)
        return
    for declared in needed:
        if candidate.declared.exact and not declared.exact:
            yield f"an exact program cannot build on the indicative {declared.name}"
