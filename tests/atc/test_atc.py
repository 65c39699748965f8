import json

import numpy as np
import pytest
from click.testing import CliRunner
from rewriting import rewritings

import molkind
from molkind.atc.drugs import read_drugs
from molkind.atc.evaluation import measures
from molkind.atc.parents import parent_of
from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.cli import main

BETA_BLOCKER = "CCC(C)NCC(O)COc1ccc(CCOCC)cc1"
PENICILLIN = "CC1(C)S[C@@H]2[C@H](NC(=O)Cc3ccc(F)cc3)C(=O)N2[C@H]1C(=O)O"


def run(*arguments):
    return CliRunner().invoke(main, ["atc", *map(str, arguments)], catch_exceptions=False)


def predict(*arguments):
    lines = run("predict", "--format", "jsonl", "--workers", 1, *arguments).stdout.splitlines()
    return list(map(json.loads, lines))


@pytest.fixture
def own_drugs(tmp_path):
    rows = ["Made-up drugs", "", "Name;SMILES;ATC codes"]
    for size in range(1, 13):
        rows.append(f"blocker {size};CC(C)NCC(O)COc1ccc({'C' * size})cc1;c07ab02")
        rows.append(f"sulfa {size};Nc1ccc(cc1)S(=O)(=O)N{'C' * size};J01EB04, S01")
    path = tmp_path / "drugs.csv"
    path.write_text("\r\n".join(rows), encoding="utf-8-sig")
    return path


def test_analogues_of_known_drugs_get_their_codes_with_evidence():
    blocker, penicillin = predict(BETA_BLOCKER, PENICILLIN)
    assert [one["level2"][0]["code"] for one in (blocker, penicillin)] == ["C07", "J01"]
    assert blocker["similar_drugs"][0]["name"].endswith("olol")
    assert not blocker["unlike_any_drug"]
    assert "beta-lactam" in {found["name"] for found in penicillin["classes"]}
    for answer in (blocker, penicillin):
        groups = {one["code"]: one["probability"] for one in answer["level1"]}
        assert list(groups.values()) == sorted(groups.values(), reverse=True)
        assert all(one["probability"] <= groups[one["code"][0]] for one in answer["level2"])


def test_a_salt_or_another_atom_order_gives_the_parents_answer():
    salts = [BETA_BLOCKER + ".Cl", BETA_BLOCKER.replace("N", "[NH2+]") + ".[Br-]"]
    answers = predict(BETA_BLOCKER, *salts, *rewritings(BETA_BLOCKER))
    assert all(answer["level2"] == answers[0]["level2"] for answer in answers)


def test_a_counter_ion_is_not_the_parent_even_if_larger():
    metformin = parent_of(parse("CN(C)C(=N)NC(N)=N.OC(=O)CC(O)(CC(O)=O)C(O)=O"))
    assert metformin.molecule.has("N=CNC=N")
    citrate = parent_of(parse("[Na+].[O-]C(=O)CC(O)(CC(O)=O)C(O)=O"))
    assert citrate.molecule.smiles == metformin.left_out[0] == "O=C(O)CC(O)(CC(=O)O)C(=O)O"


def test_the_judged_component_is_named_however_the_salt_is_drawn():
    acid, *salts = molkind.predict_atc(
        [PENICILLIN, PENICILLIN + "[Na]", PENICILLIN[:-1] + "[O-].[Na+]"]
    )
    for salt in salts:
        assert (salt.smiles, salt.left_out, salt.level2) == (acid.smiles, ["[Na+]"], acid.level2)
    assert f"judged: {acid.smiles}, without [Na+]" in run("predict", PENICILLIN + "[Na]").stdout
    assert molkind.predict_atc("propranolol", top=1).level2[0].code == "C07"


@pytest.mark.parametrize(
    ("smiles", "cause"),
    [
        ("N.N.[Pt+2].[O-]C(=O)C1(CCC1)C([O-])=O", "compound of Pt"),
        ("carboplatin", "compound of Pt"),
        (f"{BETA_BLOCKER}.{PENICILLIN}", "combination"),
        ("*C(=O)O", "unspecified group"),
    ],
)
def test_no_part_of_a_metal_drug_or_a_combination_is_dropped(smiles, cause):
    answer = molkind.predict_atc(smiles)
    assert (answer.status, answer.level1) == ("error", [])
    assert cause in answer.error


def test_a_strange_molecule_is_marked_and_a_bad_record_stops_nothing(tmp_path):
    (tmp_path / "in.smi").write_text("[SiH3][SiH2][SiH2][SiH3] odd\nC1CC bad\nCCO ethanol\n")
    answers = predict(tmp_path / "in.smi")
    assert [one["status"] for one in answers] == ["ok", "error", "ok"]
    assert answers[0]["unlike_any_drug"]
    assert run("predict", tmp_path / "in.smi", "-o", tmp_path / "out.csv").exit_code == 1
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 4


def test_a_user_can_train_and_evaluate(own_drugs, tmp_path):
    assert run("train", own_drugs, "-o", tmp_path / "own.npz").exit_code == 0
    (answer,) = predict(BETA_BLOCKER, "--model", tmp_path / "own.npz")
    assert [one["code"] for one in answer["level1"]][:1] == ["C"]
    assert {one["code"] for one in answer["level2"]} == {"C07", "J01", "S01"}
    table = run("eval", own_drugs, "--folds", 2, "--baseline", "--format", "jsonl").stdout
    rows = list(map(json.loads, table.splitlines()))
    assert [row["first_right"] for row in rows[:4]] == [1, 1, 1, 1]
    assert rows[4]["folds"] == "SMOTE before splitting"


def test_a_bad_code_or_model_is_named(own_drugs):
    assert "cannot read the ATC model" in run("predict", "CCO", "--model", own_drugs).stderr
    own_drugs.write_text(own_drugs.read_text("utf-8-sig").replace("S01", "S1"))
    with pytest.raises(MolkindError, match="row 5: 'S1' is not an ATC code"):
        read_drugs(own_drugs)


def test_chous_measures():
    chances = np.array([[0.9, 0.6, 0.0, 0.0], [0.3, 0.1, 0.0, 0.0]])
    labels = np.array([[1, 0, 0, 0], [1, 0, 1, 0]], dtype=bool)
    assert measures(chances, labels) == [1, 0.5, 0, 0.75, 0.75, 0.25, 0.4]
