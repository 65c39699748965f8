"""A glycerol backbone with at least one acyl group or fatty ether chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids


@program("CHEBI:35741", "glycerolipid", exact=True, scope="contains", screen="O[CH2]C(~O)[CH2]O")
def classify(molecule: Molecule) -> Verdict:
    # Aryloxy and arylpropanoic acids and fused arenes on glycerol make drugs, not lipids.
    foreign = molecule.anchors("[c;R2]", "O([CX4]C=O)c", "[c;r6][CX4]C=O", "[c;r6][CX4][CX4]C=O")
    for unit in glycerolipids(molecule):
        if unit.groups[1].kind != "oxo" and any(
            group.atoms.isdisjoint(foreign) for group in unit.radyls
        ):
            return yes(f"has {unit.description}", unit.atoms)
    return no("has no glycerol backbone with a fatty acyl group or a long ether chain")
