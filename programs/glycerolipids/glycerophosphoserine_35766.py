"""A glycerolipid with phosphoserine on an end carbon: uncharged, or an N-acyl dianion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.glycerolipids import glycerol_with, glycerolipids
from molkind.chem.lipids.head_groups import based_on


@program("CHEBI:35766", "glycerophosphoserine", exact=True, scope="is", screen="NC(C=O)COP")
def classify(molecule: Molecule) -> Verdict:
    if not glycerolipids(molecule):
        return no("has no glycerol that bears a lipid chain")
    # The N-acyl dianions are subclasses. ChEBI keeps the other anions apart.
    dianion = molecule.charge == -2 and molecule.has("[#6]C(=O)NC(C(=O)[O-])COP[O-]")
    charge = "anion" if dianion else "uncharged"
    return glycerol_with(molecule, "any", "any", based_on("phosphoserine"), charge=charge)
