"""A phosphatidylethanolamine whose amino group is acylated."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:61232",
    "N-acylphosphatidylethanolamine",
    exact=True,
    scope="is",
    within=("phosphatidylethanolamine", "monocarboxylic acid amide"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("POC[C@H](COC=O)OC=O"):
        return no("has its phosphate at sn-1 of glycerol, not at sn-3", atoms)
    if atoms := molecule.find("PO[CH2][CH2][NH]C(=O)[C;!$(C[#7])]"):
        return yes("has a fatty acyl group on the nitrogen of its ethanolamine", atoms)
    return no("has no fatty acyl group on the nitrogen of its ethanolamine")
