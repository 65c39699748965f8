import json
import re
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from rdkit import Chem
from sklearn.base import clone
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

import molkind
from molkind.cli import main


def test_every_kind_of_argument_gives_the_same_result(tmp_path):
    result = molkind.classify("OCC")
    assert "primary alcohol" in result
    (tmp_path / "a.csv").write_text("smiles\nOCC\n")
    for many in (["OCC"], iter(["OCC"]), np.array(["OCC"]), pd.Series(["OCC"]), tmp_path / "a.csv"):
        assert list(molkind.classify(many)) == [result]
    printed = CliRunner().invoke(main, ["classify", "OCC", "--format", "jsonl"]).stdout
    assert json.loads(printed) == json.loads(json.dumps(asdict(result)))


def test_a_mol_keeps_its_name_and_its_own_atom_numbers():
    result = molkind.classify(Chem.MolFromSmiles("OCC spirit"))
    (alcohol,) = (found for found in result.classes if found.name == "primary alcohol")
    assert (result.id, result.input, result.smiles) == ("spirit", "OCC", "CCO")
    assert sorted(alcohol.input_atoms) == sorted(2 - atom for atom in alcohol.atoms)


def test_bad_and_missing_molecules_keep_their_places():
    impossible = Chem.MolFromSmiles("C(C)(C)(C)(C)C", sanitize=False)
    given = pd.Series(
        ["C", None, np.nan, pd.NA, "", Chem.Mol(), "C(", 7, impossible, "C\ud800"],
        index=list("abcdefghij"),
        dtype=object,
    )
    results = molkind.classify(given)
    assert list(results.index) == list(given.index)
    assert [result.status for result in results] == ["ok", *["empty"] * 5, *["error"] * 4]


def test_changing_a_result_changes_no_later_one():
    molkind.classify("CCO").classes[0].name = "changed"
    assert "changed" not in [one.name for one in molkind.classify("CCO").classes]


def test_explain_and_classes():
    assert molkind.explain("CCO", "primary alcohol").member
    assert not molkind.explain(Chem.MolFromSmiles("CC(C)O"), "CHEBI:15734").member
    assert "primary alcohol" in {one.name for one in molkind.classes()}
    with pytest.raises(molkind.MolkindError, match="invalid SMILES"):
        molkind.explain("C(", "primary alcohol")


def test_a_frame_gets_columns_and_keeps_its_own():
    frame = pd.DataFrame({"SMILES": ["CCO", None, "C("], "mass": [46, 0, 1]}, index=[5, 5, 2])
    classified = molkind.classify_frame(frame, classes="primary alcohol")
    assert classified[list(frame)].equals(frame)
    assert list(classified["classes"]) == [["primary alcohol"], [], []]
    assert list(classified["status"]) == ["ok", "empty", "error"]
    assert classified["molkind_smiles"].iloc[0] == "CCO"
    with pytest.raises(molkind.MolkindError, match="'SMILES', 'mass'"):
        molkind.classify_frame(frame, "structure")
    with pytest.raises(molkind.MolkindError, match="classify_frame"):
        molkind.classify(frame)


def test_class_features_in_a_pipeline():
    features = molkind.ClassFeatures(["sulfonamide", "CHEBI:15734"])
    table = (
        clone(features)
        .set_output(transform="pandas")
        .fit_transform(pd.Series(["CCO", "CS(N)(=O)=O"], index=[3, 4]))
    )
    assert table.to_dict("index") == {
        3: {"sulfonamide": 0, "primary alcohol": 1},
        4: {"sulfonamide": 1, "primary alcohol": 0},
    }
    model = make_pipeline(features, DecisionTreeClassifier()).fit(
        ["CCO", "CCC"], ["alcohol", "other"]
    )
    assert list(model.predict([Chem.MolFromSmiles("CCCCO"), Chem.MolFromSmiles("C")])) == [
        "alcohol",
        "other",
    ]
    with pytest.raises(molkind.MolkindError, match="row 1: invalid SMILES"):
        features.transform(["C", "C("])
    assert np.isnan(features.set_params(errors="nan").transform([["C"], ["C("]])).tolist() == [
        [False] * 2,
        [True] * 2,
    ]


def test_a_script_needs_no_main_guard_and_may_fork(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import os, sys, molkind\n"
        "assert [name for name in sys.modules if name.startswith('molkind.')] == []\n"
        "print(molkind.classify(['CCO'], workers=2)[0].smiles, flush=True)\n"
        "if hasattr(os, 'fork'):\n"
        "    if os.fork() == 0:\n"
        "        sys.exit(molkind.classify('N', workers=2).smiles != 'N')\n"
        "    assert os.wait()[1] == 0\n"
        "print(molkind.classify('NCC', workers=2).smiles)\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stdout.split()) == (0, ["CCO", "CCN"]), run.stderr


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec("\n".join(examples), namespace := {})
    assert list(namespace["model"].predict(["CCCCO"])) == [1]
