"""Suggested by the anion of a conjugated C20 acid that 5- or 15-lipoxygenase has oxidised."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import Chain, acyl_groups
from molkind.chem.picking import pick


def is_leukotriene(chain: Chain) -> bool:
    if chain.carbons != 20 or not chain.straight or chain.conjugation not in (2, 3):
        return False
    # Hydroperoxides come before the leukotrienes, and oxygen at C-18 marks the resolvins.
    if chain.kinds["hydroperoxy"] or chain.has(18, "C~O"):
        return False
    if chain.has(15, "C~O"):
        return chain.conjugation == 3 and chain.has(14, "C[S,r3]")
    return chain.has(5, "C~[O,S]") and (chain.has(6, "C[S,r3]") or chain.has(12, "C~O"))


@program("CHEBI:62942", "leukotriene anion", exact=False, scope="is", within="icosanoid anion")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acyl_groups(molecule),
        "conjugated C20 chain with an epoxide, a hydroxy sulfide or oxygen at C-5 and C-12",
        is_leukotriene,
    )
