"""An un-ionised acid with OH on a pnictogen, not an organic ester or amide, oxime or hydroxylamine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.components import components

CENTRE = "[#15,#33,#51,#83,$([#7;!$([#7]~[#6])]~[#8;!H1]),$(N=N[OH])]"
HYDROXY_GROUPS = (f"[OX2H1]{CENTRE}", f"[OX2H1]O{CENTRE}")


@program(
    "CHEBI:33408",
    "pnictogen oxoacid",
    exact=True,
    scope="contains",
    within=("oxoacid", "pnictogen molecular entity"),
    screen=HYDROXY_GROUPS,
)
def classify(molecule: Molecule) -> Verdict:
    carbons = molecule.find("[#6]")
    derived = molecule.anchors("[#7,#8,#16]~[#6]")
    neutral = {atom for part in components(molecule) if not part.charge for atom in part.atoms}
    groups = [
        molecule.reach(one, avoid=carbons) for one in molecule.anchors(*HYDROXY_GROUPS) & neutral
    ]
    if atoms := [atom for group in groups if derived.isdisjoint(group) for atom in group]:
        return yes(
            "has an acidic hydroxy group on nitrogen, phosphorus, arsenic or antimony", atoms
        )
    return no("has a hydroxy group on a pnictogen only in an ion, an ester or an amide")
