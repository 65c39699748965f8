"""A glycerophospholipid, phosphosphingolipid or prenol phosphate with a C=C bond in a chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.wording import with_article

# A chain on a glycerol phosphate in which sulfur or nitrogen may stand for oxygen.
ANALOGUES = ("C[O,S,N][CH2][CH]([O,S,N])[CH2]OP", "C[O,S,N][CH]([CH2][O,S,N])[CH2]OP")


@program(
    "CHEBI:76170",
    "olefinic phospholipid",
    exact=True,
    scope="is",
    within=("phosphoric ester", "organic phosphate", "olefinic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI classes apart from the neutral lipid")
    phosphate = based_on("phosphate")
    chains = [
        group.chain
        for unit in glycerolipids(molecule)
        if any(head.fits(phosphate) for head in unit.heads)
        for group in unit.radyls
    ]
    for base in sphingoids(molecule):
        if base.head and base.head.fits(phosphate):
            chains += [base.base, base.acyl]
    analogues = [
        chain_from(molecule, *match[:2]) for one in ANALOGUES for match in molecule.matches(one)
    ]
    chains += [chain for chain in analogues if chain.length > 7 and not chain.cyclic]
    for chain in chains:
        if chain and chain.double_bonds:
            return yes(f"is a phospholipid with {with_article(chain.description)}", chain.skeleton)
    return molecule.verdict("prenol phosphate") or no(
        "is no phospholipid with a C=C bond in a chain"
    )
