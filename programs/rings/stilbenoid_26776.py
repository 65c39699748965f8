"""A compound with a 1,2-diphenylethylene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:26776", "stilbenoid", exact=False, scope="contains", screen="c-C~C-c")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "1,2-diphenylethylene skeleton",
        "c1ccccc1-!@C=C-!@c1ccccc1",
        "c1ccccc1-!@[CH]-,=[CH]-!@c1cc(O)cc(O)c1",
    )
