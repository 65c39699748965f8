"""A flavone or flavonol, the pale pigments among the flavonoids."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:192499", "anthoxanthin", exact=True, scope="contains", within="flavones")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("flavones")
