"""Cyanide, azide, and the anions that a chalcogen or further cyano groups make of cyanide."""

from molkind.chem import Molecule, Verdict, no, program, yes

CHALCOGEN = "[#8,#16,#34,#52;D1;H0]"
ANIONS = {
    "cyanide": "[CD1H0]#[ND1H0]",
    "azide": "[ND1H0]~[ND2]~[ND1H0]",
    "cyanate or a heavier analogue": f"[ND1H0]~[CD2H0]~{CHALCOGEN}",
    "fulminate or a heavier analogue": f"[CD1H0]~[ND2H0]~{CHALCOGEN}",
    "dicyanamide": "[ND1H0]~[CD2H0]~[ND2H0]~[CD2H0]~[ND1H0]",
    "tricyanomethanide": "[ND1H0]~[CD2H0]~[CD3H0](C#N)C#N",
}


@program(
    "CHEBI:36828",
    "pseudohalide anion",
    exact=True,
    scope="is",
    within="polyatomic monoanion",
    screen="[ND1H0,CD1H0]",
)
def classify(molecule: Molecule) -> Verdict:
    for name, smarts in ANIONS.items():
        if len(molecule.find(smarts)) == len(molecule.atoms):
            return yes(f"is {name}, an anion that behaves as a halide", molecule.atoms)
    return no("is not azide, cyanide or one of cyanide's halide-like relatives")
