"""A monoanion with a ketone or aldehyde group at a numbered carbon."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.composition.charges import charge_in_words
from molkind.chem.groups.functional import ALDEHYDE, KETONE, group_verdict


@series(exact=True, scope="is", within="oxo monocarboxylic acid anion", rows=[
    row("CHEBI:35973", "3-oxo monocarboxylic acid anion", 3, "[#6]"),
    # The chain may enter a ring at C-5.
    row("CHEBI:35976", "6-oxo monocarboxylic acid anion", 6, "[C;!R]~[C;!R]~[C;!R]~C"),
])  # fmt: skip
def classify(molecule: Molecule, position: int, link: str) -> Verdict:
    if molecule.charge != -1:
        return no(f"has {charge_in_words(molecule.charge)}, not 1-", molecule.find("[!+0]"))
    group = f"C(=O)([O-]){link}~[$({KETONE}),$({ALDEHYDE})]=O"
    return group_verdict(
        molecule, "oxo group", group, where=f"at position {position} from the acid's carbon"
    )
