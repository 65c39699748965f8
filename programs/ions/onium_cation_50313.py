"""The hydride of a pnictogen, chalcogen or halogen, with one more hydron."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:50313", "onium cation", exact=True, scope="is", within="cation")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(
        "[D0;+;$([#7,#15,#33,#51,#83;H4]),$([#8,#16,#34,#52,#84;H3]),$([F,Cl,Br,I,At;H2])]"
    ):
        return yes("is a mononuclear hydride with an added hydron", atoms)
    return no("is not one pnictogen, chalcogen or halogen atom with hydrogens alone")
