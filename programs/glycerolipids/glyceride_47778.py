"""An ester of glycerol with aliphatic acids, with no polar head group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids


@program("CHEBI:47778", "glyceride", exact=True, scope="is", within="glycerolipid")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or molecule.has("[P,S](=O)O"):
        return no("is an ion, a phosphate or a sulfate")
    for unit in glycerolipids(molecule):
        fatty = any(
            group.kind == "acyl"
            and group.chain
            and not (group.chain.aromatic and group.chain.length < 12)
            for group in unit.groups
        )
        polar = any(head.atoms & molecule.anchors("[R,#7]") for head in unit.heads)
        if fatty and not polar:
            return yes(f"has {unit.description}", unit.atoms)
    return no("has no aliphatic acyl group on a glycerol without a polar head group")
