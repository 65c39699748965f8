"""A sugar whose anomeric carbon is bound to nitrogen of another group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import sugar_analogues
from molkind.chem.sugars.residues import sugars


@program(
    "CHEBI:21731",
    "N-glycosyl compound",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[#7]C1[O,S,N]C~C~C1", "[#7]C1[O,S,N]C~C~C~C1", "nC1OCC1", "nC1OCSC1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_analogues(molecule),
        "glycosyl group on nitrogen",
        lambda part: part.kind == "N-glycosyl",
    ) or pick(sugars(molecule), "glycosyl group on nitrogen", lambda sugar: sugar.link == "N")
