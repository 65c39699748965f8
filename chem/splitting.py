"""The organic components of a salt or mixture, as molecules of their own."""

from molkind.chem.molecule import Molecule
from molkind.chem.parsing import parse

# Carbon that bears hydrogen, a halogen or another carbon: not carbonate, cyanide or CO.
_ORGANIC = "[#6;!H0,$(*~[#6,F,Cl,Br,I]),$(*(~[#7])~[#7])]"


def organic_components(molecule: Molecule) -> list[Molecule]:
    """Each distinct organic component, largest first. A single molecule has none."""
    if "." not in molecule.smiles:
        return []
    # Canonical SMILES never closes a ring across a dot.
    parts = [parse(smiles) for smiles in sorted(set(molecule.smiles.split(".")))]
    return sorted((part for part in parts if part.has(_ORGANIC)), key=lambda part: -len(part.atoms))
