"""Atoms that are drawn as text: aliases, abbreviations and R groups."""

import re
from functools import cache

from rdkit import Chem

from molkind.chem.reading.errors import StructureError

R_GROUP = re.compile(r"_?R#?\d*'*|\*|star_e|Pol(?:_p)?|_AP\d")
_LABEL_PROPERTIES = ("molFileAlias", "atomLabel", "dummyLabel")
# Each group bonds by its first atom. RDKit's own list has the wrong isomers for iBu and iPent.
_GROUPS = {
    "Me": "C",
    "Pr": "CCC",
    "Bu": "CCCC",
    "iBu": "CC(C)C",
    "sBu": "C(C)CC",
    "iPent": "CCC(C)C",
    "Cy": "C1CCCCC1",
    "Ph C6H5": "c1ccccc1",
    "Bn CH2Ph": "Cc1ccccc1",
    "Bz": "C(=O)c1ccccc1",
    "Tr Trt": "C(c1ccccc1)(c1ccccc1)c1ccccc1",
    "PMB": "Cc1ccc(OC)cc1",
    "Piv": "C(=O)C(C)(C)C",
    "Boc": "C(=O)OC(C)(C)C",
    "Cbz": "C(=O)OCc1ccccc1",
    "Fmoc": "C(=O)OCC1c2ccccc2-c2ccccc21",
    "Ms SO2Me": "S(C)(=O)=O",
    "Tf": "S(=O)(=O)C(F)(F)F",
    "Ts Tos": "S(=O)(=O)c1ccc(C)cc1",
    "TMS SiMe3": "[Si](C)(C)C",
    "TBS TBDMS": "[Si](C)(C)C(C)(C)C",
    "TIPS": "[Si](C(C)C)(C(C)C)C(C)C",
    "MOM": "COC",
    "THP": "C1CCCCO1",
    "C2H5": "CC",
    "CH3 H3C": "C",
    "CH2OH HOH2C HOCH2": "CO",
    "CHF2": "C(F)F",
    "CO2Me COOMe MeO2C MeOOC COOCH3 CO2CH3": "C(=O)OC",
    "CONH2 H2NOC": "C(N)=O",
    "COCH3": "C(C)=O",
    "COCl": "C(=O)Cl",
    "NMe2 Me2N N(CH3)2": "N(C)C",
    "NEt2 Et2N": "N(CC)CC",
    "N3": "N=[N+]=[N-]",
    "SO2NH2": "S(N)(=O)=O",
    "SO3-": "S(=O)(=O)[O-]",
    "PO3H2": "P(=O)(O)O",
}
# An element with its hydrogens, as in OH, H2N and CH2.
_HYDRIDE = re.compile(r"(?:H\d?)?(Cl|Br|[CNOSPFI])(?:H\d?)?|(H)")
# In a molfile's atom block, these groups are spelt like elements that no chemist would bond so.
_LIKE_ELEMENTS = {"Ac": "Ac", "Cn": "CN", "No": "NO", "Pr": "Pr", "Ts": "Ts"}


@cache
def _abbreviations() -> dict[str, str]:
    from rdkit.Chem import rdAbbreviations

    groups: dict[str, str] = {}
    for entry in rdAbbreviations.GetDefaultAbbreviations():
        smiles = Chem.MolToSmiles(entry.mol, rootedAtAtom=0).removeprefix("*")
        groups.setdefault(re.sub("<[^>]*>", "", entry.displayLabelW), smiles)
        groups[entry.label] = smiles
    groups.pop("", None)
    groups |= {label: smiles for labels, smiles in _GROUPS.items() for label in labels.split()}
    for label, smiles in list(groups.items()):
        for link, leftward in (("O", "O"), ("S", "S"), ("NH", "HN")):
            for joined in (link + label, label + link, label + leftward):
                groups.setdefault(joined, link[0] + smiles)
    return groups


def group_named(label: str) -> str | None:
    """The SMILES of the group that an abbreviation stands for. It bonds by its first atom."""
    return _abbreviations().get(re.sub(r"\\[Ssn]|(?<=^[nist])-", "", label))


def graft(mol: Chem.RWMol, index: int, group: Chem.Mol) -> list[int]:
    """Put a group in the place of an atom, whose bonds go to the group's first. Gives its atoms."""
    mol.ReplaceAtom(index, group.GetAtomWithIdx(0))
    placed = [index, *(mol.AddAtom(atom) for atom in list(group.GetAtoms())[1:])]
    for bond in group.GetBonds():
        ends = placed[bond.GetBeginAtomIdx()], placed[bond.GetEndAtomIdx()]
        mol.AddBond(*ends, bond.GetBondType())
    return placed


def expand_labels(mol: Chem.Mol, changes: list[str], *, from_molfile: bool = False) -> Chem.Mol:
    """Replace each labelled atom by the group that it names, or else by `*`."""
    labels = {
        atom.GetIdx(): label for atom in mol.GetAtoms() if (label := _label(atom, from_molfile))
    }
    for group in Chem.GetMolSubstanceGroups(mol):
        # A superatom of one atom may be an abbreviation whose atoms were never drawn.
        if group.GetProp("TYPE") == "SUP" and len(group.GetAtoms()) == 1 and group.HasProp("LABEL"):
            labels[group.GetAtoms()[0]] = group.GetProp("LABEL")
    if not labels:
        return mol
    expanded = Chem.RWMol(mol)
    for index, label in labels.items():
        atom = mol.GetAtomWithIdx(index)
        if (smiles := _meaning(atom, label, changes)) is None:
            continue
        for placed in graft(expanded, index, Chem.MolFromSmiles(smiles, sanitize=False)):
            if atom.HasProp("input_atom"):
                expanded.GetAtomWithIdx(placed).SetIntProp("input_atom", index)
    return expanded.GetMol()


def _label(atom: Chem.Atom, from_molfile: bool) -> str | None:
    for name in _LABEL_PROPERTIES:
        if atom.HasProp(name) and (label := atom.GetProp(name).strip()) not in ("", "*"):
            return str(label)
    if atom.HasQuery() and (not atom.GetAtomicNum() or re.search("[,!]", atom.GetSmarts())):
        return "*" if atom.GetSmarts() == "*" else str(atom.GetSmarts())
    if from_molfile and atom.GetSymbol() in _LIKE_ELEMENTS and atom.GetDegree() == 1:
        is_group = not atom.GetFormalCharge() and atom.GetBonds()[0].GetBondTypeAsDouble() == 1
        return _LIKE_ELEMENTS[atom.GetSymbol()] if is_group else None
    return None


def _meaning(atom: Chem.Atom, label: str, changes: list[str]) -> str | None:
    """The SMILES that takes the atom's place, or None if the label only names the atom."""
    if R_GROUP.fullmatch(label):
        if label not in ("*", "star_e"):
            changes.append(f"{label.lstrip('_')} was read as *, an unspecified group")
        return "*"
    if hydride := _HYDRIDE.fullmatch(label):
        element = hydride[1] or "[H]"
        return None if element == atom.GetSymbol() else element
    if smiles := group_named(label):
        if atom.GetDegree() != 1:
            raise StructureError(f"the group {label} has {atom.GetDegree()} bonds, and takes one")
        changes.append(f"the abbreviation {label} was read as {Chem.CanonSmiles('*' + smiles)}")
        return smiles
    if atom.GetAtomicNum() and re.fullmatch(rf"(?:{atom.GetSymbol()})?\d+[a-z']*", label):
        return None
    changes.append(
        f"the label {label[:40]!r} is not known, and was read as *, an unspecified group"
    )
    return "*"
