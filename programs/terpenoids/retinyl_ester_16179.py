"""A carboxylic ester of retinol."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:16179", "retinyl ester", exact=True, scope="contains", screen="C=C(C)C=CC=C(C)C=C")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "O=CO[CH2][CH]=C([CH3])[CH]=[CH][CH]=C([CH3])[CH]=[CH]C1=C([CH3])[CH2][CH2][CH2]C1([CH3])[CH3]"
    )
    if not atoms:
        return no("is not an acylated retinol")
    return yes("is retinol with an acyl group on its oxygen", atoms)
