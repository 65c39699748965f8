"""Reading whole answers: by prompt and answers, through a model, and in `eval`."""

import re

import pytest
from click.testing import CliRunner
from scripted_api import ScriptedApi

import molkind
from molkind.cli import main
from molkind.ensemble.ranking.readings import Claims, Reading, read_readings
from molkind.eval.judged import precision

OWN = "CCCCC(O)CCOc1ccc(Br)cc1"
TEST_PART = "CCCCCCCO"


def spot_check(judged, *arguments, **options):
    command = ["synth", "spot-check", "--judged", str(judged), *arguments]
    return CliRunner().invoke(main, command, **options)


def test_a_reviewers_verdicts_are_kept_and_objections_are_shown(tmp_path):
    judged = tmp_path / "judged.json"
    prompt = spot_check(judged, "CCO", OWN).stdout
    assert set(read_readings(judged)) == {"CHEBI:16236", OWN}
    kind = molkind.classify("CCO").kind
    ethanol = re.search(rf"# (\w{{8}}) ethanol\nCCO\n.*?(\d+)\. {kind.name}", prompt)
    other = re.search(r"# (\w{8})\n", prompt)[1]

    lines = f"{ethanol[1]} {ethanol[2]}L\n{other} 99W\nffffffff 1L\n"
    first = spot_check(judged, "--answers", "-", "--reviewer", "model A", input=lines)
    assert first.exit_code == 1
    assert "'99w' is not a number" in first.stderr
    assert "ffffffff: no such question" in first.stderr
    assert "lead with in 100.0%" in first.stdout
    assert read_readings(judged)["CHEBI:16236"].judgements[kind.id] == "leading"

    second = spot_check(judged, "--answers", "-", "--reviewer", "B", input=f"{other} none 1W # no")
    assert second.exit_code == 0
    assert re.match(rf"{re.escape(OWN)}\twrong.*a class that it lacks\tno\n", second.stdout)
    assert "no open question" in spot_check(judged, "CCO").stderr


def test_the_test_part_is_not_read(tmp_path):
    spot_check(tmp_path / "judged.json", TEST_PART, "CCO", "not a molecule")
    assert list(read_readings(tmp_path / "judged.json")) == ["CHEBI:16236"]


def test_the_reviewer_sees_the_form_that_was_classified(tmp_path):
    zwitterion = molkind.classify("C[C@H]([NH3+])C(=O)N[C@@H](C)C(=O)[O-]")
    neutral = molkind.classify("C[C@H](N)C(=O)N[C@@H](C)C(=O)O")
    tautomer = molkind.classify("Oc1nc(O)c2[nH]c(O)nc2n1")
    forms = [one.smiles for one in (zwitterion, neutral, tautomer)]
    assert zwitterion.known
    assert {*spot_check(tmp_path / "judged.json", *forms).stdout.splitlines()} >= {*forms}


def test_a_monomer_is_read_though_only_its_polymer_has_an_entry(tmp_path):
    unit = molkind.classify("c1cccc(O)c1CC=C(C)C")
    assert unit.known.name == "2-polyprenylphenol"
    assert spot_check(tmp_path / "judged.json", unit.smiles).exit_code == 0
    assert list(read_readings(tmp_path / "judged.json")) == [unit.smiles]


def test_a_model_reads_answers_through_litellm(tmp_path):
    def script(call):
        return "\n".join(f"{one} 1L 2S" for one in re.findall(r"^# (\w{8})", call.user, re.M))

    judged = tmp_path / "judged.json"
    with ScriptedApi(script) as api:
        arguments = ("CCO", OWN, "--judged", judged, "--model", "reader", "--api-base", api.url)
        process = api.start("synth", "spot-check", *arguments)
        output, _ = process.communicate()
    assert process.returncode == 0
    assert "Judged answers: 2." in output
    assert {one.reviewer for one in read_readings(judged).values()} == {"reader"}


def test_precision_counts_only_the_claims_that_were_judged():
    said = {"a": "leading", "b": "right", "c": "strained", "d": "wrong"}
    reading = Reading(Claims([], []), "model", said)
    answers = [Claims(["a", "c"], ["a", "b", "c", "d"]), Claims(["b"], ["b", "new"])]
    found = precision((claims, reading) for claims in answers)
    assert found == pytest.approx((2, 1 / 2, 2 / 3, 4 / 5, 5 / 6))
