"""The neutral parent: the main component of a salt or mixture, with its charges removed."""

from functools import cache

from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.chem.splitting import organic_components

_PROTONATED = "[#7,#8,#15,#16;+;!H0;!$(*~[-])]"
_DEPROTONATED = "[#6,#7,#8,#16,#34;-;!$(*~[+])]"
_ONIUM = "[#7,#8,#15,#16;+;H0;!$(*~[-])]"
# Strongest first, so that an onium ion and its zwitterion come to the same parent.
_ACIDS = ("[OH][S,P]=O", "[OH]C=O")
# With these, the pieces are one complex and no salt: platinum, gadolinium, a metallocene.
_COMPLEXED = "[Ru,Rh,Pd,Os,Ir,Pt,Au,Tc,Re,Gd]"
_METALLOCENE = "[c-,C-;R].[Ti,V,Cr,Mn,Fe,Co,Ni,Zr,Mo,Hf,W]"
# The acids and bases that drugs are made into salts with, and solvents of crystallisation.
_PARTNERS = """
    O=CO CC(=O)O OC(=O)C(F)(F)F OC(=O)C(=O)O OC(=O)CCC(=O)O OC(=O)C=CC(=O)O OC(=O)CCCCC(=O)O
    CC(O)C(=O)O OC(=O)CC(O)C(=O)O OC(=O)C(O)C(O)C(=O)O OC(=O)CC(O)(CC(=O)O)C(=O)O
    OCC(O)C(O)C(O)C(O)C(=O)O OCC(O)C(O)C(O)C(O)C(O)C(=O)O OC(=O)C(O)C(O)C(O)C(O)C(=O)O
    OCC(O)C(OC1OC(CO)C(O)C(O)C1O)C(O)C(O)C(=O)O CCCCCCCCCCCCCCCCCC(=O)O
    OC(=O)c1ccccc1 OC(=O)C(O)c1ccccc1 OC(=O)CNC(=O)c1ccccc1 OC(=O)c1ccc2ccccc2c1O
    OC(=O)c1cc2ccccc2c(Cc2c(O)c(C(=O)O)cc3ccccc23)c1O
    Oc1c(cc(cc1[N+](=O)[O-])[N+](=O)[O-])[N+](=O)[O-]
    CS(=O)(=O)O CCS(=O)(=O)O OCCS(=O)(=O)O OS(=O)(=O)CCS(=O)(=O)O COS(=O)(=O)O OS(=O)(=O)C(F)(F)F
    OS(=O)(=O)c1ccccc1 Cc1ccc(cc1)S(=O)(=O)O OS(=O)(=O)c1ccc2ccccc2c1 CCCCCCCCCCCCOS(=O)(=O)O
    OS(=O)(=O)c1cccc2c1cccc2S(=O)(=O)O CC1(C)C2CCC1(CS(=O)(=O)O)C(=O)C2
    NCCO OCCNCCO OCCN(CCO)CCO NCCN CCNCC CCN(CC)CC CC(C)(C)N NC(CO)(CO)CO C[N+](C)(C)CCO
    CNCC(O)C(O)C(O)C(O)CO c1ccccc1CNCCNCc1ccccc1 C1CCCCC1NC1CCCCC1 NC1CCCCC1
    CO CCO CC(C)O CC(C)=O CS(C)=O CC(O)CO
"""
_AMINO_ACID_PARTNERS = "NCCCCC(N)C(=O)O NC(CCCN=C(N)N)C(=O)O NC(CCCNC(=N)N)C(=O)O"


def neutral_parent(molecule: Molecule) -> Molecule:
    """The molecule itself where there is nothing to remove. An inorganic salt stays whole."""
    if "." not in molecule.smiles:
        return _neutralised(molecule)
    parts = organic_components(molecule)
    if not parts or molecule.has(_COMPLEXED) or molecule.has(_METALLOCENE):
        return molecule
    return max(map(_neutralised, parts), key=_prominence)


def is_partner(part: Molecule) -> bool:
    """Whether it is a usual counter-ion or solvent."""
    return _flat(_neutralised(part).mol) in _partners()


def _prominence(part: Molecule) -> tuple[int, int, str]:
    """A drug comes before its counter-ion even where that is larger, as pamoate often is."""
    return -_partners().get(_flat(part.mol), 0), len(part.atoms), part.smiles


@cache
def _partners() -> dict[str, int]:
    """How surely each is no more than a partner. Lysine is one to ibuprofen, but not to acetate."""
    ranked = {1: _AMINO_ACID_PARTNERS, 2: _PARTNERS}
    return {
        _flat(Chem.MolFromSmiles(smiles)): rank
        for rank, listed in ranked.items()
        for smiles in listed.split()
    }


def _flat(mol: Chem.Mol) -> str:
    return str(Chem.MolToSmiles(mol, isomericSmiles=False))


def _neutralised(molecule: Molecule) -> Molecule:
    """Protons are moved until only onium ions are charged, each with an anion if there is one."""
    if "+" not in molecule.smiles and not molecule.charge:
        return molecule
    protonated, anions = molecule.anchors(_PROTONATED), molecule.anchors(_DEPROTONATED)
    surplus = len(anions) - len(molecule.anchors(_ONIUM))
    protons = dict.fromkeys(protonated, -1)
    if surplus > 0:
        protons |= dict.fromkeys(sorted(anions)[:surplus], 1)
    elif surplus < 0:
        acids = [atom for smarts in _ACIDS for atom in sorted(molecule.anchors(smarts))]
        protons |= dict.fromkeys(acids[:-surplus], -1)
    if not protons:
        return molecule
    mol = Chem.Mol(molecule.mol)
    for index, change in protons.items():
        atom = mol.GetAtomWithIdx(index)
        atom.SetNumExplicitHs(atom.GetTotalNumHs() + change)
        atom.SetNoImplicit(True)
        atom.SetFormalCharge(atom.GetFormalCharge() + change)
    try:
        return parse(mol)
    except StructureError:  # An ion such as cyclopentadienide has no neutral form as it is drawn.
        return molecule
