"""Suggested by a polysaccharide or a polypeptide."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:33839",
    "macromolecule",
    exact=False,
    scope="assembly",
    within="organooxygen compound",
    screen=("[CX4;R][OX2;R]", "[#7]~[#6]~[#8].[#7]~[#6]~[#8].[#7]~[#6]~[#8]"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        molecule.verdict("biomacromolecule")
        or molecule.verdict("polypeptide")
        or no("is neither a polysaccharide nor a polypeptide")
    )
