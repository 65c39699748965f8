"""A compound that holds a nucleobase: on a sugar, or adenine, guanine, cytosine, thymine or
uracil on another group.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program(
    "CHEBI:61120",
    "nucleobase-containing molecular entity",
    exact=True,
    scope="contains",
    screen=("[#7R]C1~C~C~CO1", "[#7R]C1CCCS1", "[#6R]C1CCCO1", "ncn"),
)
def classify(molecule: Molecule) -> Verdict:
    if units := nucleosides(molecule):
        return pick(units, "nucleobase on a sugar", lambda unit: unit.family != "heterocycle")
    bases = molecule.find(
        "[NH2]c1n[cH]nc2c1n[cH]n2[#6]",
        "[NH2]c1nc2n([#6])[cH]nc2c(=O)[nH]1",
        "[NH2]c1[cH][cH]n([#6])c(=O)n1",
        "O=c1[cH,$(c[CH3])][cH]n([#6])c(=O)[nH]1",
    )
    if bases:
        return yes("has a nucleobase bound by its glycosidic nitrogen", bases)
    return no("has no nucleobase")
