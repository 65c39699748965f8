"""Suggested by a free pyrimidine base that could pair in a nucleic acid: oxygen or an amino group
at C-2 and C-4, at least one of them oxygen, and at most a one-carbon modification at C-5.
"""

from molkind.chem import Molecule, Verdict, no, program, yes

N = "[nD2]"
C5 = "[c;$([cH]),$(c[CH3]),$(c[CH2][OD1,N]),$(c[CH]=O),$(cC(=O)[OD1])]"
BASES = (
    f"[OD1]~c1{N}c(~[OD1,ND1]){C5}[cH]{N}1",
    f"[ND1]~c1{N}c(~[OD1]){C5}[cH]{N}1",
)


@program("CHEBI:26432", "pyrimidine nucleobase", exact=False, scope="is", within="pyrimidines")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(*BASES):
        return yes(
            "is a free uracil, cytosine or isocytosine base, plain or modified at C-5", atoms
        )
    return no(
        "is not a free uracil, cytosine or isocytosine base of the kind found in nucleic acids"
    )
