"""How alike two drugs are: a mean of kernels on several fingerprints and on bulk properties."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rdkit.Chem import MACCSkeys, rdFingerprintGenerator, rdMolDescriptors
from scipy import sparse
from scipy.spatial.distance import cdist

from molkind.chem.molecule import Molecule

Matrix = NDArray[np.float64]

BITS = 1 << 16
_COUNTED = {"fpSize": BITS, "countSimulation": True}
_GENERATORS = (
    rdFingerprintGenerator.GetMorganGenerator(2, **_COUNTED),
    rdFingerprintGenerator.GetMorganGenerator(
        1, countBounds=[1, 2, 3, 4, 6, 8, 12, 16], **_COUNTED
    ),
    rdFingerprintGenerator.GetMorganGenerator(
        2, atomInvariantsGenerator=rdFingerprintGenerator.GetMorganFeatureAtomInvGen(), **_COUNTED
    ),
    rdFingerprintGenerator.GetAtomPairGenerator(**_COUNTED),
    rdFingerprintGenerator.GetTopologicalTorsionGenerator(**_COUNTED),
)
FINGERPRINTS = len(_GENERATORS) + 1
_GROUPS = ("[NX3;!$(N*=*);!$(Na)]", "[OH]*=O", "[F,Cl,Br,I]")
# The L1 distance, in standard deviations, at which the property kernel falls to 1/e.
_PROPERTY_WIDTH = 8.0


@dataclass(frozen=True)
class Features:
    """A sparse bit matrix for each fingerprint, and a row of properties for each molecule."""

    bits: Sequence[sparse.csr_array]
    properties: Matrix

    @staticmethod
    def of(molecules: Sequence[Molecule]) -> "Features":
        """Compute them."""
        makers = [*(one.GetFingerprint for one in _GENERATORS), MACCSkeys.GenMACCSKeys]
        bits = []
        for make in makers:
            rows = [np.array(make(one.mol).GetOnBits(), dtype=np.int32) for one in molecules]
            bits.append(bit_matrix(np.concatenate(rows), np.array([len(row) for row in rows])))
        return Features(bits, np.array([_properties(one) for one in molecules]))

    def select(self, rows: NDArray[np.intp]) -> "Features":
        """Those of some molecules."""
        return Features([matrix[rows] for matrix in self.bits], self.properties[rows])

    def compare(self, known: "Features") -> tuple[Matrix, Matrix]:
        """To each known drug: the whole kernel, and Morgan Tanimoto alone, which chemists know."""
        tanimotos = [_tanimoto(*pair) for pair in zip(self.bits, known.bits, strict=True)]
        spread = known.properties.std(axis=0) + 1e-6
        distance = cdist(self.properties / spread, known.properties / spread, "cityblock")
        total = np.sum(tanimotos, axis=0) + np.exp(-distance / _PROPERTY_WIDTH)
        return total / (len(tanimotos) + 1), tanimotos[0]


def bit_matrix(indices: NDArray[np.integer], counts: NDArray[np.integer]) -> sparse.csr_array:
    """From all rows' set bits, one after another, and how many each row has."""
    starts = np.concatenate([[0], np.cumsum(counts)])
    ones = np.ones(len(indices), dtype=np.float32)
    return sparse.csr_array((ones, indices.astype(np.int32), starts), shape=(len(counts), BITS))


def _tanimoto(first: sparse.csr_array, second: sparse.csr_array) -> Matrix:
    shared = (second @ first.T).toarray().T.astype(np.float64)
    either = np.diff(first.indptr)[:, None] + np.diff(second.indptr) - shared
    # Two empty fingerprints are alike.
    return np.asarray(np.divide(shared, either, out=np.ones_like(shared), where=either > 0))


def _properties(molecule: Molecule) -> list[float]:
    mol = molecule.mol
    counts = [
        rdMolDescriptors.CalcExactMolWt(mol),
        rdMolDescriptors.CalcTPSA(mol),
        rdMolDescriptors.CalcNumHBD(mol),
        rdMolDescriptors.CalcNumHBA(mol),
        rdMolDescriptors.CalcNumRotatableBonds(mol),
        rdMolDescriptors.CalcNumHeteroatoms(mol),
        *(len(molecule.matches(smarts)) for smarts in _GROUPS),
    ]
    return [
        *np.sqrt(counts),
        rdMolDescriptors.CalcCrippenDescriptors(mol)[0],
        rdMolDescriptors.CalcNumRings(mol),
        rdMolDescriptors.CalcNumAromaticRings(mol),
        rdMolDescriptors.CalcNumAliphaticRings(mol),
        rdMolDescriptors.CalcFractionCSP3(mol),
    ]
