"""A compound with a chromenochromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:133135",
    "chromenochromene",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
    screen=(
        "c1ccc2~[#8]~[#6]~[#6]3~[#8]~c4ccccc4~[#6]~[#6]~3~c2c1",
        "c1ccc2~[#8]~[#6]~[#6]3~[#6]~c4ccccc4~[#8]~[#6]~3~c2c1",
        "c1ccc2~[#8]~[#6]3~[#8]~c4ccccc4~[#6]~[#6]~3~[#6]~c2c1",
        "c1ccc2~[#8]~[#6]3~[#6]~c4ccccc4~[#8]~[#6]~3~[#6]~c2c1",
        "c1ccc2~[#8]~[#6]~[#6]3~c4ccccc4~[#8]~[#6]~[#6]~3~c2c1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "chromenochromene",
        "c1ccc2~[#8]~[#6]~[#6]3~[#8]~c4ccccc4~[#6]~[#6]~3~c2c1",
        "c1ccc2~[#8]~[#6]~[#6]3~[#6]~c4ccccc4~[#8]~[#6]~3~c2c1",
        "c1ccc2~[#8]~[#6]3~[#8]~c4ccccc4~[#6]~[#6]~3~[#6]~c2c1",
        "c1ccc2~[#8]~[#6]3~[#6]~c4ccccc4~[#8]~[#6]~3~[#6]~c2c1",
        "c1ccc2~[#8]~[#6]~[#6]3~c4ccccc4~[#8]~[#6]~[#6]~3~c2c1",
        drawn=True,
    ).decide()
