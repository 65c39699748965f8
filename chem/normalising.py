"""A few targeted rewrites that make different drawings of one substance the same."""

from itertools import pairwise

from rdkit import Chem

from molkind.chem.patterns import query

# A sulfoxide, sulfone or phosphoryl group drawn with separate charges.
_DIPOLAR_OXIDE = "[OX1-]-[S,Se,P,As;+,+2;X3,X4]"
# An azide drawn R-[N-]-[N+]#N.
_AZIDE_TRIPLE = "[NX2-]-[NX2+]#[NX1]"

# Paths along which a hydrogen or a negative charge moves from the first atom to the last. InChI
# does not say where a mobile hydrogen sits, and RDKit tends to put it on oxygen.
_MOBILE = "[O,S;X2H1,X1-]"
_TAUTOMER_PATHS = (
    f"{_MOBILE}-[#6X3]=[NX2+0]",
    f"{_MOBILE}-c:[nX2+0]",
    f"{_MOBILE}-[c;r6]:c:c:[nX2+0;r6]",
    "[NX3H1;R]-[CX3]=[NX2H1]",
    "[nX3H1]:c=[NX2H1]",
    "[nX3H1]:c:[c,n]:c=[NX2H1]",
)


def unify_drawing(mol: Chem.Mol) -> Chem.Mol:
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
    return mol


def prefer_usual_tautomer(mol: Chem.Mol) -> Chem.Mol:
    """Turn imidic acids into amides, hydroxyazines into lactams, and ring imines into amines."""
    for _ in range(mol.GetNumAtoms()):
        paths = (
            path for smarts in _TAUTOMER_PATHS for path in mol.GetSubstructMatches(query(smarts))
        )
        shifted = next(filter(None, (_shift(mol, path) for path in paths)), None)
        if shifted is None:
            break
        mol = shifted
    return _charge_the_acids(mol)


def _charge_the_acids(mol: Chem.Mol) -> Chem.Mol:
    """InChI takes a proton from any mobile site. An oxoacid gives one up before an amide does."""
    weak = mol.GetSubstructMatches(query("[#7X2-;$(*[#6]=[O,S])]"))
    strong = mol.GetSubstructMatches(query("[OX2H1;$(O[C,P,S]=O)]"))
    for (nitrogen,), (oxygen,) in zip(weak, strong, strict=False):
        for index, charge, hydrogens in ((nitrogen, 0, 1), (oxygen, -1, 0)):
            mol.GetAtomWithIdx(index).SetFormalCharge(charge)
            mol.GetAtomWithIdx(index).SetNumExplicitHs(hydrogens)
    Chem.SanitizeMol(mol)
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
