"""Iron(III) held by three hydroxamate groups, drawn with bonds or as ions."""

from rdkit import Chem

from molkind.chem import Molecule, Verdict, no, program, yes

# The oxygen on nitrogen comes first; a cyclic hydroxamate may be drawn as an N-oxide.
HYDROXAMATE = "[#8;$([#8][#7X3][#6X3]=[#8]),$([#8][#7X3+]=,:[#6X3][#8]~[#26])]"


def oxidation_state(molecule: Molecule, iron: int) -> int:
    atom = molecule.atom(iron)
    return int(atom.GetFormalCharge()) + sum(
        int(bond.GetBondTypeAsDouble())
        for bond in atom.GetBonds()
        if bond.GetBondType() != Chem.BondType.DATIVE
    )


@program(
    "CHEBI:28163",
    "iron(III) hydroxamate",
    exact=True,
    scope="contains",
    within="iron molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    oxygens = molecule.anchors(HYDROXAMATE)
    anionic = oxygens & molecule.anchors("[OX1-]")
    refusal = no("has no iron that is held by three hydroxamate groups")
    for iron in sorted(molecule.anchors("[#26]")):
        donors = oxygens.intersection(molecule.neighbours[iron])
        if molecule.atom(iron).GetFormalCharge() > 0:
            donors = donors | anionic
        if len(donors) < 3:
            continue
        if oxidation_state(molecule, iron) == 3:
            return yes("has iron(III) held by three hydroxamate groups", (iron, *sorted(donors)))
        refusal = no("has hydroxamate groups on iron that is not drawn as iron(III)", (iron,))
    return refusal
