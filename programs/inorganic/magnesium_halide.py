"""Consists of magnesium and halogen alone, but for any water of crystallisation."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:51234",
    "magnesium halide",
    exact=True,
    scope="assembly",
    within="magnesium molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[F,Cl,Br,I]"):
        return no("has no halogen")
    if others := molecule.find("[!Mg;!F;!Cl;!Br;!I;!$([OH2])]"):
        return no("has more than magnesium, halogen and water", others)
    return yes("is a halide of magnesium", molecule.find("[Mg,F,Cl,Br,I]"))
