"""A hydroperoxy group on a fatty chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls, some_chain


@program("CHEBI:61051", "lipid hydroperoxide", exact=False, scope="is", screen="C[OX2][OX2H1]")
def classify(molecule: Molecule) -> Verdict:
    return some_chain(
        fatty_acyls(molecule),
        lambda chain: chain.kinds["hydroperoxy"] and molecule.charge >= 0,
        "a hydroperoxy group on the fatty acyl chain of an uncharged lipid",
    )
