"""A glycerolipid with a chain in ether linkage to glycerol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids


@program("CHEBI:64611", "ether lipid", exact=True, scope="is", within="alkylglycerol")
def classify(molecule: Molecule) -> Verdict:
    for unit in glycerolipids(molecule):
        if any(group.fits("ether") for group in unit.groups):
            return yes(f"has {unit.description}", unit.atoms)
    return no("has no chain in ether linkage to glycerol")
