"""Reads an InChI, which says neither where mobile hydrogens sit nor what a metal is bonded to."""

import re
from itertools import cycle, pairwise

from rdkit import Chem

from molkind.chem.patterns import query
from molkind.chem.reading.errors import StructureError
from molkind.chem.reading.protons import settle_protons

# Paths along which a hydrogen or a negative charge moves from the first atom to the last.
_MOBILE = "[O,S;X2H1,X1-]"
_TAUTOMER_PATHS = (
    f"{_MOBILE}-[#6X3]=[NX2+0]",
    "[O,S;X2H1]-[#6X3]=[NX3+;!H0]",
    f"{_MOBILE}-c:[nX2+0]",
    f"{_MOBILE}-[c;$(c1ccnaa1)]:c:c:[nX2+0;r6]",
    "[OX2H1]-C=C1C=CC(C=C1)=O",
    "[NX3H1;!$(NC=O)]-[CX3;!$(C([#7])([#7])[#7])]=[NX2+0;$(NC=O)]",
    "[OX2H1]-[S,P]=[NX2+0]",
    "[#7X3H1;R]-,:[#6X3]=!@[NX2+0;!$(N[O,N])]",
    "[nX3H1]:[c,n]:[c,n]:c=!@[NX2+0;!$(N[O,N])]",
    "[nX3H1]:c(=O):n:c=[NX2+0]",
    # A guanidine has its double bond to a nitrogen that bears no carbon.
    "[NX3H2]-[CX3]=!@[NX2+0;$(N[CX4])]",
)
_METAL = "[!#0;!#1;!#2;!#6;!#7;!#8;!#9;!#10;!#15;!#16;!#17;!#18;!#34;!#35;!#53;D0]"


def restore(mol: Chem.Mol, inchi: str, changes: list[str]) -> Chem.Mol:
    """The usual form of the molecule that RDKit made of an InChI."""
    _check_whole(mol, inchi)
    if "." in inchi:
        mol = _rebond_metals(mol, changes)
    mol = _usual_tautomer(mol)
    if "/p" in inchi or "/q" in inchi or mol.HasSubstructMatch(query("[-;!$(*~[+])]")):
        settle_protons(mol)
        mol = _usual_tautomer(mol)
    if "/p" in inchi or "(H" in inchi:
        changes.append("an InChI does not place mobile hydrogens; the usual form was taken")
    return mol


def _check_whole(mol: Chem.Mol, inchi: str) -> None:
    """The InChI library makes radicals and ions of what is left of a string that was cut."""
    given = inchi.partition("/")[2]
    written = (Chem.MolToInchi(mol, "/LargeMolecules") or "").partition("/")[2]
    formula, rewritten = given.partition("/")[0], written.partition("/")[0]
    # The ions of a metal compound may be split in another way when it is written again.
    lost_hydrogens = written and formula != rewritten and not mol.HasSubstructMatch(query(_METAL))
    cut_layer = re.search(r"/[a-z]?$|/t[^/]*$", given) and written != given
    if lost_hydrogens or cut_layer or (written != given and written.startswith(given)):
        raise StructureError("invalid InChI: its layers do not add up, so it may be cut short")


def _rebond_metals(mol: Chem.Mol, changes: list[str]) -> Chem.Mol:
    """Join the radicals that are left when InChI cuts the bonds of an organometallic compound."""
    metals = [index for (index,) in mol.GetSubstructMatches(query(_METAL))]
    radicals = [
        atom.GetIdx()
        for atom in sorted(mol.GetAtoms(), key=lambda atom: atom.GetAtomicNum() != 6)
        if atom.GetIdx() not in metals
        for _ in range(atom.GetNumRadicalElectrons())
    ]
    if not metals or not radicals:
        return mol
    joined = Chem.RWMol(mol)
    for radical, metal in zip(radicals, cycle(metals)):
        joined.GetAtomWithIdx(radical).SetNumRadicalElectrons(0)
        if bond := joined.GetBondBetweenAtoms(radical, metal):
            bond.SetBondType(Chem.BondType.values[int(bond.GetBondType()) + 1])
        else:
            joined.AddBond(radical, metal, Chem.BondType.SINGLE)
    anions = [index for (index,) in mol.GetSubstructMatches(query("[-;!$(*~[+])]"))]
    anions = [index for index in anions if index not in radicals and index not in metals]
    for index in metals:
        metal = joined.GetAtomWithIdx(index)
        metal.SetNumRadicalElectrons(0)
        metal.SetNoImplicit(True)
        while metal.GetFormalCharge() > 0 and anions:
            anion = anions.pop()
            joined.GetAtomWithIdx(anion).SetFormalCharge(0)
            metal.SetFormalCharge(metal.GetFormalCharge() - 1)
            joined.AddBond(anion, index, Chem.BondType.SINGLE)
    if Chem.SanitizeMol(joined, catchErrors=True):
        raise StructureError("the InChI does not say what its metal is bonded to; give a SMILES")
    changes.append("an InChI leaves out the bonds to a metal; they were put back")
    return joined.GetMol()


def _usual_tautomer(mol: Chem.Mol) -> Chem.Mol:
    """Turn imidic acids into amides, hydroxyazines into lactams, and ring imines into amines."""
    for _ in range(mol.GetNumAtoms()):
        paths = (
            path for smarts in _TAUTOMER_PATHS for path in mol.GetSubstructMatches(query(smarts))
        )
        shifted = next(filter(None, (_shift(mol, path) for path in paths)), None)
        if shifted is None:
            break
        mol = shifted
    return mol


def _shift(mol: Chem.Mol, path: tuple[int, ...]) -> Chem.Mol | None:
    """Move a hydrogen or charge from one end of the path to the other, if the bonds allow it."""
    edited = Chem.RWMol(mol)
    Chem.Kekulize(edited, clearAromaticFlags=True)
    for index in range(edited.GetNumAtoms()):
        atom = edited.GetAtomWithIdx(index)
        atom.SetNumExplicitHs(atom.GetTotalNumHs())
        atom.SetNoImplicit(True)
    donor, acceptor = edited.GetAtomWithIdx(path[0]), edited.GetAtomWithIdx(path[-1])
    route = _alternating_route(edited, path[0], path[-1])
    if route is None:
        return None
    if donor.GetFormalCharge():
        donor.SetFormalCharge(0)
        acceptor.SetFormalCharge(-1)
    else:
        donor.SetNumExplicitHs(donor.GetNumExplicitHs() - 1)
        acceptor.SetNumExplicitHs(acceptor.GetNumExplicitHs() + 1)
    for step, pair in enumerate(pairwise(route)):
        bond = edited.GetBondBetweenAtoms(*pair)
        bond.SetBondType(Chem.BondType.SINGLE if step % 2 else Chem.BondType.DOUBLE)
        bond.SetStereo(Chem.BondStereo.STEREONONE)
    shifted = edited.GetMol()
    Chem.SanitizeMol(shifted)
    return shifted


def _alternating_route(mol: Chem.Mol, start: int, end: int) -> tuple[int, ...] | None:
    """The shortest path of single, double, single... bonds that ends on a double bond."""
    routes: list[tuple[int, ...]] = [(start,)]
    seen = {(start, 1)}
    for route in routes:
        wanted = Chem.BondType.SINGLE if len(route) % 2 else Chem.BondType.DOUBLE
        for bond in mol.GetAtomWithIdx(route[-1]).GetBonds():
            longer = (*route, bond.GetOtherAtomIdx(route[-1]))
            state = (longer[-1], len(longer) % 2)
            if bond.GetBondType() != wanted or state in seen or longer[-1] in route:
                continue
            if state == (end, 1):
                return longer
            seen.add(state)
            routes.append(longer)
    return None
