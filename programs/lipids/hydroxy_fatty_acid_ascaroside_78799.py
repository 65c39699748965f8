"""A fatty acid whose hydroxy group bears ascarylose; the acid may be an ester or an amide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import some_chain
from molkind.chem.sugars.carbohydrates import ascarosides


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
