"""A triglyceride with a stated configuration at C-2."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids


@program("CHEBI:64615", "triacyl-sn-glycerol", exact=True, scope="is", within="triglyceride")
def classify(molecule: Molecule) -> Verdict:
    for unit in glycerolipids(molecule):
        if unit.sn and len(unit.radyls) == 3:
            return yes(f"has {unit.description}", unit.atoms)
    return no("has no stated configuration at C-2 of glycerol")
