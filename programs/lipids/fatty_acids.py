"""A fatty acid or its anion: one carboxy group on an aliphatic chain that is mostly hydrocarbon."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import acid_chains, not_fatty
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.wording import with_article


@series(exact=True, scope="is", rows=[
    row("CHEBI:35366", "fatty acid", "carboxy group", "[OX2H1]", 0, screen="[#6][CX3](=O)[OX2H1]"),
    row("CHEBI:28868", "fatty acid anion", "carboxylate group", "[OX1-]", "anion", screen="[#6][CX3](=O)[OX1-]"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, oxygen: str, charge: int | str) -> Verdict:
    groups = acyl_groups(molecule, oxygen)
    if not groups:
        return no(f"has no {noun} on an open carbon chain")
    if len(carboxys := molecule.anchors("[CX3](=O)[OX2H1,OX1-]")) > 1:
        return no("has more than one carboxy or carboxylate group", carboxys)
    if atoms := molecule.anchors("[a;r6]"):
        return no("has a six-membered aromatic ring", atoms)
    if atoms := molecule.find("[#7][CX3]=O"):
        return no("has an amide group, so is a conjugate and not a fatty acid itself", atoms)
    chain = groups[0]
    if fault := charge_fault(molecule, charge) or not_fatty(chain):
        return no(fault, chain.skeleton)
    if not acid_chains(molecule):
        return no(
            "is an ester, amide, glycoside or other conjugate of a fatty acid, not the acid itself"
        )
    # As lactic, pyruvic and 4-aminobutyric acid. ChEBI does count 3-hydroxypropionic acid.
    if (chain.carbons < 4 and chain.has(2, "C~O")) or (chain.carbons < 5 and chain.kinds["amino"]):
        return no(f"is a small polar acid, on {with_article(chain.description)}", chain.skeleton)
    return yes(f"has one {noun}, on {with_article(chain.description)}", chain.skeleton)
