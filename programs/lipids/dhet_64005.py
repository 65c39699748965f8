"""Arachidonic acid with one of its four double bonds turned into a vicinal diol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import Chain
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick

ARACHIDONIC = (5, 8, 11, 14)


def is_arachidonic_diol(chain: Chain) -> bool:
    for diol in ARACHIDONIC:
        kept = ",".join(f"{position}Z" for position in ARACHIDONIC if position != diol)
        if chain.positions("hydroxy") == (diol, diol + 1):
            return chain.fits(f"20:3({kept})", hydroxy=2)
    return False


@program(
    "CHEBI:64005",
    "DHET",
    exact=True,
    scope="is",
    within=(
        "trienoic fatty acid",
        "hydroxy polyunsaturated fatty acid",
        "dihydroxy monocarboxylic acid",
        "long-chain fatty acid",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "chain of arachidonic acid with a vicinal diol in place of one double bond",
        is_arachidonic_diol,
    )
