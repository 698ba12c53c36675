"""`python -m trainer`: one stage of training, with progress and checkpoints."""

import json
import pickle
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from time import monotonic
from typing import Any

import click

from trainer.lessons import USUAL_RULES
from trainer.run import Run, Stage

ROOT = Path(__file__).parent.parent
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("name", type=click.Choice(list(USUAL_RULES)))
@click.option("--games", type=click.IntRange(min=1), default=50_000)
@click.option("--seed", default="more", help="Give each stage a seed of its own.")
@click.option("--rate", type=click.FloatRange(min=0), default=3e-4, help="The rate of learning.")
@click.option("--variety", type=click.FloatRange(min=0), default=0.008, help="Rewards mixed play.")
@click.option(
    "--start",
    type=click.Choice(["checkpoint", "weights", "nothing"]),
    help="By default the checkpoint if there is one, and else the weights.",
)
@click.option("--weights", type=FOLDER, default=ROOT / "service/cpu/weights", show_default=False)
@click.option("--checkpoints", type=FOLDER, default=ROOT / "build/training", show_default=False)
@click.option("--every", type=click.IntRange(min=1), default=5000, help="Games to a checkpoint.")
def train(
    name: str, start: str | None, weights: Path, checkpoints: Path, every: int, **settings: Any
) -> None:
    """Train one set of the expert's weights. Run it again to go on after an interruption."""
    stage = Stage(**settings)
    output, checkpoint = weights / f"{name}.json", checkpoints / f"{name}.pickle"
    run = _start(
        name, start or ("checkpoint" if checkpoint.exists() else "weights"), output, checkpoint
    )
    shares: dict[str, list[float]] = defaultdict(list)
    began, saved_at = monotonic(), run.played if run.stage == stage else 0
    for batch in run.train(stage):
        for label, results in batch.items():
            shares[label] += results
        if run.played - saved_at >= every or run.played == stage.games:
            _replace(checkpoint, pickle.dumps(run))
            _replace(output, run.dump().encode())
            click.echo(f"{run.played:,} of {stage.games:,} games, {monotonic() - began:.0f} s")
            for label, results in sorted(shares.items()):
                click.echo(f"  {label} won {fmean(results):.1%} of {len(results):,}")
            shares.clear()
            saved_at = run.played


def _start(name: str, start: str, output: Path, checkpoint: Path) -> Run:
    if start == "nothing":
        return Run(name, None)
    path = checkpoint if start == "checkpoint" else output
    if not path.exists():
        raise click.UsageError(f"There is no {path} to start from.")
    run: Run = (
        pickle.loads(path.read_bytes())
        if path == checkpoint
        else Run(name, json.loads(path.read_bytes()))
    )
    return run


def _replace(path: Path, contents: bytes) -> None:
    """An interruption leaves the old file or the new one, and never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(contents)
    draft.replace(path)


if __name__ == "__main__":
    train()
