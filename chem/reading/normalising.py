"""A few targeted rewrites that make different drawings of one substance the same."""

from itertools import pairwise

from rdkit import Chem

from molkind.chem.patterns import EVERY_MAPPING, query
from molkind.chem.reading.protons import OXOACID, move_proton

# A sulfoxide, sulfone or phosphoryl group drawn with separate charges.
_DIPOLAR_OXIDE = "[OX1-]-[S,Se,P,As;+,+2;X3,X4]"
# An azide drawn R-[N-]-[N+]#N.
_AZIDE_TRIPLE = "[NX2-]-[NX2+]#[NX1]"
_IMIDIC_ACID = "[NX2+0]=[CX3]-[O,S;X2H1,X1-]"
_ANION = "[O,S,F,Cl,Br,I;+0]"
_OXOANION = "[OX2+0;$(O[C,N,P,S]=O)]"
# A metal all of whose bonds are ionic. Grignard reagents and chlorophylls have others.
_SALT_METAL = (
    f"[Li,Na,K,Rb,Cs,Mg,Ca,Sr,Ba,Ag,Zn;+0;$([Li,Na,K,Rb,Cs;X1]-{_ANION}),"
    f"$([Li,Na,K,Rb,Cs;X1]-[#7X3+0]),$([Mg,Ca,Sr,Ba;X2](-{_ANION})-{_ANION}),"
    f"$([AgX1]-{_OXOANION}),$([ZnX2](-!@{_OXOANION})-{_OXOANION})]"
)


def unify_charges(mol: Chem.Mol) -> None:
    """Draw S=O and P=O without charges, and azides as N=[N+]=[N-]. Net charge is kept."""
    changed = False
    while match := mol.GetSubstructMatch(query(_DIPOLAR_OXIDE)):
        oxygen, centre = map(mol.GetAtomWithIdx, match)
        oxygen.SetFormalCharge(0)
        centre.SetFormalCharge(centre.GetFormalCharge() - 1)
        mol.GetBondBetweenAtoms(*match).SetBondType(Chem.BondType.DOUBLE)
        changed = True
    while match := mol.GetSubstructMatch(query(_AZIDE_TRIPLE)):
        mol.GetAtomWithIdx(match[0]).SetFormalCharge(0)
        mol.GetAtomWithIdx(match[2]).SetFormalCharge(-1)
        for pair in pairwise(match):
            mol.GetBondBetweenAtoms(*pair).SetBondType(Chem.BondType.DOUBLE)
        changed = True
    if changed:
        Chem.SanitizeMol(mol)


def ionise_salts(mol: Chem.Mol, changes: list[str]) -> Chem.Mol:
    """Read a salt that is drawn with covalent bonds, as in C(=O)O[Na], as its ions."""
    metals = mol.GetSubstructMatches(query(_SALT_METAL), EVERY_MAPPING)
    if not metals:
        return mol
    ions = Chem.RWMol(mol)
    for (index,) in metals:
        metal = ions.GetAtomWithIdx(index)
        for other in [atom.GetIdx() for atom in metal.GetNeighbors()]:
            ions.RemoveBond(index, other)
            anion = ions.GetAtomWithIdx(other)
            anion.SetFormalCharge(anion.GetFormalCharge() - 1)
            metal.SetFormalCharge(metal.GetFormalCharge() + 1)
        changes.append(f"a covalent bond to {metal.GetSymbol()} was read as ionic")
    Chem.SanitizeMol(ions)
    return ions.GetMol()


def restore_amides(mol: Chem.Mol, changes: list[str]) -> None:
    """Turn imidic acids, which are how databases built from InChI draw amides, into amides."""
    found = mol.GetSubstructMatches(query(_IMIDIC_ACID), EVERY_MAPPING)
    if not found:
        return
    acids = [acid for (acid,) in mol.GetSubstructMatches(query(OXOACID))]
    restored = 0
    for nitrogen, carbon, oxygen in found:
        imine = mol.GetBondBetweenAtoms(nitrogen, carbon)
        charged = mol.GetAtomWithIdx(oxygen).GetFormalCharge()
        # An anion is taken for a misplaced charge only where an acid could bear it.
        if imine.GetBondType() != Chem.BondType.DOUBLE or (charged and not acids):
            continue
        if charged:
            move_proton(mol, acids.pop(), oxygen)
        move_proton(mol, oxygen, nitrogen)
        for index in (oxygen, nitrogen):
            mol.GetAtomWithIdx(index).SetFormalCharge(0)
        imine.SetBondType(Chem.BondType.SINGLE)
        imine.SetStereo(Chem.BondStereo.STEREONONE)
        mol.GetBondBetweenAtoms(carbon, oxygen).SetBondType(Chem.BondType.DOUBLE)
        mol.GetBondBetweenAtoms(carbon, oxygen).SetBondDir(Chem.BondDir.NONE)
        restored += 1
    if restored:
        Chem.SanitizeMol(mol)
        changes.append(
            "an imidic acid was read as its amide"
            if restored == 1
            else f"{restored} imidic acids were read as their amides"
        )
