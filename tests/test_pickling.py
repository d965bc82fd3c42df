"""What users hold can pass between processes. A pickle is no stored format, so it need not outlast a version."""

import pickle
import subprocess
import sys

import pyspiel

import zwicker
import zwicker.envs.openspiel
from zwicker.files.records import read_records, write_record


def advanced(match, moves):
    for _ in range(moves):
        match = match.play(zwicker.bot("greedy", seed=1).choose(match.view(match.turn)))
    return match


def refusal(deal, move):
    try:
        deal.play(move)
    except ValueError as error:
        return error
    raise AssertionError(f"{move} was accepted")


def samples():
    rules = zwicker.Rules.from_mapping({"name": "Sunday", "zwick": 2})
    match = advanced(zwicker.Match.new(rules, players=2, deals=3, seed=7), 60)
    state = pyspiel.load_game("python_zwicker").new_initial_state()
    for _ in range(20):  # The first stage is dealt, and a move is begun.
        state.apply_action(state.legal_actions()[0])
    return {
        "rules": rules,
        "match": match,
        "deal": match.deal,
        "view": match.view(0),
        "move": zwicker.Move("3C", "build", ("9H",), 6),
        "pile": zwicker.Pile(("4D", "5D"), 9, 1),
        "bots": [zwicker.bot(name, seed=1) for name in ("random", "greedy", "club")],
        "errors": [refusal(match.deal, move) for move in ("J99", "pass")],
        "record": read_records(write_record(match, ["Anna", "Jörn"]))[0],
        "state": state,
    }


def test_objects_come_back_from_another_process_as_they_went():
    sent = samples()
    echo = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)"
    other = subprocess.run([sys.executable, "-c", echo], input=pickle.dumps(sent), capture_output=True, check=True)
    back = pickle.loads(other.stdout)
    assert [(type(it), it.reason) for it in back.pop("errors")] == [(type(it), it.reason) for it in sent.pop("errors")]
    state, before = back.pop("state"), sent.pop("state")
    assert (str(state), state.legal_actions()) == (str(before), before.legal_actions())
    assert back == sent
    later = advanced(back["match"], 50)
    assert (len(later.finished), later) == (2, advanced(sent["match"], 50))
