import json
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import sparse

from molkind.chem.parsing import parse
from molkind.cli import main
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.ensemble.ranking.readings import Claims, Reading, write_readings
from molkind.eval import measures
from molkind.models.incidence import incidence
from molkind.ontology.ontology import STARTER


def run(*options):
    arguments = ["eval", "--ontology", "starter", "--min-members", "10", *map(str, options)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "<b>few.txt").write_text("chebi:30879\tan alcohol\n")
    (folder / "lipids.tsv").write_text(
        "smiles\tcategory_name\tmain_class_name\n"
        "CCCCCCCCCCC(C)CCCCCCC(C)CCCC\tFatty Acyls\tHydrocarbons\n"
        "CCCCCCCCCC(F)CCCCCCCO\tFatty Acyls\tHydrocarbons\n"
        "CCO\tFatty Acyls\tHydrocarbons\n"
    )
    extras = "--class-set", folder / "<b>few.txt", "--outside", folder / "lipids.tsv"
    assert (
        run("--output", folder, "--record", "--scores", folder / "scores.json", *extras).exit_code
        == 0
    )
    return folder


@pytest.fixture(scope="module")
def report(folder):
    return json.loads((folder / "accuracy.json").read_text())


@pytest.mark.parametrize("method", ["default", "curated", "neural", "programs"])
def test_the_report_counts_what_the_classifier_answers(report, starter, method):
    rows = np.flatnonzero(starter.in_parts("validation"))
    results = Classifier(Options(method=method)).classify(
        [parse(starter.smiles[starter.structures[row]]) for row in rows]
    )
    for line in report["classes"]:
        given = {row for row, result in zip(rows, results, strict=True) if line["id"] in result}
        filed = set(starter.members(line["id"])) & set(rows)
        counts = line["methods"][method]
        assert (counts["tp"], counts["fp"], counts["fn"]) == (
            len(given & filed),
            len(given - filed),
            len(filed - given),
        )


def test_agreement_pools_the_classes_of_all_molecules():
    scores = measures.agreement([{"a", "b", "c"}, {"d"}], [("a", "x"), ("d", "y", "z")])
    assert (scores.precision, scores.recall) == (2 / 4, 2 / 5)


def test_class_sets_and_outside_sets(folder, report):
    assert {line["scored"] for line in report["scores"] if line["classes"] == "<b>few"} == {1}
    assert "<b>few" not in (folder / "accuracy.html").read_text()
    [outside] = report["outside"]
    assert outside["molecules"] == 2  # The ontology has ethanol.
    assert outside["methods"]["neural"]["classes"]["hydrocarbon"]["recall"] == 0.5


def test_the_gate_fails_on_a_drop(folder):
    gate = "--gate", "--scores", folder / "scores.json"
    assert run(*gate).exit_code == 0
    worse = run(*gate, "--threshold", "0.999")
    assert (worse.exit_code, "curated macro_f1 fell" in worse.stderr) == (1, True)


def test_the_gate_needs_scores_for_this_file(tmp_path):
    (tmp_path / "scores.json").write_text('{"format": 1}')
    result = run("--gate", "--scores", tmp_path / "scores.json")
    assert (result.exit_code, "--record" in result.stderr) == (2, True)


def test_terms_that_a_release_adds(tmp_path, starter):
    newer = [term for term in starter.structures if not starter.children(term)]
    skeletons = [starter.inchikeys[term][:14] for term in starter.structures]
    newer = [term for term in newer if skeletons.count(starter.inchikeys[term][:14]) == 1][:7]
    stanzas = STARTER.read_text().split("[Term]")
    (tmp_path / "old.obo").write_text(
        "[Term]".join(one for one in stanzas if not any(f"id: {term}\n" in one for term in newer))
    )
    run("--since", tmp_path / "old.obo", "--output", tmp_path)
    assert json.loads((tmp_path / "accuracy.json").read_text())["molecules"] == 7


def test_the_interval_is_that_of_a_proportion_and_widens_with_families():
    filed = sparse.csr_array(np.ones((400, 1), dtype=bool))
    given = sparse.csr_array(np.arange(400)[:, None] < 200)
    for family, half_width in (1, 0.049), (4, 0.098):
        draws = measures.resampling([str(number // family) for number in range(400)])
        recall = measures.with_interval(
            measures.averages(measures.resampled_counts(given, filed, draws))["micro_recall"]
        )
        assert recall["value"] == 0.5
        assert (recall["high"] - recall["low"]) / 2 == pytest.approx(half_width, rel=0.2)


def test_calibration_error():
    scores = sparse.csr_array(np.array([[0.75, 0.75, 0.25, 0.25, 0.001]]))
    filed = sparse.csr_array(np.array([[1, 1, 0, 1, 0]], dtype=bool))
    assert measures.calibration(scores, filed)["error"] == 0.25


def test_path_length_and_inconsistency(starter):
    ethanol, primary, alcohol = map(starter.resolve, ("ethanol", "primary alcohol", "alcohol"))
    assert [
        measures.path_length(ethanol, one, starter) for one in ([primary, alcohol], [alcohol], [])
    ] == [0, 1, None]
    first, second = next((a, b) for a in starter.names for b in starter.disjoint_from(a))
    whole = [{term, *starter.ancestors(term)} for term in (primary, first, second)]
    classes = [whole[0], {primary}, whole[1] | whole[2]]
    decider = SimpleNamespace(hierarchy=starter, columns=starter.names, consistency=starter.axioms)
    assert (
        measures.inconsistent(
            SimpleNamespace(decider=decider, given=lambda ids: incidence(classes, ids))
        )
        == 2
    )


def test_the_gate_fails_when_an_answer_holds_a_claim_that_was_judged_wrong(tmp_path):
    def judged_as(judgement):
        reading = Reading(Claims([], []), "model", {"CHEBI:15734": judgement})
        write_readings(tmp_path / "judged.json", {"CCO": reading})
        return "--judged", tmp_path / "judged.json", "--scores", tmp_path / "scores.json"

    assert "; 0.00% of direct classes are wrong" in run("--record", *judged_as("right")).stdout
    worse = run("--gate", *judged_as("wrong"))
    assert (worse.exit_code, "judged true_direct fell" in worse.stderr) == (1, True)


def test_damaged_caches_of_votes_are_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("MOLKIND_CACHE", str(tmp_path / "cache"))
    write_readings(tmp_path / "judged.json", {})
    before = run("--judged", tmp_path / "judged.json").stdout
    for folder in ("verdicts", "probabilities"):
        paths = [path for path in tmp_path.rglob(f"{folder}/*") if path.suffix != ".lock"]
        assert paths
        for path in paths:
            path.write_bytes(b"damaged")
    after = run("--judged", tmp_path / "judged.json")
    assert (after.exit_code, after.stdout) == (0, before)
