"""A polyketide with the octahydrotetracene-2-carboxamide skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:26895",
    "tetracyclines",
    exact=False,
    scope="contains",
    screen="N~C(~O)~[#6](~[#6]~O)~[#6]~O",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "N~C(~O)~[#6]1~[#6](~O)~[#6]~[#6]2~[#6]~[#6]3~[#6]~c4ccccc4~[#6]~[#6]~3~[#6]~[#6]~2~[#6]~1~O"
    )
    if not atoms:
        return no("has no tetracene-2-carboxamide skeleton")
    return yes("has a tetracene-2-carboxamide skeleton", atoms)
