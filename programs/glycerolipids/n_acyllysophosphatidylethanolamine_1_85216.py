"""Glycerol with acyl at sn-1, hydroxy at sn-2 and N-acylphosphoethanolamine at sn-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORE = "[#6]C(=O)[NH+0][CH2][CH2]OP(=O)([O-])O[CH2][C@H]([OH])[CH2]OC([#6])=O"


@program(
    "CHEBI:85216",
    "N-acyllysophosphatidylethanolamine(1-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(CORE)):
        return no(
            "has no 1-acyl-sn-glycerol with a free 2-hydroxy group and an ionised N-acylphosphoethanolamine head"
        )
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    return yes("is the anion of an N,1-diacyl-sn-glycero-3-phosphoethanolamine", atoms)
