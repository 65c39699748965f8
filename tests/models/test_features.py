import numpy as np
import pytest
from rewriting import shuffled

from molkind.chem.graphs import Edges
from molkind.chem.parsing import parse
from molkind.models.features import features_of, featurise

STRUCTURES = [
    "C",
    "[Na+].[Cl-]",
    "*CC(=O)O",
    "[2H]C([2H])([2H])[13CH2]O",
    "C[CH2]",
    "FS(F)(F)(F)(F)F",
    "C[S@](=O)CC",
    "N[C@@H](CS)C(=O)[O-]",
    "CC/C=C\\C/C=C/CC(C)=O",
    "OC[C@H]1O[C@@H](O)[C@H](O)[C@@H](O)[C@@H]1O",
    "O[C@H]1CC[C@@H](C)CC1",
    "C12C3C4C1C1C2C3C41",
    "C[C@]12CC[C@H]3[C@@H](CC=C4C[C@@H](O)CC[C@]34C)[C@@H]1CCC2=O",
    "Cn1cnc2c1c(=O)[nH]c(=O)n2C",
]


def rows(molecule):
    """Each row's tokens with those of its neighbours, in no particular order."""
    features = featurise([molecule])[0]
    own = [row.tobytes() for row in features.tokens]
    around = zip(features.neighbours, features.bonded, strict=True)
    return sorted(
        (one, sorted(own[other] for other in slots[used]))
        for one, (slots, used) in zip(own, around, strict=True)
    )


@pytest.mark.parametrize("smiles", STRUCTURES)
def test_atom_order_does_not_matter(smiles):
    # The third rewriting has explicit hydrogens, which `parse` would take out.
    for seed in range(3):
        for molecule in shuffled(smiles, count=2, seed=seed):
            assert rows(molecule) == rows(parse(smiles))


def test_the_batch_does_not_matter():
    together = features_of([parse(smiles) for smiles in STRUCTURES])
    for smiles, features in zip(STRUCTURES, together, strict=True):
        for name, alone in vars(featurise([parse(smiles)])[0]).items():
            assert np.array_equal(getattr(features, name), alone), smiles


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("C[C@H](N)C(=O)O", "C[C@@H](N)C(=O)O"),
        ("C/C=C/C", "C/C=C\\C"),
        ("CC(=O)O", "CC(=O)[O-]"),
        ("CO", "[13CH3]O"),
        ("C1CCC2CCCCC2C1", "C1CCC(C1)C1CCCC1"),
        ("CCCCCCC(O)CCCCCCCCC(=O)O", "CCCCCCCC(O)CCCCCCCC(=O)O"),
    ],
)
def test_what_chebi_tells_apart_has_other_tokens(first, second):
    counts = [sorted(featurise([parse(one)])[0].tokens.ravel()) for one in (first, second)]
    assert counts[0] != counts[1]


def test_components_and_distances_of_a_shuffled_chain():
    chain = np.random.default_rng(0).permutation(200)
    ends = np.delete(chain[:-1], 149), np.delete(chain[1:], 149)
    edges = Edges(np.concatenate(ends), np.concatenate(ends[::-1]), 200)
    assert (
        edges.components()[chain].tolist() == [chain[:150].min()] * 150 + [chain[150:].min()] * 50
    )
    assert edges.distances(np.arange(200) == chain[0], 4)[chain[:6]].tolist() == [0, 1, 2, 3, 4, 4]
