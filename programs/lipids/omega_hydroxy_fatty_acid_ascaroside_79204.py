"""A fatty acid with ascarylose on its last carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import some_chain
from molkind.chem.sugars.carbohydrates import ascarosides


@program(
    "CHEBI:79204",
    "omega-hydroxy fatty acid ascaroside",
    exact=True,
    scope="contains",
    within="hydroxy fatty acid ascaroside",
)
def classify(molecule: Molecule) -> Verdict:
    links = {sugar.anomeric_group for sugar in ascarosides(molecule)}
    return some_chain(
        acyl_groups(molecule, "[OX2,NX3]"),
        lambda chain: any(
            group.atom in links and group.position == chain.length for group in chain.substituents
        ),
        "an acid chain with ascarylose on its last carbon",
    )
