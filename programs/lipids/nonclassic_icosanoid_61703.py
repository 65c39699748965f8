"""Suggested by an open C20 acid such as a lipoxin, resolvin, hepoxilin or trioxilin."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.picking import pick


@program("CHEBI:61703", "nonclassic icosanoid", exact=False, scope="is", within="icosanoid")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is not uncharged")
    return pick(
        [
            chain
            for chain in acyl_groups(molecule, "[OX2H1]")
            if chain.carbons == 20 and chain.straight
        ],
        "hydroxylated C20 chain with a conjugated tetraene, an epoxide, oxygen at C-5 and C-18, or an unconjugated triol",
        lambda chain: (
            chain.double_bonds > 2
            and chain.kinds["hydroxy"]
            and (
                chain.conjugation == 4
                or chain.kinds["epoxy"]
                or (chain.has(18, "C~O") and chain.has(5, "CO"))
                or (chain.kinds["hydroxy"] > 2 and chain.conjugation == 1)
            )
        ),
    )
