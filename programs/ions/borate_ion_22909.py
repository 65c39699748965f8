"""An anion of boric acid or of its condensed or peroxo forms: boron(III) bound only to oxygen."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:22909",
    "borate ion",
    exact=True,
    scope="is",
    within=("boron molecular entity", "inorganic anion", "oxoanion"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[!#1;!#5;!#8]"):
        return no("has elements other than boron, oxygen and hydrogen", atoms)
    if atoms := molecule.find("[#5]~[#5]", "[#5;!H0]", "[#5;!v3;!v4]", "[#8+0;v1]"):
        return no("has a B-H or B-B bond or an open shell, unlike boric acid", atoms)
    return yes("is an anion of boric acid, or of a condensed or peroxo form of it", molecule.atoms)
