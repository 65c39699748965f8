"""A salt whose anion is a metal with bromido ligands and no others."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import element_name
from molkind.chem.composition.inorganic import metal_centres


@program("CHEBI:51538", "perbromometallate salt", exact=True, scope="assembly", within="salt")
def classify(molecule: Molecule) -> Verdict:
    centres = metal_centres(molecule)
    metals = {centre.atom for centre in centres}
    for centre in centres:
        ion = molecule.reach(centre.atom)
        ligands = {molecule.symbols[atom] for atom in ion - metals}
        hydrogens = any(molecule.atom(atom).GetTotalNumHs() for atom in ion)
        charge = sum(molecule.atom(atom).GetFormalCharge() for atom in ion)
        if charge < 0 and ligands == {"Br"} and not hydrogens:
            metal = element_name(centre.symbol)
            return yes(f"is a salt whose anion has only bromido ligands on {metal}", ion)
    return no("has no anion made of a metal with only bromido ligands")
