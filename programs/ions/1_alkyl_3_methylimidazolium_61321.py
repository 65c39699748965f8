"""An imidazolium with a methyl on one nitrogen, an alkyl on the other, and nothing else."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORE = "[CH3]n1[cD2][cD2]n([CX4])[cD2]1"
ALKYL_ATOM = "[$([CX4+0;!R]),#1]"


@program(
    "CHEBI:61321", "1-alkyl-3-methylimidazolium", exact=True, scope="is", within="organic cation"
)
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches(CORE)
    if not matches:
        return no("has no imidazolium ring with an N-methyl, an N-alkyl and unsubstituted carbons")
    if molecule.charge != 1:
        return no(f"has a net charge of {molecule.charge}, not 1")
    ring = {matches[0][index] for index in (1, 2, 3, 4, 6)}
    if others := set(molecule.atoms) - ring - molecule.anchors(ALKYL_ATOM):
        return no("has an N-substituent that is not a plain alkyl group", others)
    return yes("is an imidazolium ion with a methyl and an alkyl group on its nitrogens", ring)
