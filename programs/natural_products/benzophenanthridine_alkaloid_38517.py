"""An alkaloid with a benzo[c]phenanthridine skeleton whose two outer rings are aromatic."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:38517",
    "benzophenanthridine alkaloid",
    exact=True,
    scope="contains",
    screen="[#7;R]~[#6;x3]~c",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("c1ccc2c(c1)~[#6]~[#7]~[#6]1~[#6]~2~[#6]~[#6]~c2ccccc2~1")
    if not atoms:
        return no("has no benzo[c]phenanthridine skeleton")
    return yes("has a benzo[c]phenanthridine skeleton", atoms)
