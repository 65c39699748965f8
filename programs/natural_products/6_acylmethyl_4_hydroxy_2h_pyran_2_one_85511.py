"""4-Hydroxy-2-pyranone with an acylmethyl group at C-6 and no other group."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:85511",
    "6-(acylmethyl)-4-hydroxy-2H-pyran-2-one",
    exact=True,
    scope="is",
    screen="Oc1ccoc(=O)c1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("[#6]C(=O)[CH2]c1[cH]c([OH])[cH]c(=O)o1")
    if not atoms:
        return no("has no 4-hydroxy-2-pyranone ring with only an acylmethyl group at C-6")
    return yes("has a 4-hydroxy-2-pyranone ring with only an acylmethyl group at C-6", atoms)
