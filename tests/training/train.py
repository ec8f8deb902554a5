"""Remakes the number reader's weights from synthetic strips: python -m tests.training.train"""

import argparse
import multiprocessing
import os
import time
from pathlib import Path

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from tests.training.glyphs import FONTS, fetch_fonts
from tests.training.model import Model, losses
from tests.training.sheets import STRIPS, make_sheet

ROOT = Path(__file__).parents[2]
AXES = ("row", "column")
KEPT = 400  # steps for which a sheet may be used again
REPORTS = 20


class Sheets(Dataset):
    def __init__(self, options: argparse.Namespace, axis: str) -> None:
        self.options, self.axis = options, axis
        self.fonts = fetch_fonts(options.fonts)

    def __len__(self) -> int:
        return self.options.steps * self.options.fresh

    def __getitem__(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        seed = f"{self.options.seed} {self.axis} {index}"
        return make_sheet(seed, self.fonts, column=self.axis == "column")


def recolour(sheets: torch.Tensor) -> torch.Tensor:
    """Mixes each sheet's channels and may invert it, so that it is new each time it is used."""
    count, device = len(sheets), sheets.device
    order = torch.rand(count, 3, device=device).argsort(1)
    blend = torch.rand(count, 1, 1, device=device) ** 3
    shuffle = torch.eye(3, device=device)[order] * (1 - blend) + blend / 3
    # Shuffling could erase an ink, so keep at least half of the true colours.
    mix = (shuffle + torch.eye(3, device=device)) / 2
    mix *= torch.where(torch.rand(count, 1, 1, device=device) < 0.2, -1, 1)
    pixels = sheets.float().reshape(count, -1, 3)
    return sum(pixels[..., i, None] * mix[:, None, i] for i in range(3)).reshape(sheets.shape)


@torch.no_grad()
def muon_step(weights: list[torch.Tensor], momenta: list[torch.Tensor], rate: float) -> None:
    """Steps along orthogonalised momentum, which learns from far fewer sheets than Adam does.

    PyTorch's own Muon takes no convolutions, and its bfloat16 crawls on most CPUs.
    """
    shapes: dict[torch.Size, list[tuple[torch.Tensor, torch.Tensor]]] = {}
    for weight, momentum in zip(weights, momenta, strict=True):
        update = weight.grad.lerp(momentum.lerp_(weight.grad, 0.1), 0.9).flatten(1)
        shapes.setdefault(update.shape, []).append((weight, update))
    for (rows, columns), alike in shapes.items():
        updates = torch.stack([update.T if rows > columns else update for _, update in alike])
        updates /= updates.norm(dim=(1, 2), keepdim=True) + 1e-7
        for _ in range(5):
            gram = updates @ updates.mT
            gram = gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315)
            updates = updates.baddbmm(gram, updates, beta=3.4445)
        for (weight, _), update in zip(alike, updates, strict=True):
            update = (update.T if rows > columns else update).reshape(weight.shape)
            weight.mul_(1 - 0.04 * rate).sub_(update, alpha=rate * max(1, rows / columns) ** 0.5)


def train(options: argparse.Namespace, axis: str) -> None:
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    cores = max(1, (os.cpu_count() or 1) // len(AXES))
    torch.set_num_threads(1 if options.device == "cuda" else cores)
    loader = DataLoader(Sheets(options, axis), options.fresh, num_workers=cores, prefetch_factor=4)
    batches = iter(loader)
    device = torch.device(options.device)
    model = Model(options.width).to(device, memory_format=torch.channels_last)
    inner = [
        weight
        for name, weight in model.named_parameters()
        if weight.ndim > 1 and "heat" not in name and "verdict" not in name
    ]
    others = [weight for weight in model.parameters() if all(weight is not w for w in inner)]
    optimiser = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0, fused=True)
    momenta = [torch.zeros_like(weight) for weight in inner]
    began, total, every = time.monotonic(), 0, max(1, options.steps // REPORTS)
    for step, (fresh, labels) in enumerate(batches):
        if not step:
            sheets = fresh.new_empty((KEPT * len(fresh), *fresh.shape[1:]), device=device)
            truth = labels.new_empty((KEPT * len(fresh), *labels.shape[1:]), device=device)
        slot = step % KEPT * len(fresh)
        sheets[slot : slot + len(fresh)], truth[slot : slot + len(fresh)] = fresh, labels
        picks = torch.randint(min(KEPT, step + 1) * len(fresh), (options.batch,), device=device)
        groups = torch.randint(2, 3 * STRIPS, (options.batch,), device=device)
        inputs = recolour(sheets[picks].transpose(2, 3).contiguous())
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda"):
            outputs = model(inputs, groups)
        parts = losses(outputs, truth[picks])
        model.zero_grad()
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        pace = min((step + 1) / 30, 1, 1.4 * (1 - step / options.steps))
        optimiser.param_groups[0]["lr"] = 8e-3 * pace
        optimiser.step()
        muon_step(inner, momenta, options.rate * pace)
        total += parts.detach()
        if (options.steps - step - 1) % every == 0:
            means = " ".join(f"{part:.4f}" for part in (total / every).tolist())
            print(f"{axis} step {step + 1}, {time.monotonic() - began:.0f} s: {means}", flush=True)
            model.export(options.out / f"{axis}.npz")
            total = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--batch", type=int, default=8, help="sheets in each step")
    parser.add_argument("--fresh", type=int, default=2, help="how many of them are newly drawn")
    parser.add_argument("--width", type=int, default=64, help="features for each glyph")
    parser.add_argument("--rate", type=float, default=0.02)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--fonts", type=Path, default=FONTS)
    parser.add_argument("--out", type=Path, default=ROOT / "nonogram" / "_photo")
    options = parser.parse_args()
    fetch_fonts(options.fonts)
    runs = [multiprocessing.Process(target=train, args=(options, axis)) for axis in AXES]
    for run in runs:
        run.start()
    for run in runs:
        run.join()
    raise SystemExit(any(run.exitcode for run in runs))


if __name__ == "__main__":
    main()
