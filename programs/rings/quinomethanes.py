"""A quinone with one or both oxygens replaced by a doubly bonded carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes

# A ring carbon whose double bond is within the ring, or in a benzene ring fused to it.
C = "[#6X3;!$([#6]=!@*)]"
# The second double bond goes to oxygen, or out of every ring: else the system is just a fused arene.
END = "[#6X3;$([#6]=O),$([#6]=!@[#6])]"
PARA = f"[#6]=[#6]1-,:{C}=,:{C}-,:{END}-,:{C}=,:{C}-,:1"
ORTHO = f"[#6]=[#6]1-,:{END}-,:{C}=,:{C}-,:{C}=,:{C}-,:1"
# A para form whose outer double bond lies in a fused ring that counts as aromatic, as in fluorescein.
FUSED = "c:c1-C=C-C(=O)-C=c:1"


@program("CHEBI:52404", "quinomethanes", exact=True, scope="contains", screen=(PARA, ORTHO, FUSED))
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(PARA, ORTHO, FUSED):
        return yes("has a quinone ring with a doubly bonded carbon in place of an oxygen", atoms)
    return no("has no methylidenecyclohexadienone or dimethylidenecyclohexadiene ring")
