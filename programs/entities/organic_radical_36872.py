"""A radical whose open shell is in a part with carbon; a ligand atom on a metal does not count."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import radical_atoms
from molkind.chem.composition.inorganic import metal_centres


@program(
    "CHEBI:36872",
    "organic radical",
    exact=True,
    scope="contains",
    within=("radical", "organic molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    ligands = {atom for centre in metal_centres(molecule) for atom in centre.donors}
    carbons = molecule.find("[#6]")
    for atom in radical_atoms(molecule):
        if atom not in ligands and molecule.reach(atom) & carbons:
            return molecule.verdict("radical")
    return no("has an open valence only on atoms bound to a metal, or in a part without carbon")
