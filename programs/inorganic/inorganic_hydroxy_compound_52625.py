"""A hydroxide without carbon. An oxoacid is named as that instead."""

from molkind.chem import Molecule, Verdict, no, program, yes

ACID_FORMER = "[B,#14,N,P,S,As,Se,Sb,Te,F,Cl,Br,I]"
HYDROXY = f"[OX2H1;!$(O*=[O,S]);!$(O{ACID_FORMER});!$(OO{ACID_FORMER})]"


@program(
    "CHEBI:52625",
    "inorganic hydroxy compound",
    exact=True,
    scope="contains",
    within=("inorganic molecular entity", "hydroxides"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.anchors(HYDROXY, "[OX1H1-]", "[OX2H1][NX3;!$(N~[!#1;!#8]);!$(N(O)O)]"):
        return yes("has a hydroxide ion, or a hydroxy group that is not acidic", atoms)
    return no("has hydroxy groups only as part of an oxoacid", molecule.verdict("hydroxides").atoms)
