"""A fatty acid whose hydroxy group bears ascarylose; the acid may be an ester or an amide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import ascarosides
from molkind.chem.chains import acyl_groups
from molkind.chem.fatty import some_chain


@program(
    "CHEBI:78799",
    "hydroxy fatty acid ascaroside",
    exact=True,
    scope="contains",
    within="ascaroside",
)
def classify(molecule: Molecule) -> Verdict:
    links = {sugar.anomeric_group for sugar in ascarosides(molecule)}
    return some_chain(
        acyl_groups(molecule, "[OX2,NX3]"),
        lambda chain: any(group.atom in links for group in chain.substituents),
        "an acid chain that bears ascarylose",
    )
