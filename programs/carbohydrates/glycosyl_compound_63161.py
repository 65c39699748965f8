"""A sugar whose anomeric carbon is bound through O, N, C, S or Se to another group, which may be a
sugar.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import sugar_analogues
from molkind.chem.sugars.residues import sugars


@program(
    "CHEBI:63161",
    "glycosyl compound",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=(
        "[#6,#7,#8,#16,#34]C1[O,S,N]C~C~C1",
        "[#6,#7,#8,#16,#34]C1[O,S,N]C~C~C~C1",
        "nC1OCC1",
        "nC1OCSC1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    bound = [sugar for sugar in sugars(molecule) if sugar.link in ("O", "N", "C", "S", "Se")]
    if bound:
        return pick(bound, "glycosyl group")
    return pick(sugar_analogues(molecule), "glycosyl group", lambda part: part.kind == "N-glycosyl")
