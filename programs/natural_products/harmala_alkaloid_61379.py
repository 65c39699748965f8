"""A compound with the 1-methyl-beta-carboline skeleton of harman, aromatic or reduced."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:61379",
    "harmala alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("[#6]-!@[#6]1~[#7;x2]~[#6]~[#6]~c2c~1nc1ccccc12")
    if not atoms:
        return no("has no 1-alkyl-beta-carboline skeleton")
    return yes("has a 1-alkyl-beta-carboline skeleton", atoms)
