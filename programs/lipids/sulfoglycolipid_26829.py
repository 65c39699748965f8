"""Suggested by a glycolipid with a sulfate ester on a sugar."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import lipid_chains, ring_sugars


@program("CHEBI:26829", "sulfoglycolipid", exact=False, scope="is", screen="S(=O)(=O)O")
def classify(molecule: Molecule) -> Verdict:
    sulfo = molecule.find("[C;R]OS(=O)(=O)O")
    if sulfo and not molecule.charge and ring_sugars(molecule) and lipid_chains(molecule):
        return yes("has a sulfo group on a sugar, and a lipid chain", sulfo)
    return no("is not an uncharged glycolipid with a sulfo group on its sugar")
