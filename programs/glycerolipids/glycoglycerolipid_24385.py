"""A glycerolipid with a sugar on its glycerol."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.lipids.glycolipids import ring_sugars


@program(
    "CHEBI:24385",
    "glycoglycerolipid",
    exact=True,
    scope="is",
    within="glycerolipid",
    screen="[OX2][CX4;R][O,S,N;R]",
)
def classify(molecule: Molecule) -> Verdict:
    for unit in glycerolipids(molecule):
        if any(
            sugar.carbons[0] in head.atoms and sugar.link == "O"
            for head in unit.heads
            for sugar in ring_sugars(molecule)
        ):
            return yes(f"has {unit.description}, with a glycosyl group in its head", unit.atoms)
    return no("has no glycosyl group in the head of a glycerolipid")
