"""Terpenoids by a carbon skeleton that may have lost a methyl group, or gained a few."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.terpenoids.derived import derived_frames
from molkind.chem.wording import with_article


@series(exact=True, scope="contains", within="organic polycyclic compound", rows=[
    row("CHEBI:26133", "pinane monoterpenoid", "pinane", "CC1CCC2CC1C2(C)C", screen="C1~C~C~C2CC1C2"),
    row("CHEBI:36755", "vetispirane sesquiterpenoid", "vetispirane", "CC(C)C1CCC2(C1)C(C)CCCC2C", screen="C1~C~C~C2(~C~1)~C~C~C~C~C~2"),
    row("CHEBI:134174", "picrotoxane sesquiterpenoid", "picrotoxane", "CC(C)C1CCC2(C)C(C)CCC2C1C", screen="C1~C~C~C2(C)~C~C~C~C~2~C~1"),
    row("CHEBI:76257", "eunicellin diterpenoid", "eunicellane", "CC1CCC(C(C)C)C2CC(C)CCCC(C)CCC12", screen="[#6]~[#6]1~[#6]~[#6]~[#6]~[#6;x{3-}]~[#6;x{3-}]~1"),
])  # fmt: skip
def classify(molecule: Molecule, name: str, skeleton: str) -> Verdict:
    if not molecule.has("[!#6;!#1]"):
        return no("is a hydrocarbon, so a terpene rather than a terpenoid")
    if frames := derived_frames(molecule, skeleton):
        atoms = [atom for frame in frames for atom in frame.atoms]
        return yes(f"has {with_article(name)} carbon skeleton, whole or nearly so", atoms)
    return no(f"has no {name} carbon skeleton, whole or nearly so")
