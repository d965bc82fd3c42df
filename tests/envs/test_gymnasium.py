"""From training to the arena."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from zwicker import Deal, Rules, arena, bot
from zwicker.envs import as_bot, pettingzoo
from zwicker.envs.gymnasium import env


def last_action(seen):
    return np.flatnonzero(seen["action_mask"])[-1]


class Watched:
    def __init__(self):
        self.seats = set()

    def choose(self, view):
        self.seats.add(view.seat)
        return bot("greedy", seed=1).choose(view)


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize("options", [{}, {"rules": "french", "players": 3, "opponents": "master:playouts=20"}])
def test_gymnasiums_own_check_passes(options):
    check_env(env(**options, render_mode="ansi"))


def test_a_deal_is_played_among_the_bots_and_rewarded_with_the_lead():
    partner, opponents = Watched(), Watched()
    game, rewards, is_over = env(opponents=opponents, partner=partner), [], False
    seen, start = game.reset(seed=3)
    while not is_over:
        assert game.action_masks().tolist() == seen["action_mask"].astype(bool).tolist()
        seen, reward, is_over, _, info = game.step(last_action(seen))
        rewards.append(reward)
    seat = start["seat"]
    assert (partner.seats, opponents.seats) == ({seat ^ 2}, {seat ^ 1, seat ^ 3})
    assert (set(rewards[:-1]), rewards[-1]) == ({0}, info["scores"][seat % 2] - info["scores"][1 - seat % 2])
    assert {game.reset()[1]["seat"] for _ in range(20)} == {0, 1, 2, 3}


@pytest.mark.parametrize("rules", ["jensen", "grossenwiehe"])
def test_giving_up_pays_less_than_the_worst_play(rules):
    game, rewards = env(rules, players=2), []
    for seed in range(10):
        (observation, _), done = game.reset(seed=seed), False
        while not done:
            observation, reward, done, *_ = game.step(observation["action_mask"].nonzero()[0][-1])
        rewards.append(reward)
    game.reset()
    assert game.step(99)[1] < min(rewards)


def test_an_action_outside_the_mask_ends_the_episode():
    game = env()
    game.reset(seed=1)
    assert game.step(99)[1:] == (-57, True, False, {"illegal_action": True})
    with pytest.raises(RuntimeError, match="reset"):
        game.step(0)
    with pytest.raises(ValueError, match="pairs"):
        env(players=3, partner="club")


def test_an_action_may_come_in_an_array_of_one_but_in_no_other_wrapping():
    game = env()
    action = game.reset(seed=1)[0]["action_mask"].argmax(keepdims=True)
    for wrong in ((action, None), None, action.repeat(2)):
        with pytest.raises(TypeError, match="one whole number"):
            game.step(wrong)
    assert game.step(action)[2:] == (False, False, {})


def test_a_ready_bot_in_a_file_can_enter_the_arena(tmp_path):
    code = "from zwicker.envs import as_bot\nagent = as_bot(lambda it: it['action_mask'].argmax(keepdims=True))"
    (tmp_path / "ready.py").write_text(code)
    same = as_bot(lambda it: it["action_mask"].argmax())
    assert arena(f"{tmp_path / 'ready.py'}:agent", same, deals=1).lead == 0


def test_a_policy_sees_as_a_bot_what_it_saw_in_training():
    def remembering(seen):
        return lambda it: (seen.append({key: part.tolist() for key, part in it.items()}), last_action(it))[1]

    game, in_training, as_a_bot = pettingzoo.env(), [], []
    game.reset(seed=7)
    while not game.last()[2]:
        game.step(remembering(in_training)(game.last()[0]))
    deal, player = Deal.new(Rules.preset("jensen"), 4, 7), as_bot(remembering(as_a_bot))
    while not deal.is_over:
        deal = deal.play(player.choose(deal.view(deal.turn)))
    assert (as_a_bot, deal.scores()) == (in_training, game.last()[4]["scores"])


def test_a_policy_that_ignores_the_mask_is_told():
    with pytest.raises(ValueError, match="chose 99, but the mask allows"):
        as_bot(lambda _seen: 99).choose(Deal.new(Rules.preset("jensen"), 4, 7).view(0))


def test_the_example_learns_to_beat_random():
    example = Path(__file__).parents[2] / "examples" / "train_agent.py"
    said = subprocess.run([sys.executable, example, "150", "30"], capture_output=True, text=True, check=True).stdout
    assert float(re.search(r"interval (\S+) to", said)[1]) > 0
