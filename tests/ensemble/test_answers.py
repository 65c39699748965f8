"""The shipped programs and models, joined."""

import random
import shutil
from operator import attrgetter

import numpy as np
import pytest

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.ensemble.calibration import fit_combiners
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.deciding import Case, Decider
from molkind.ensemble.levels.placing import Placement
from molkind.ensemble.options import Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.reasons import RULE_NOT_ASKED
from molkind.ensemble.votes import ProgramVotes
from molkind.models.bundle import SHIPPED

TROPANE = "CN1C2CCC1CC(OC(=O)C(CO)c1ccccc1)C2"
STRUCTURES = [
    TROPANE,
    "CCO",
    "CCCCCCCCCC(=O)[O-].[K+]",
    "*C(=O)O",
    "*",
    "OC[C@H]1OC(O)[C@H](O)[C@@H](O)[C@@H]1O",
]


def case(said):
    return Case(parse(TROPANE), said, Placement(("", "", ""), {}, False))


def classify(smiles, **options):
    return Classifier(Options(**options)).classify([parse(smiles)])[0]


@pytest.mark.parametrize("method", ["default", "curated", "neural"])
def test_an_answer_does_not_depend_on_the_batch(method):
    classifier = Classifier(Options(method=method))
    together = classifier.classify([parse(smiles) for smiles in STRUCTURES])
    assert together == [classifier.classify([parse(smiles)])[0] for smiles in STRUCTURES]
    assert "alkaloid" in together[0]
    assert "alkaloid" not in together[1]
    assert together[0].versions.keys() >= {"models", "ontology"}


@pytest.mark.parametrize("method", ["default", "curated", "neural"])
def test_any_votes_give_a_consistent_answer(method):
    decider = Decider(Options(method=method), Programs())
    generator = np.random.default_rng(0)
    programs = sorted(decider.records)
    drawn = [random.Random(seed).sample(programs, min(seed, len(programs))) for seed in range(20)]
    closed = [set(one).union(*map(decider.hierarchy.ancestors, one)) for one in drawn]
    said = [ProgramVotes(one & decider.records.keys(), ()) for one in closed]
    tables = {
        one.name: generator.random((20, len(one.class_ids))) ** 0.3
        for one in decider.models.predictors
    }
    scores = decider.scores(said, tables)
    decisions = decider.decide(list(map(case, said)), scores)
    assert sum(len(basis) for basis, _ in decisions) > 100
    for one, (basis, _), row in zip(said, decisions, scores, strict=True):
        chances = decider.probabilities(basis, row)
        by_rule = set(one.yes).union(*map(decider.hierarchy.ancestors, one.yes))
        assert decider.decided & basis.keys() <= by_rule
        for term in basis:
            above = decider.hierarchy.ancestors(term) & decider.covered
            assert above <= basis.keys()
            assert decider.consistency.disjoint.get(term, set()).isdisjoint(basis)
            assert method != "default" or decider.hierarchy.disjoint_from(term).isdisjoint(basis)
            assert all(chances.get(other, 1) >= chances.get(term, 0) for other in above)


def test_curated_keeps_a_class_that_chebi_files_under_disjoint_ones():
    lecithin = "CCCCCCCCCCCCCCCC(=O)OC[C@H](COP(=O)([O-])OCC[N+](C)(C)C)OC(=O)CCCCCCCCCCCC"
    assert "phosphatidylcholine" in classify(lecithin, method="curated")
    assert "ion" not in classify(lecithin)


@pytest.mark.parametrize(
    ("own", "above", "held"), [(0.5, 0, False), (0.5, 0.9, True), (1, 0.3, True)]
)
def test_curated_drops_a_weak_claim_below_unlikely_classes(own, above, held):
    decider = Decider(Options(method="curated"), Programs())
    steroid = decider.hierarchy.resolve("steroid")
    scores = np.zeros((1, len(decider.columns)))
    scores[0, [decider.columns[term] for term in decider.consistency.above(steroid)]] = above
    scores[0, decider.columns[steroid]] = own
    said = ProgramVotes({steroid, *decider.consistency.above(steroid)} & decider.records.keys(), ())
    [decision] = decider.decide([case(said)], scores)
    assert (steroid in decision.basis) == held


@pytest.mark.parametrize(
    ("secondary", "primary", "matched", "direct"),
    [
        (0.28, 0.1, ["secondary alcohol", "primary alcohol"], "secondary alcohol"),
        (0.1, 0.1, ["secondary alcohol", "primary alcohol"], "alcohol"),
        (0.28, 0.1, ["primary alcohol"], "alcohol"),
    ],
)
def test_curated_narrows_a_direct_class_to_a_fairly_likely_one_that_matches(
    secondary, primary, matched, direct
):
    decider = Decider(Options(method="curated"), Programs())
    resolve, columns = decider.hierarchy.resolve, decider.columns
    sure = {resolve("alcohol"), *decider.consistency.above(resolve("alcohol"))}
    scores = np.zeros((1, len(columns)))
    scores[0, [columns[term] for term in sure]] = 0.99
    scores[0, columns[resolve("secondary alcohol")]] = secondary
    scores[0, columns[resolve("primary alcohol")]] = primary
    said = ProgramVotes(sure.union(map(resolve, matched)) & decider.records.keys(), ())
    [decision] = decider.decide([case(said)], scores)
    assert decider.consistency.most_specific(decision.basis) == {resolve(direct)}


def test_each_method_asks_its_own_networks():
    def voters(**options):
        return set(Classifier(Options(**options)).explain(parse(TROPANE), "alkaloid").votes)

    assert voters() == {"programs", "guided"}
    assert voters(method="neural") == {"fingerprint", "graph"}
    everyone = {"programs", "fingerprint", "graph", "guided"}
    assert voters(method="curated") == voters(combiner="vote") == everyone


def test_a_folder_with_no_guided_network_serves_every_method(tmp_path, starter):
    folder = shutil.copytree(SHIPPED, tmp_path / "mine", ignore=shutil.ignore_patterns("guided"))
    fit_combiners(starter, folder, None)
    for method in "default", "curated", "neural":
        result = classify(TROPANE, models=folder, method=method)
        assert "alkaloid" in result
        assert "graph" in result.versions["models"]


def test_restricting_the_classes_changes_no_verdict():
    facts = attrgetter("basis", "reason", "probability")
    whole = {found.id: found for found in classify(TROPANE).classes}
    for term in [*list(whole)[::8], "CHEBI:35341"]:
        found = {one.id: facts(one) for one in classify(TROPANE, classes=(term,)).classes}
        assert found == ({term: facts(whole[term])} if term in whole else {})


def test_the_threshold_trades_precision_for_recall():
    strict, usual, loose = (
        {one.id for one in classify(TROPANE, method="curated", threshold=level).classes}
        for level in (0.99, None, 0.02)
    )
    assert strict < usual < loose


def test_networks_alone_say_that_the_rule_was_not_asked_and_show_atoms_on_request():
    plain, shown = (
        classify(TROPANE, method="neural", model_atoms=wanted).direct[0] for wanted in (False, True)
    )
    assert (plain.reason, plain.basis, plain.atoms) == (RULE_NOT_ASKED, "ensemble", ())
    assert shown.atoms


def test_a_strange_molecule_is_marked():
    assert classify("F[Si]1(Br)[Te]B(I)[Ge](Cl)=P1").unfamiliar
    assert not any(classify(smiles).unfamiliar for smiles in ("CCO", "CO", "CC(C)O"))


def test_explanations_give_each_vote():
    classifier = Classifier(Options(method="neural"))
    yes, no = (classifier.explain(parse(TROPANE), name) for name in ("alkaloid", "steroid"))
    assert (yes.member, no.member) == (True, False)
    assert yes.probability > 0.5 > no.probability
    assert min(yes.votes.values()) > 0.5 > max(no.votes.values())
    assert no.reason == "is not predicted by the models"


def test_an_outside_table_joins_in_and_weights_count(tmp_path):
    (tmp_path / "peer.csv").write_text("smiles,CHEBI:22315\nCCO,1\n")
    options = {"method": "neural", "predictors": tmp_path / "peer.csv"}
    assert classify(TROPANE, **options).classes == classify(TROPANE, method="neural").classes
    assert "alkaloid" in classify("CCO", combiner="vote", weights={"peer": 9}, **options)
    assert "alkaloid" not in classify("CCO", combiner="vote", weights={"peer": 0.5}, **options)
    with_peer, without = (
        Classifier(Options(**one)).explain(parse("CCO"), "alkaloid")
        for one in (options, {"method": "neural"})
    )
    assert with_peer.probability > without.probability


def test_a_failed_predictor_abstains_on_that_molecule_alone(tmp_path, monkeypatch):
    (tmp_path / "fragile_plug_in.py").write_text(
        "class Fragile:\n"
        "    name, version, class_ids = 'fragile', '1', ['CHEBI:22315']\n"
        "    def predict(self, molecules):\n"
        "        return [[0.5 / ('N' not in one.smiles)] for one in molecules]\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    classifier = Classifier(Options(method="neural", predictors=("fragile_plug_in:Fragile",)))
    failed, fine = classifier.classify([parse(TROPANE), parse("CCO")])
    assert failed.classes == classify(TROPANE, method="neural").classes
    assert "fragile failed" in failed.warnings[0]
    assert fine.warnings == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"threshold": 50}, "between 0 and 1"),
        ({"weights": {"programs": 2}}, "for the combiner"),
        ({"combiner": "vote", "weights": {"electra": 2}}, "none of the voters"),
        ({"models": "nowhere"}, "holds no models"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(MolkindError, match=message):
        classify("C", **options)
