import shutil
import subprocess
import sys

import numpy as np
import pytest
from rewriting import rewritings

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.ensemble.programs import Programs
from molkind.models.bundle import SHIPPED, Bundle, open_model, predict
from molkind.models.novelty import UNFAMILIAR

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


@pytest.fixture(scope="module")
def asked():
    """A model's probabilities for some SMILES, given the shipped programs' verdicts."""
    programs = Programs()

    def ask(model, structures):
        molecules = list(map(parse, structures))
        outcomes = programs.members(molecules, frozenset(programs.records))
        return predict(model, molecules, [one.verdicts for one in outcomes])

    return ask


@pytest.mark.parametrize(
    ("smiles", "member_of", "not_of"),
    [
        (SULFONAMIDE, "sulfonamide", "steroid"),
        ("CCCCCCCCCCCCC(C)CC(=O)O", "fatty acid", "fatty acid anion"),
        ("CCCCCCCCCCCCC(C)CC(=O)[O-]", "fatty acid anion", "fatty acid"),
        ("COc1ccc(cc1F)-c1cc(=O)c2c(O)cc(O)cc2o1", "flavones", "isoflavones"),
    ],
)
def test_shipped_networks_know_plain_classes(bundle, asked, smiles, member_of, not_of):
    yes, no = map(bundle.hierarchy.resolve, (member_of, not_of))
    for predictor in bundle.predictors:
        chances = dict(zip(predictor.class_ids, asked(predictor, [smiles])[0], strict=True))
        assert chances[yes] > 0.5 > chances[no]


def test_answers_depend_on_neither_batch_nor_spelling(bundle, asked):
    for predictor in bundle.predictors:
        together = asked(predictor, STRUCTURES)
        assert together.dtype == np.float32
        assert asked(predictor, []).shape == (0, len(predictor.class_ids))
        for smiles, expected in zip(STRUCTURES, together, strict=True):
            for text in rewritings(smiles):
                assert np.array_equal(asked(predictor, [text])[0], expected)


def test_the_guided_network_heeds_the_programs_that_it_knows_and_no_others(bundle):
    network, sulfonamide = open_model(SHIPPED / "guided"), bundle.hierarchy.resolve("sulfonamide")
    matches = [[], [sulfonamide], [sulfonamide, "MINE:1"]]
    no, yes, with_new = network.predict([parse(SULFONAMIDE)] * 3, matches)
    column = network.class_ids.index(sulfonamide)
    assert yes[column] > no[column]
    assert np.array_equal(yes, with_new)


def test_novelty(bundle):
    familiar, strange = bundle.novelty([parse("CCCCCCCCO"), parse("F[Si]1(Br)[Te]B(I)[Ge](Cl)=P1")])
    assert familiar == 0
    assert strange > UNFAMILIAR


def test_the_group_drives_its_class(bundle):
    molecule = parse(SULFONAMIDE)
    [atoms] = bundle.driving_atoms(molecule, [bundle.hierarchy.resolve("sulfonamide")])
    assert molecule.find("S") <= set(atoms) <= molecule.find("cS(=O)(=O)NC")


def test_shipped_models_are_small_and_need_no_torch():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.*")) < 33_000_000
    script = (
        "import sys; from molkind.models.bundle import Bundle, predict; from molkind.chem.parsing import parse;"
        "[predict(one, [parse('CCO')], [()]) for one in Bundle().predictors];"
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
