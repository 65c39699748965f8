"""A sugar whose anomeric carbon is bound to carbon of another group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.residues import sugars


@program(
    "CHEBI:20857",
    "C-glycosyl compound",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[#6]C1OCCC1", "[#6]C1OCCCC1", "[#6]C1SCCC1", "[#6]C1SCCCC1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(sugars(molecule), "glycosyl group on carbon", lambda sugar: sugar.link == "C")
