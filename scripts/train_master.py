"""Trains master's networks by self-play. docs/bots.md has the command and the method."""

import argparse
import os
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from training.examples import Array
from training.imitation import note_choices, watch_club
from training.learning import BATCH, Learner
from training.outlooks import look_ahead
from training.self_play import Table, duel, practise

from zwicker import Rules
from zwicker.bots.kernel import layout, weights
from zwicker.bots.kernel.encoding import encode_rules
from zwicker.bots.kernel.layout import STAGE_PLIES, Nets
from zwicker.bots.kernel.source.compiling import dtype_of
from zwicker.bots.kernel.source.policy import VALUE_POINTS
from zwicker.game.errors import InputError
from zwicker.game.rules import PRESETS

JENSEN = Rules.preset("jensen")
GAMES_A_STEP, DEALS_A_GAME = 50, 20
KEPT_MOVES, KEPT_STAGES = 6_000_000, 2_000_000  # the latest examples, which take 4.6 GB
KEPT_TURNS = 4_000_000
USES, PLAIN_USES = 3, 40  # of each example, on average
RATE, LATER_RATE, PLAIN_RATE = 0.001, 0.0006, 0.01
IDLE_STEPS = 15  # Trained weights wait for so many steps' examples, since a few would only unsettle them.
PLAIN_UNITS = 64
REPORTS = 10
DUEL_DECKS = 5000
OUTLOOK_STEPS, PLAIN_DEALS = 300, 5000
# Only rule sets whose builds have owners are searched with the solo weights.
SOLO_RULES = [replace(rules, partnerships=False) for rules in map(Rules.preset, PRESETS) if rules.owned_builds]


def _some_game(dice: random.Random) -> tuple[Rules, int]:
    """A random rule set and number of players: mostly Jensen's, and enough of everything else."""
    if dice.random() < 0.8:
        return JENSEN, dice.choices((2, 3, 4), (3, 2, 4))[0]
    return Rules.preset(dice.choice(PRESETS[1:])), dice.choice((2, 3, 4, 4))


def _some_solo_game(dice: random.Random) -> tuple[Rules, int]:
    """The same for three or four who each play for themselves."""
    jensen, *others = SOLO_RULES
    return jensen if dice.random() < 0.85 else dice.choice(others), 3 if dice.random() < 0.72 else 4


def as_array(*structures: Nets | layout.Rules) -> Array:
    return np.frombuffer(bytearray(b"".join(map(bytes, structures))), dtype_of(type(structures[0])))


class Training:
    def __init__(self, seed: int, target: Path, *, solo: bool = False) -> None:
        self._generator = np.random.default_rng(seed)
        self._dice = random.Random(seed)
        self._target = target
        self._some_game = _some_solo_game if solo else _some_game
        self._duels = [(SOLO_RULES[0], 3), (SOLO_RULES[0], 4)] if solo else [(JENSEN, 2), (JENSEN, 3), (JENSEN, 4)]
        self._tables = np.zeros(1, dtype_of(Table))
        self._tables["state"]["dice"], self._tables["branch"]["dice"] = self._generator.integers(2**63, size=2)
        self._made = self._tables["made"][0]

    def policy_and_value(self, steps: int, start: Nets | None) -> None:
        # Early examples come from a poor player, so a short run keeps fewer.
        policy = Learner(min(KEPT_MOVES, 7000 * steps + BATCH), self._generator, gated=True)
        value = Learner(min(KEPT_STAGES, 1000 * steps + BATCH), self._generator, gated=False)
        if start:
            policy.start_from(start.policy)
            value.start_from(start.value)
            print(f"The first {IDLE_STEPS} steps only collect examples.", flush=True)
        duels = {players: as_array(encode_rules(rules, players)) for rules, players in self._duels}
        first = Nets.from_buffer_copy(weights.shipped("first").nets)
        newest = start or Nets()
        for step in range(1, steps + 1):
            nets, before = as_array(Nets(policy.net(), value.net())), self._made.copy()
            for rules in self._games():
                practise(rules, nets, self._tables, policy.examples, value.examples, DEALS_A_GAME)
            rate = LATER_RATE * (step > IDLE_STEPS) if start else RATE
            errors = [
                _learn(learner, earlier, made, rate, step, steps)
                for learner, earlier, made in zip((policy, value), before, self._made, strict=True)
            ]
            newest.policy, newest.value = policy.net(), value.net()
            if self._reports(step, steps, newest):
                leads = ", ".join(
                    f"{duel(rules, as_array(newest, first), self._tables, DUEL_DECKS):+.2f} with {players} players"
                    for players, rules in duels.items()
                )
                print(f"squared errors: policy {errors[0]:.2f}, value {errors[1]:.2f}; lead {leads}", flush=True)

    def outlook(self, steps: int) -> None:
        """Goes on from the weights in the target file."""
        nets = Nets.from_buffer_copy(weights.read(self._target).nets)
        learner = Learner(min(KEPT_TURNS, 10_000 * steps + BATCH), self._generator, gated=True)
        learner.start_from(nets.policy, 1 / VALUE_POINTS)
        nets.outlook = learner.net()
        self._made[:], estimates = 0, np.zeros(STAGE_PLIES)
        for step in range(1, steps + 1):
            playing, before = as_array(nets), self._made[0]
            for rules in self._games():
                look_ahead(rules, playing, self._tables, learner.examples, estimates, DEALS_A_GAME)
            error = _learn(learner, before, self._made[0], RATE, step, steps)
            nets.outlook = learner.net()
            if self._reports(step, steps, nets):
                print(f"the outlook's squared error {error:.3f}", flush=True)

    def plain(self, deals: int) -> None:
        """Adds the plain network to the weights in the target file."""
        nets = Nets.from_buffer_copy(weights.read(self._target).nets)
        learner = Learner(400 * deals + BATCH, self._generator, gated=True, units=PLAIN_UNITS)
        self._made[:], blank = 0, as_array(Nets())
        for _ in range(deals):
            rules, players = self._some_game(self._dice)
            watched = watch_club(rules, players, self._dice)
            note_choices(as_array(encode_rules(rules, players)), blank, self._tables, learner.examples, *watched)
        batches = max(1, PLAIN_USES * self._made[0] // BATCH // REPORTS)
        for step in range(1, REPORTS + 1):
            error = learner.learn(self._made[0], batches, PLAIN_RATE * (1.02 - step / REPORTS), 0, as_odds=True)
            nets.plain = learner.net()
            if self._reports(step, REPORTS, nets):
                print(f"the plain network's squared error {error:.4f}", flush=True)

    def _games(self) -> Iterator[Array]:
        return (as_array(encode_rules(*self._some_game(self._dice))) for _ in range(GAMES_A_STEP))

    def _reports(self, step: int, steps: int, nets: Nets) -> bool:
        """Now and then, saves the weights and begins a line."""
        if is_due := step % max(steps // REPORTS, 1) == 0 or step == steps:
            self._target.write_bytes(weights.to_bytes(nets))
            print(f"Step {step} of {steps}, {time.process_time():.0f} s, {self._made[0]} examples:", end=" ")
        return is_due


def _learn(learner: Learner, before: int, made: int, rate: float, step: int, steps: int) -> float:
    """The rate falls to next to nothing, while the network that plays becomes a mean over ever more steps."""
    batches = max(1, USES * (made - before) // BATCH)
    return learner.learn(made, batches, rate * (1.02 - step / steps), min(1 - 10 / (step + 10), 0.95))


def _to_go_on_from(name: str) -> Nets:
    try:
        start = weights.named(name)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    if start.version != weights.VERSION:
        raise argparse.ArgumentTypeError(
            "Weights of version 1 do not rate in points, so training cannot go on from them."
        )
    return Nets.from_buffer_copy(start.nets)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a whole number of 0 or more.")
    return int(text)


def _arguments() -> argparse.Namespace:
    """Whatever would make a run fail or come to nothing is refused before it starts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=_count, default=1000, help="of 1,000 deals each; 0 keeps the policy")
    parser.add_argument("--start", type=_to_go_on_from, help="weights to go on from: current, solo, or a file")
    parser.add_argument("--outlook-steps", type=_count, help="0 skips that network")
    parser.add_argument("--plain-deals", type=_count, help="of club, for the plain network; 0 skips it")
    parser.add_argument("--seed", type=_count, default=1)
    parser.add_argument("--solo", action="store_true", help="the policy and value network for three or four sides")
    parser.add_argument("--out", type=Path, help="by default the shipped file")
    arguments = parser.parse_args()
    if arguments.solo:
        if arguments.outlook_steps or arguments.plain_deals:
            parser.error("--solo trains no outlook network and no plain network.")
        arguments.start = arguments.start and Nets(arguments.start.policy, arguments.start.value)
    else:
        if arguments.start and not arguments.out and bytes(arguments.start) == weights.shipped("solo").nets:
            parser.error("The solo weights would overwrite those for two sides. Give --solo or --out.")
        arguments.outlook_steps = OUTLOOK_STEPS if arguments.outlook_steps is None else arguments.outlook_steps
        arguments.plain_deals = PLAIN_DEALS if arguments.plain_deals is None else arguments.plain_deals
    out = arguments.out = arguments.out or weights.SHIPPED["solo" if arguments.solo else "current"]
    if not (arguments.steps or arguments.outlook_steps or arguments.plain_deals):
        parser.error("Every part is skipped, so there is nothing to train.")
    if arguments.start and 0 < arguments.steps <= IDLE_STEPS:
        parser.error(f"With --start, the first {IDLE_STEPS} steps only collect examples. Give more --steps, or 0.")
    is_protected = any(path.exists() and not os.access(path, os.W_OK) for path in (out, out.parent))
    if out.is_dir() or not out.parent.is_dir() or is_protected:
        parser.error(f"--out must be a file that can be written, in a folder that exists, not {out}.")
    if not (arguments.steps or arguments.start):
        try:
            _to_go_on_from(str(out))
        except argparse.ArgumentTypeError as error:
            parser.error(f"With --steps 0, give --start or a trained file as --out. {error}")
    return arguments


def main() -> None:
    arguments = _arguments()
    # A run that is stopped must not leave half-trained weights in place of good ones.
    partial = arguments.out.with_name(f"{arguments.out.name}.partial")
    print(f"Compiling. That takes about a minute. Until the end, the weights are saved in {partial}.", flush=True)
    if arguments.steps:
        Training(arguments.seed, partial, solo=arguments.solo).policy_and_value(arguments.steps, arguments.start)
    else:
        partial.write_bytes(weights.to_bytes(arguments.start) if arguments.start else arguments.out.read_bytes())
    if arguments.outlook_steps:
        Training(arguments.seed + 1, partial).outlook(arguments.outlook_steps)
    if arguments.plain_deals:
        Training(arguments.seed + 2, partial).plain(arguments.plain_deals)
    partial.replace(arguments.out)


if __name__ == "__main__":
    main()
