"""A polyketide with an angular benz[a]anthracene skeleton and oxygen at C-7 and C-12."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:48130", "angucycline", exact=False, scope="contains", screen="Occ[#6]~[#8]")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "[#8]~[#6]1~c2c(O)cccc2~[#6](~[#8])~[#6]2~[#6]3~[#6]~[#6]~[#6](C)~[#6]~[#6]~3~[#6]~[#6]~[#6]~1~2"
    )
    if not atoms:
        return no("has no oxygenated benz[a]anthracene skeleton")
    return yes("has an oxygenated benz[a]anthracene skeleton", atoms)
