"""Suggested by an uncharged C20 acid with a conjugated triene beside oxygen or sulfur
substituents, as 5- or 15-lipoxygenase leaves it.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.picking import pick


@program(
    "CHEBI:25029",
    "leukotriene",
    exact=False,
    scope="is",
    screen=("C(=O)C~C~C~C(~[O,S])~C~C~C~C~C~C~C", "C=CC=CC=CC[O,S]"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is not uncharged")
    chains = [chain for chain in acyl_groups(molecule) if chain.carbons == 20 and chain.straight]
    return pick(
        chains,
        "conjugated C20 chain with an epoxide, a hydroxy sulfide or oxygen at C-5 and C-12",
        lambda chain: (
            chain.conjugation in (2, 3)
            and not chain.kinds["hydroperoxy"]
            and not chain.has(18, "C~O")
            and (
                chain.conjugation == 3 and chain.has(14, "C[S,r3]")
                if chain.has(15, "C~O")
                else chain.has(5, "C~[O,S]") and (chain.has(6, "C[S,r3]") or chain.has(12, "C~O"))
            )
        ),
    )
