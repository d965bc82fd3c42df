import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from zwicker.envs.pettingzoo import env

GAMES = [("jensen", 4), ("french", 3), ("grossenwiehe", 2), ({"partnerships": False}, 4)]
pytestmark = pytest.mark.filterwarnings("ignore:Observation")  # It would prefer a bare array to one with a mask.


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_pettingzoos_own_tests_pass(rules, players):
    api_test(env(rules=rules, players=players), num_cycles=200)
    seed_test(lambda: env(rules=rules, players=players), num_cycles=200)
    render_test(lambda render_mode: env(rules, players, render_mode))


def test_partners_share_their_sides_lead():
    game, rewards = env(), {}
    game.reset(seed=7)
    for agent in game.agent_iter():
        observation, rewards[agent], done, _, info = game.last()
        game.step(None if done else int(np.flatnonzero(observation["action_mask"])[-1]))
    lead = info["scores"][0] - info["scores"][1]
    assert lead and rewards == {"player_0": lead, "player_1": -lead, "player_2": lead, "player_3": -lead}


def test_a_masked_action_is_refused_and_others_do_not_see_the_card_picked_up():
    game = env()
    game.reset(seed=7)
    before, mask = game.observe("player_1")["observation"], game.last()[0]["action_mask"]
    with pytest.raises(ValueError, match="not in the mask"):
        game.step(int(np.flatnonzero(mask == 0)[0]))
    game.step(int(np.flatnonzero(mask)[0]))
    assert np.array_equal(game.observe("player_1")["observation"], before)


def test_the_mode_human_prints_after_each_step_what_ansi_returns(capsys):
    games, texts = [env(render_mode=mode) for mode in ("human", "ansi")], []
    for game in games:
        game.reset(seed=7)
    texts.append(games[1].render())
    for game in games:
        game.step(int(np.flatnonzero(game.last()[0]["action_mask"])[0]))
    texts.append(games[1].render())
    assert capsys.readouterr().out == f"{texts[0]}\n{texts[1]}\n"
