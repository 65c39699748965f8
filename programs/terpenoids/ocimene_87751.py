"""An acyclic monoterpene that is a 3,7-dimethylocta-1,3,6- or -1,3,7-triene."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:87751", "ocimene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "[CH2]=[CH]C([CH3])=[CH][CH2][CH]=C([CH3])[CH3]",
        "[CH2]=[CH]C([CH3])=[CH][CH2][CH2]C([CH3])=[CH2]",
    )
    if not atoms:
        return no("is not a 3,7-dimethylocta-1,3,6- or -1,3,7-triene")
    return yes("is a 3,7-dimethylocta-1,3,6- or -1,3,7-triene", atoms)
