"""A sixteen-membered macrolide with the spiroketal of the avermectins and milbemycins."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:82599", "avermectin analogue", exact=False, scope="contains", within="macrolide")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("O=C1OC2CC(CC~CCCC~CC~C~[#6]~[#6]1)OC3(C2)OCC~CC3")
    if not atoms:
        return no("has no spiroketal macrolide skeleton of the avermectins")
    return yes("has a spiroketal macrolide skeleton of the avermectins", atoms)
