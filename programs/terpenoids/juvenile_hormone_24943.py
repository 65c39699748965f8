"""A methyl farnesoate or homologue with a 10,11-epoxide."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:24943", "juvenile hormone", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("[CH3]OC(=O)C=C(C)CCC=C(C)CCC1OC1(C)C")
    if not atoms:
        return no("is not a methyl 10,11-epoxyfarnesoate or a homologue")
    return yes("is a methyl 10,11-epoxyfarnesoate or a homologue", atoms)
