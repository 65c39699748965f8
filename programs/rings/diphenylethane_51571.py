"""A compound with an ethane unit that joins two phenyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51571",
    "diphenylethane",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1-!@C-!@C-!@c1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ethane unit| that joins two phenyl groups", "c1ccccc1-!@C-!@C-!@c1ccccc1"
    )
