"""Lessons and puzzles over HTTP."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.server.clients import as_device, new_cookie
from tests.servers import Server
from zwicker import Rules
from zwicker.coach.puzzles import puzzle_of_the_day, shelf
from zwicker.server.tokens import hashed
from zwicker.store.database import connect
from zwicker.store.progress import progress_of

SUM = {"earlier": [], "move": "9H takes 5C 4D"}


def first(kind, rules="jensen"):
    return shelf(kind, 2, Rules.preset(rules))[0]


def kept(server, device, kind):
    with closing(connect(server.folder)) as db:
        return progress_of(db, hashed(device.cookies["zwicker_device"]), kind)


def test_a_lesson_is_remembered_only_after_its_last_step(server, device):
    device.get("/learn")
    answer = device.post("/api/lessons/matching/moves", json={"earlier": [], "move": "7H takes 7C"}).json()
    assert [frame["history"][-1]["move"] for frame in answer["frames"]] == ["7H takes 7C", "8S"]
    assert kept(server, device, "lesson") == {}
    assert device.post("/api/lessons/matching/moves", json={"earlier": ["7H takes 7C"], "move": "9S"}).json()["done"]
    assert kept(server, device, "lesson") == {"matching": True}
    assert "Go on: Sums" in device.get("/learn").text


def test_lessons_follow_the_rule_set_and_links_keep_it(device):
    listed = device.get("/learn?rules=huelsemann").text
    assert 'href="/learn/sums?rules=huelsemann"' in listed and "/learn/jokers" not in listed
    assert device.get("/learn/jokers?rules=huelsemann").headers["location"] == "/learn?rules=huelsemann"


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("lessons/nothing/moves", SUM, 404),
        ("puzzles/nothing/moves", SUM, 404),
        ("lessons/sums/moves?rules=nothing", SUM, 422),
        ("lessons/sums/moves", {"earlier": [], "move": "what"}, 422),
        ("lessons/sums/moves", {"earlier": ["9H"], "move": "3C"}, 422),
        ("lessons/sums/moves", {"earlier": [SUM["move"]], "move": "3C"}, 422),
        ("lessons/sums/selection", {"earlier": [SUM["move"]], "card": "3C", "piles": []}, 422),
        ("lessons/sums/selection", {"earlier": [], "card": "", "piles": []}, 422),
    ],
)
def test_bad_input_is_refused(server, path, body, status):
    assert server.http.post(f"/api/{path}", json=body).status_code == status


def test_made_up_cookies_cannot_fill_the_disk(tmp_path):
    with Server(tmp_path / "data", "--limit=tables_per_hour=2") as server:
        answers = [
            server.http.post("/api/lessons/sums/moves", json=SUM, headers=as_device(new_cookie())) for _ in "123"
        ]
    assert [answer.status_code for answer in answers] == [200, 200, 429]


def test_a_puzzle_has_no_aids_and_is_remembered_when_solved_but_not_when_shown(server, device):
    puzzle = first("richest")
    path, move = f"/api/puzzles/{puzzle.id}", next(puzzle.answers(puzzle.start))
    device.get(f"/puzzles/{puzzle.id}")
    answer = device.post(f"{path}/selection", json={"earlier": [], "card": move.card, "piles": []}).json()
    assert answer["joinable"] == answer["richest"] == []
    assert not device.post(f"{path}/moves", json={"earlier": [], "move": move.card}).json()["right"]
    assert device.post(f"{path}/solution", json={"earlier": []}).json()["done"]
    assert kept(server, device, "puzzle") == {}
    assert device.post(f"{path}/moves", json={"earlier": [], "move": str(move)}).json()["done"]
    assert kept(server, device, "puzzle") == {puzzle.id: {"grade": 2, "kind": "richest"}}


def test_a_puzzle_says_when_it_is_under_other_rules(device):
    path = f"/puzzles/{first('zwick', 'french').id}"
    assert "Other rules apply here: French rules" in device.get(path).text
    assert "Other rules" not in device.get(f"{path}?rules=french").text


def test_the_puzzle_of_the_day_is_the_same_under_any_rules(device):
    days = [datetime.now(UTC).date()]
    pages = [device.get(f"/puzzles?rules={name}").text for name in ("jensen", "french")]
    days.append(datetime.now(UTC).date())  # Midnight may have come between.
    for text in pages:
        assert any(f'daily" href="/puzzles/{puzzle_of_the_day(day).id}' in text for day in days)
