"""Consists of metals and hydrogen alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import METALS
from molkind.chem.composition.inorganic import made_of_verdict


@program("CHEBI:37761", "metal hydride", exact=True, scope="assembly", within="inorganic hydride")
def classify(molecule: Molecule) -> Verdict:
    return made_of_verdict(molecule, "metals and hydrogen", METALS, ["H"])
