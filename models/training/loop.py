"""The training loop that all torch models share: seeded, resumable, and bounded in time."""

import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from molkind.base.files import replacing
from molkind.models.training.recipes import Run
from molkind.ontology.ontology import Rows

_WARM_UP = 0.03
_CHECKPOINT_SECONDS = 120
_BAR = "{l_bar}{bar}| {elapsed}<{remaining}{postfix}"


def fit(
    model: torch.nn.Module,
    optimisers: Sequence[torch.optim.Optimizer],
    batches: Callable[[np.random.Generator], Sequence[Rows]],
    loss_of: Callable[[Rows], torch.Tensor],
    run: Run,
    checkpoint: Path,
) -> float:
    """Train from the checkpoint if there is one, and return the epochs done.

    `batches` draws one epoch. Rates rise, then fall to zero as the epochs or the minutes run out.
    """
    epoch, step, seconds = _restore(checkpoint, model, optimisers)
    peaks = [(group, group["lr"]) for one in optimisers for group in one.param_groups]
    saved = time.monotonic()
    started = saved - seconds
    epoch_batches = batches(np.random.default_rng([run.seed, epoch]))
    model.train()
    with tqdm(desc="Training", total=1.0, bar_format=_BAR, disable=None) as bar:
        while True:
            if step == len(epoch_batches):
                epoch, step = epoch + 1, 0
                epoch_batches = batches(np.random.default_rng([run.seed, epoch]))
            done, seconds = epoch + step / len(epoch_batches), time.monotonic() - started
            progress = max(done / run.epochs, seconds / 60 / (run.minutes or np.inf))
            if progress >= 1 or time.monotonic() - saved > _CHECKPOINT_SECONDS:
                _save(checkpoint, model, optimisers, (epoch, step, seconds))
                saved = time.monotonic()
            if progress >= 1:
                model.eval()
                return done
            for group, peak in peaks:
                group["lr"] = peak * min(0.05 + progress / _WARM_UP, 1, (1 - progress) / 0.8)
            # Seeded by the step, so that a resumed run repeats an unbroken one.
            torch.default_generator.manual_seed(seed := hash((run.seed, epoch, step)))
            if run.device.startswith("cuda"):
                torch.cuda.manual_seed(seed)
            with torch.autocast(torch.device(run.device).type, torch.bfloat16, _has_bfloat16(run)):
                loss = loss_of(epoch_batches[step])
            torch.autograd.backward(loss)
            for optimiser in optimisers:
                optimiser.step()
                optimiser.zero_grad()
            step += 1
            bar.set_postfix_str(f"epoch {done:.1f}, loss {loss.item():.3g}", refresh=False)
            bar.update(progress - bar.n)


def _has_bfloat16(run: Run) -> bool:
    """Whether the hardware computes in bfloat16; emulating it is slower than float32."""
    if run.device.startswith("cuda"):
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return run.device == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())


def _save(
    path: Path,
    model: torch.nn.Module,
    optimisers: Sequence[torch.optim.Optimizer],
    position: tuple[int, int, float],
) -> None:
    tensors = {f"model/{name}": tensor for name, tensor in model.state_dict().items()}
    for number, optimiser in enumerate(optimisers):
        for parameter, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{number}/{parameter}/{name}": value for name, value in state.items()}
    # Cloned, since the format refuses tensors that share memory, as tied embeddings do.
    tensors = {name: tensor.contiguous().clone() for name, tensor in tensors.items()}
    with replacing(path) as scratch:
        save_file(tensors, scratch, {"position": json.dumps(position)})


def _restore(
    path: Path, model: torch.nn.Module, optimisers: Sequence[torch.optim.Optimizer]
) -> tuple[int, int, float]:
    if not path.exists():
        return 0, 0, 0.0
    weights = {}
    states = [optimiser.state_dict() for optimiser in optimisers]
    for key, tensor in load_file(path).items():
        owner, *names = key.split("/")
        if owner == "model":
            weights[names[0]] = tensor
        else:
            states[int(owner)]["state"].setdefault(int(names[0]), {})[names[1]] = tensor
    model.load_state_dict(weights)
    for optimiser, state in zip(optimisers, states, strict=True):
        optimiser.load_state_dict(state)
    with safe_open(path, "pt") as file:
        epoch, step, seconds = json.loads(file.metadata()["position"])
    return epoch, step, seconds
