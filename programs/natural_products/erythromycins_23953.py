"""A desosaminyl glycoside of the fourteen-membered erythronolide."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:23953", "erythromycins", exact=True, scope="contains", screen="OC1OC(C)CC(N)C1O")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("CCC1OC(=O)C(C)C(~O)C(C)C(OC2OC(C)CC(N)C2O)C(C)CC(C)C(~[O,N])C(C)C(O)C1C")
    if not atoms:
        return no("has no erythronolide ring with desosamine on O-5")
    return yes("has an erythronolide ring with desosamine on O-5", atoms)
