"""Suggested by an uncharged C20 acid with a conjugated triene between oxygen or sulfur
substituents.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.chains import acyl_groups
from molkind.chem.fatty import some_chain


@program(
    "CHEBI:25029",
    "leukotriene",
    exact=False,
    scope="is",
    screen="C(=O)C~C~C~C(~[O,S])~C~C~C~C~C~C~C",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is not uncharged")
    chains = [chain for chain in acyl_groups(molecule) if chain.carbons == 20 and chain.straight]
    return some_chain(
        chains,
        lambda chain: (
            chain.conjugation in (2, 3)
            and chain.has(5, "C~[O,S]")
            and (chain.has(6, "C[O,S]") or chain.has(12, "C~O"))
            and not chain.has(15, "C~O")
            and not chain.kinds["hydroperoxy"]
        ),
        "a conjugated C20 chain with oxygen at C-5, and oxygen or sulfur at C-6 or C-12",
    )
