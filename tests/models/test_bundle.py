import shutil
import subprocess
import sys

import numpy as np
import pytest
from rewriting import rewritings

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.models.bundle import SHIPPED, Bundle
from molkind.models.novelty import UNFAMILIAR
from molkind.models.predictor import Predictor

SULFONAMIDE = "CCCCCCc1ccc(cc1)S(=O)(=O)NCC"
STRUCTURES = [
    SULFONAMIDE,
    "O",
    "[Na+].[Cl-]",
    "*CO",
    "CC/C=C\\CCC(=O)O",
    "C[C@H](N)C(=O)O",
    "C" * 300,
]


@pytest.fixture(scope="module")
def bundle():
    return Bundle()


@pytest.mark.parametrize(
    ("smiles", "member_of", "not_of"),
    [
        (SULFONAMIDE, "sulfonamide", "steroid"),
        ("CCCCCCCCCCCCC(C)CC(=O)O", "fatty acid", "fatty acid anion"),
        ("CCCCCCCCCCCCC(C)CC(=O)[O-]", "fatty acid anion", "fatty acid"),
        ("COc1ccc(cc1F)-c1cc(=O)c2c(O)cc(O)cc2o1", "flavones", "isoflavones"),
    ],
)
def test_shipped_networks_know_plain_classes(bundle, smiles, member_of, not_of):
    yes, no = map(bundle.hierarchy.resolve, (member_of, not_of))
    for predictor in bundle.predictors:
        chances = dict(zip(predictor.class_ids, predictor.predict([parse(smiles)])[0], strict=True))
        assert chances[yes] > 0.5 > chances[no]


def test_answers_depend_on_neither_batch_nor_spelling(bundle):
    for predictor in bundle.predictors:
        assert isinstance(predictor, Predictor)
        together = predictor.predict([parse(smiles) for smiles in STRUCTURES])
        assert together.dtype == np.float32
        assert predictor.predict([]).shape == (0, len(bundle.class_ids))
        for smiles, expected in zip(STRUCTURES, together, strict=True):
            for text in rewritings(smiles):
                assert np.array_equal(predictor.predict([parse(text)])[0], expected)


def test_novelty(bundle):
    familiar, strange = bundle.novelty([parse("CCCCCCCCO"), parse("F[Si]1(Br)[Te]B(I)[Ge](Cl)=P1")])
    assert familiar == 0
    assert strange > UNFAMILIAR


def test_the_group_drives_its_class(bundle):
    molecule = parse(SULFONAMIDE)
    [atoms] = bundle.driving_atoms(molecule, [bundle.hierarchy.resolve("sulfonamide")])
    assert molecule.find("S") <= set(atoms) <= molecule.find("cS(=O)(=O)NC")


def test_shipped_models_are_small_and_need_no_torch():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.*")) < 25_000_000
    script = (
        "import sys; from molkind.models.bundle import Bundle; from molkind.chem.parsing import parse;"
        "[one.predict([parse('CCO')]) for one in Bundle().predictors];"
        "print({'torch', 'sklearn', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize(
    "name",
    [
        "bundle.json",
        "fingerprint/model.json",
        "fingerprint/head.onnx",
        "fingerprint/vocabulary.npy",
    ],
)
def test_a_damaged_file_is_named(tmp_path, name):
    folder = shutil.copytree(SHIPPED, tmp_path / "models")
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(MolkindError, match=name.split("/")[-1]):
        Bundle(folder).predictors[0].predict([parse("CCO")])
