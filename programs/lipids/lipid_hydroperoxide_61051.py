"""A hydroperoxy group on a fatty chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls
from molkind.chem.picking import pick


@program("CHEBI:61051", "lipid hydroperoxide", exact=False, scope="is", screen="C[OX2][OX2H1]")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        fatty_acyls(molecule),
        "hydroperoxy group on the fatty acyl chain of an uncharged lipid",
        lambda chain: chain.kinds["hydroperoxy"] and molecule.charge >= 0,
    )
