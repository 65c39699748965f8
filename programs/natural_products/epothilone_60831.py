"""A sixteen-membered macrolide with the gem-dimethyl ketone of the epothilones."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:60831", "epothilone", exact=False, scope="contains", screen="C(C)(C)(C)C(=O)C(C)CO")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("O=C1CCC(C)(C)C(=O)C(C)C(O)CCC~CC~CCC[O,N]1")
    if not atoms:
        return no("has no epothilone ring")
    return yes("has an epothilone ring", atoms)
