"""Every shipped program agrees with its reviewers."""

from pathlib import Path

import pytest

from molkind.chem.parsing import StructureError, parse
from molkind.ontology.corpus import Corpus
from molkind.programs.cases import CASES, is_term_id, read_cases
from molkind.programs.registry import SHIPPED, Registry
from molkind.programs.runner import Runner

FAMILIES = sorted(path.stem for path in (SHIPPED / CASES).glob("*.json"))


@pytest.fixture(scope="module")
def shipped():
    return Registry(), read_cases(SHIPPED)


def wrong_cases(shipped, family, molecule_of):
    registry, cases = shipped
    classes = {
        term: cases.get(term, {})
        for term, record in registry.records.items()
        if record.declaration.exact and Path(record.path).parent.name == family
    }
    molecules = {key: molecule_of(key) for known in classes.values() for key in known}
    molecules = {key: molecule for key, molecule in molecules.items() if molecule}
    runner = Runner(registry.declarations, registry.source, targets=classes)
    outcomes = dict(zip(molecules, runner.members_of_each([*molecules.values()]), strict=True))
    assert outcomes
    return [
        (registry.declarations[term].name, key, member)
        for term, known in classes.items()
        for key, member in known.items()
        if key in outcomes and (term in outcomes[key].verdicts) != member
    ]


@pytest.mark.parametrize("family", FAMILIES)
def test_the_cases_that_are_drawn(shipped, family):
    def drawn(key):
        try:
            return None if is_term_id(key) else parse(key)
        except StructureError:
            return None

    assert wrong_cases(shipped, family, drawn) == []


@pytest.mark.parametrize("family", FAMILIES)
def test_the_cases_that_are_entries_of_chebi(shipped, snapshot, family):
    corpus = Corpus(snapshot)
    usable = snapshot.in_parts("train", "validation") & corpus.valid

    def entry(key):
        row = snapshot.rows.get(key)
        return corpus.molecule(row) if row is not None and usable[row] else None

    assert wrong_cases(shipped, family, entry) == []
