"""A thioester of coenzyme A with a C=C bond between C-2 and C-3 of an aliphatic acid or diacid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.picking import pick


@program(
    "CHEBI:19573",
    "2-enoyl-CoA",
    exact=True,
    scope="is",
    within="acyl-CoA",
    screen="SC(=O)C=C",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        coa_acyls(molecule),
        "C=C bond between C-2 and C-3 of an aliphatic acyl chain",
        lambda chain: chain.geometry(2) is not None and is_fatty(chain),
    )
