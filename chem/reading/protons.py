"""Puts an ion's protons where they would be in water. InChI gives only their number."""

from rdkit import Chem

from molkind.chem.patterns import query

OXOACID = "[OX2H1;$(O[C,P,S]=O);!$(OC=N)]"
_AMINE = "!$(N[!#6]);!$(N[#6]=,#,:*)"
# Each kind of site with its proton and without, from the strongest acid to the weakest.
_STRONG_SITES = (
    (
        "[#7+;!H0;$(*[#6,S,P]=[O,S]),$(*#*),X4&$(*C=[N+])]",
        "[#7+0;X3&$(*[#6,S,P]=[O,S]),X1,X3&$(*C=[N+])]",
    ),
    ("[F,Cl,Br,I;X1H1]", "[F,Cl,Br,I;X0-]"),
    ("[OX2H1;$(O[S,Cl]=O),$(O[N+]=O),$(O[Cl+3])]", "[OX1-;$(O[S,Cl]=O),$(O[N+]([O-])=O)]"),
    ("[OX2H1;$(OP=O);!$(OP[O-])]", "[OX1-;$(OP=O);!$(OP[O-])]"),
    ("[OX2H1;$(OC(=O)C[N+])]", "[OX1-;$(OC(=O)C[N+])]"),
    ("[OX2H1;$(OC=O)]", "[OX1-;$(OC=O)]"),
    ("[NX4+;!H0;$(Na)]", "[NX3+0;$(Na);!$(N[#6,S,P]=[O,S])]"),
    ("[nX3+;H1]", "[nX2+0]"),
    ("[OX2H1;$(OP=O)]", "[OX1-;$(OP=O)]"),
)
_SITES = (
    *_STRONG_SITES,
    ("[OX2H1;$(OC=CC=O)]", "[OX1-;$(OC=CC=O)]"),
    ("[OX2H1;$(Oa),$(OC=C)]", "[OX1-;$(Oa),$(OC=C)]"),
    ("[SX2H1]", "[SX1-;$(S[#6])]"),
    (f"[NX4+;!H0;{_AMINE}]", f"[NX3+0;{_AMINE}]"),
    ("[NX3+;!H0;$(N=C[NX3]);!$(N=CNC=O)]", "[NX2+0;$(N=C[NX3]);!$(N[!#6]);!$(NC=O);!$(N=CNC=O)]"),
    ("[#7X3+0;!H0;$(*[#6,S]=[O,S]),a]", "[#7X2-;!$(*=*)]"),
    ("[OX2H1;$(O[CX4])]", "[OX1-;$(O[CX4])]"),
)


def move_proton(mol: Chem.Mol, donor: int, acceptor: int) -> None:
    """Move H+ from one atom to another."""
    for index, step in ((donor, -1), (acceptor, 1)):
        atom = mol.GetAtomWithIdx(index)
        atom.SetNumExplicitHs(atom.GetTotalNumHs() + step)
        atom.SetNoImplicit(True)
        atom.SetFormalCharge(atom.GetFormalCharge() + step)
        atom.UpdatePropertyCache(strict=False)


def settle_protons(mol: Chem.Mol) -> None:
    """Move protons from the strongest acid to the strongest base, while that is downhill.

    A lone ion is then made zwitterionic where it can be, as glutamate(1-) is.
    """
    lone_ion = Chem.GetFormalCharge(mol) and len(Chem.GetMolFrags(mol)) == 1
    for make_ions in (False, True) if lone_ion else (False,):
        for _ in range(mol.GetNumAtoms()):
            if (move := _downhill(mol, make_ions)) is None:
                break
            move_proton(mol, *move)
    Chem.SanitizeMol(mol)


def _downhill(mol: Chem.Mol, make_ions: bool) -> tuple[int, int] | None:
    acids: dict[int, int] = {}
    bases: dict[int, int] = {}
    for rank, (acid, base) in reversed(list(enumerate(_SITES))):
        acids |= {atom: rank for (atom,) in mol.GetSubstructMatches(query(acid))}
        bases |= {atom: rank for (atom,) in mol.GetSubstructMatches(query(base))}
    for donor in sorted(acids, key=acids.__getitem__):
        for acceptor in sorted(bases, key=lambda atom: -bases[atom]):
            if bases[acceptor] <= acids[donor]:
                break
            if any(mol.GetAtomWithIdx(atom).GetFormalCharge() for atom in (donor, acceptor)):
                return donor, acceptor
            if make_ions and acids[donor] < len(_STRONG_SITES) <= bases[acceptor]:
                return donor, acceptor
    return None
