from rewriting import shuffled

from molkind.chem.composition.salts import anion_verdict, cation_verdict
from molkind.chem.parsing import parse

ACETATE = "[CH3]C(=O)[OD1]"


def test_an_anion_may_be_drawn_as_its_acid():
    for smiles in ("CC(=O)O.CCN", "CC(=O)[O-].CC[NH3+]"):
        for molecule in shuffled(smiles):
            assert len(anion_verdict(molecule, "acetate", ACETATE).atoms) == 4
            assert not cation_verdict(molecule, "acetate", ACETATE)


def test_a_lone_ion_is_no_salt():
    verdict = anion_verdict(parse("CC(=O)[O-]"), "acetate", ACETATE)
    assert verdict.reason == "is not a salt with acetate as an anion"
