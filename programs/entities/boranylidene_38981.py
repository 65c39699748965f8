"""A neutral species whose uncharged boron has just one single bond, and so two unshared electrons."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:38981", "boranylidene", exact=True, scope="is", within="boron molecular entity")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("[#5+0;X1;v1]")
    if not atoms:
        return no("has boron, but none that is neutral and univalent", molecule.find("[#5]"))
    if molecule.charge:
        return no("has univalent boron, but is an ion", atoms)
    return yes("has a neutral univalent boron atom with two non-bonding electrons", atoms)
