from rewriting import shuffled

from molkind.chem.composition.elements import HALOGENS, METALS
from molkind.chem.composition.inorganic import coordination_verdict, made_of_verdict
from molkind.chem.parsing import parse


def test_made_of_needs_each_kind_and_nothing_else():
    def is_halogen_oxide(smiles):
        return made_of_verdict(parse(smiles), "a halogen and oxygen", HALOGENS, ["O"]).member

    assert [is_halogen_oxide(smiles) for smiles in ("ClOCl", "ClO", "ClCl")] == [True, False, False]


def test_coordination_needs_a_bond():
    for molecule in shuffled("Cl[Pt-2](Cl)(Cl)Cl.[K+].[K+]"):
        verdict = coordination_verdict(molecule, METALS, "metal")
        assert verdict.reason == "has platinum bonded to four ligand atoms"
        assert not coordination_verdict(molecule, ["K"], "potassium")
