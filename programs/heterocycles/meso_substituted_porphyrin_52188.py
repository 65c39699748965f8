"""A fully unsaturated porphyrin with a substituent on one or more of its methine bridges."""

from molkind.chem import Molecule, Verdict, no, program, yes

SP2 = "[#6X3;!$([#6]=[O,S])]"
PYRROLE = f"{SP2}2~{SP2}~{SP2}~{SP2}(~[#7]~2)"
PORPHYRIN = f"{SP2}1~" + f"{PYRROLE}~{SP2}~" * 3 + f"{SP2}2~{SP2}~{SP2}~{SP2}~1~[#7]~2"


@program(
    "CHEBI:52188", "meso-substituted porphyrin", exact=True, scope="contains", within="porphyrins"
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(PORPHYRIN):
        return no("has a hydrogenated or oxo macrocycle, not a fully unsaturated porphyrin")
    if atoms := molecule.find(f"[!#1]-!@{PORPHYRIN}"):
        return yes("has a substituent on a methine bridge of its porphyrin", atoms)
    return no("has no substituent on a methine bridge of its porphyrin")
