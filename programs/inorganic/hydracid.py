"""Suggested by a halide, a heavier chalcogenide or a pseudohalide that bears only hydrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes

CHALCOGEN = "#8,#16,#34,#52"
ACIDS = (
    "[F,Cl,Br,I,At;H1;D0]",
    "[#16,#34,#52;H2;D0]",
    "[CH1]#[ND1]",
    "[ND1]~[ND2+]~[ND1]",
    f"[NH1]=C=[{CHALCOGEN};D1]",
    "N#C[#16,#34,#52;H1]",
    f"[CH1]#[N+][{CHALCOGEN};D1]",
)


@program("CHEBI:33405", "hydracid", exact=False, scope="is", screen=ACIDS)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion")
    if atoms := molecule.find(*ACIDS):
        return yes("is an acid whose hydrogen is not on oxygen", atoms)
    return no("is no hydrogen halide, chalcogenide or pseudohalide")
