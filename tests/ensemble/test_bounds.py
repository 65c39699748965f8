"""Models may not overrule structure."""

import csv

import numpy as np
import pytest

import molkind
from molkind.chem.parsing import parse
from molkind.ensemble.bounds import stated_bounds
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.ontology.corpus import Corpus

GLUCOSE = "OC[C@H]1O[C@@H](O)[C@H](O)[C@@H](O)[C@@H]1O"
TRITERPENOID = "CC1(C)CCC2(C)CCC3(C)C(=CCC4C5(C)CCC(O)C(C)(C)C5CCC43C)C2C1"
ABSURD = [
    (GLUCOSE, "macromolecule"),
    (GLUCOSE, "homopolysaccharide"),
    (GLUCOSE, "glycan"),
    (TRITERPENOID, "sesquiterpenoid"),
    ("CC(C)Cc1ccc(cc1)C(C)C(=O)O", "lipid"),
    ("CC(=CC(=O)O)C(=O)O", "organic group"),
    ("CCCCCC", "steroid"),
    ("CN(C)CCC=C1c2ccccc2COc2ccccc21", "dibenzooxazepine"),
    ("CCC(C)O", "racemate"),
    ("O=C1CCCC(O)CC(OS(=O)(=O)O)CCN1", "keratan 6'-sulfate"),
    ("CC1CCCCC=CC(OC2OC(C)C(O)C(N)C2O)CC(O)CC(=O)O1", "aminoglycoside antibiotic"),
    ("CC(=O)CCC(=O)[O-]", "6-oxo monocarboxylic acid anion"),
    ("CC(C)=CCCC(C)=CC=O", "apo carotenoid"),
    ("NC(=O)CN1CCCC1=O", "pyrrolidinecarboxamide"),
    ("C=C1CCC2C(=C)C(=O)OC2C2C(=C)CCC12", "naphthofuran"),
    ("c1ccc2c(c1)ccc1ccccc12", "anthracenes"),
]


@pytest.fixture(scope="module", params=["default", "curated"])
def outvoted(request, tmp_path_factory):
    """A classifier in which an outside model, sure of every absurd class, outweighs all others."""
    table = tmp_path_factory.mktemp("peer") / "peer.csv"
    ids = [Classifier().resolve(name) for name in dict.fromkeys(name for _, name in ABSURD)]
    rows = [f"{smiles}{',1' * len(ids)}" for smiles in dict(ABSURD)]
    table.write_text("\n".join([",".join(["smiles", *ids]), *rows]))
    options = {"predictors": table, "combiner": "vote", "weights": {"peer": 1000}}
    return Classifier(Options(method=request.param, **options))


@pytest.mark.parametrize(("smiles", "name"), ABSURD)
def test_a_sure_model_gives_no_class_that_structure_rules_out(outvoted, smiles, name):
    explanation = outvoted.explain(parse(smiles), name)
    assert explanation.votes["peer"] == 1
    assert not explanation.member


def test_why_not_names_the_bound(outvoted):
    reason = outvoted.explain(parse("CCC(C)O"), "racemate").reason
    assert reason.endswith("has: two components or more")


def test_a_core_is_counted_without_what_hangs_on_it_by_oxygen():
    bound = stated_bounds()["CHEBI:26658"]
    assert bound.lacking(parse("CC(C)=CCCC(C)=CCCC(C)=CCOC(=O)c1ccccc1")) is None
    assert bound.lacking(parse(TRITERPENOID)) == "a carbon skeleton of 14 to 16 atoms"


def test_the_stated_bounds_hold_for_most_curated_members(snapshot):
    # Members of these are drawn as something else: a monomer, a whole molecule or one enantiomer.
    drawn_otherwise = {"macromolecule", "polymer", "group", "mixture", "racemate"}
    drawn_otherwise |= {
        "chemical substance",
        "polysaccharide derivative",
        "partially-defined glycan",
    }
    corpus, broken = Corpus(snapshot), {}
    usable = snapshot.three_star & snapshot.in_parts("train") & corpus.valid
    for term, bound in stated_bounds().items():
        rows = np.random.default_rng(0).permutation(snapshot.sound_members(term))
        kept = [bound.lacking(corpus.molecule(row)) is None for row in rows[usable[rows]][:100]]
        if len(kept) >= 10 and np.mean(kept) < 0.75 and snapshot.names[term] not in drawn_otherwise:
            broken[snapshot.names[term]] = np.mean(kept)
    assert broken == {}


def test_curated_gives_none_of_the_classes_that_the_reported_cases_rule_out(shared_data):
    with (shared_data / "cases.tsv").open(encoding="utf-8", newline="") as table:
        cases = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    results = molkind.classify([case["input"] for case in cases], method="curated")
    wrong = [
        (case["why"], one.name)
        for case, result in zip(cases, results, strict=True)
        for one in result.classes
        if one.id in case["must_not"].split("|")
    ]
    assert wrong == []
