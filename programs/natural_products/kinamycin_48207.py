"""A benzo[b]fluorenequinone with a diazo group."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:48207", "kinamycin", exact=False, scope="contains", screen="[#6]~N~[ND1]")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "N~N~[#6]1~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~[#6]2~[#6]~c3ccccc3~[#6]~[#6]~1~2"
    )
    if not atoms:
        return no("has no diazobenzo[b]fluorene skeleton")
    return yes("has a diazobenzo[b]fluorene skeleton", atoms)
