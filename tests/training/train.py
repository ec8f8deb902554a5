"""Remakes the number reader's weights from synthetic strips: python -m tests.training.train"""

import argparse
import multiprocessing
import os
import time
from pathlib import Path

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from tests.training.glyphs import fetch_fonts
from tests.training.model import Model, losses
from tests.training.sheets import STRIPS, make_sheet

ROOT = Path(__file__).parents[2]
AXES = ("row", "column")
FRESH = 8  # sheets drawn for each step; the rest of a batch were drawn earlier
KEPT = 4000
REPORT_EVERY = 500


class Sheets(Dataset):
    def __init__(self, options: argparse.Namespace, axis: str) -> None:
        self.options, self.axis = options, axis
        self.fonts = fetch_fonts(options.fonts)

    def __len__(self) -> int:
        return self.options.steps * FRESH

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


def train(options: argparse.Namespace, axis: str) -> None:
    torch.manual_seed(options.seed)
    cores = max(1, (os.cpu_count() or 1) // len(AXES))
    torch.set_num_threads(1 if options.device == "cuda" else cores)
    loader = DataLoader(Sheets(options, axis), FRESH, num_workers=cores, prefetch_factor=4)
    batches = iter(loader)
    device = torch.device(options.device)
    model = Model().to(device, memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(
        model.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, options.steps, pct_start=0.06, cycle_momentum=False, final_div_factor=10
    )
    began, total = time.monotonic(), 0
    for step, (fresh, labels) in enumerate(batches):
        if not step:
            sheets = fresh.new_empty((KEPT, *fresh.shape[1:]), device=device)
            truth = labels.new_empty((KEPT, *labels.shape[1:]), device=device)
        slot = step * FRESH % KEPT
        sheets[slot : slot + FRESH], truth[slot : slot + FRESH] = fresh, labels
        picks = torch.randint(min(KEPT, (step + 1) * FRESH), (options.batch,), device=device)
        groups = torch.randint(2, 3 * STRIPS, (options.batch,), device=device)
        inputs = recolour(sheets[picks].transpose(2, 3).contiguous())
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda"):
            outputs = model(inputs, groups)
        parts = losses(outputs, truth[picks])
        optimiser.zero_grad()
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        total += parts.detach()
        if (options.steps - step - 1) % REPORT_EVERY == 0:
            means = " ".join(f"{part:.4f}" for part in (total / REPORT_EVERY).tolist())
            print(f"{axis} step {step + 1}, {time.monotonic() - began:.0f} s: {means}", flush=True)
            model.export(options.out / f"{axis}.npz")
            total = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=24_000)
    parser.add_argument("--batch", type=int, default=48, help="sheets in each step")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--fonts", type=Path, default=ROOT / ".build" / "fonts")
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
