"""The dianion of a ribonucleoside 5'-diphosphate that bears a plain alpha-D-glucopyranosyl group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars

RIBOSYL = "[#6,#7][C@@H]1O[C@H]([CH2]O{})[C@@H]([OH])[C@H]1[OH]"
GLUCOSYL_DIPHOSPHATE = (
    "P(=O)([O-])OP(=O)([O-])O[C@H]2O[C@H]([CH2][OH])[C@@H]([OH])[C@H]([OH])[C@H]2[OH]"
)
SKELETON = RIBOSYL.replace("{}", GLUCOSYL_DIPHOSPHATE)


@program(
    "CHEBI:138068",
    "ribonucleoside 5'-diphosphate-alpha-D-glucose(2-)",
    exact=True,
    scope="is",
    within="nucleotide-sugar oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != -2:
        return no(f"has {charge_in_words(molecule.charge)}, not 2-")
    if atoms := molecule.find(SKELETON):
        return yes("has alpha-D-glucose on the ionised 5'-diphosphate of a ribonucleoside", atoms)
    for bound in nucleotide_sugars(molecule):
        return no(
            f"has {bound.description}, not plain alpha-D-glucose on the ionised diphosphate of "
            "a plain beta-D-ribonucleoside",
            bound.atoms,
        )
    return no("has no alpha-D-glucose on the 5'-diphosphate of a ribonucleoside")
