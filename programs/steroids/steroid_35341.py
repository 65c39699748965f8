"""A compound with a hydrogenated cyclopenta[a]phenanthrene skeleton, or a seco, homo or nor form."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import with_article


@program(
    "CHEBI:35341",
    "steroid",
    exact=True,
    scope="contains",
    screen=("[#6;x3,x4]~@[#6;x3,x4]", "[CX4;x2]([#6;R][#6;x3])[CH3]"),
)
def classify(molecule: Molecule) -> Verdict:
    found = steroids(molecule)
    if not found:
        return no("has no cyclopenta[a]phenanthrene skeleton, whole or modified")
    kind = f"{found[0].modification} steroid".strip()
    return yes(f"has {with_article(kind)} skeleton", [atom for one in found for atom in one.atoms])
