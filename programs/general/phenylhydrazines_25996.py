"""Has a phenylhydrazine unit."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:25996", "phenylhydrazines", exact=True, scope="contains", within="hydrazines")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "phenylhydrazine unit", "[NX3](-[NX3,NX2;!$(N=[O,N])])c1ccccc1")
