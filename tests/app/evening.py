"""An evening with friends, in which anything may happen in any order.

The test keeps its own account of who each player is, apart from the app's. These things must always hold: no device
sees cards that were dealt to somebody else, no hand is face up unasked on a shared device, everybody can get back to
their seat, whoever leaves takes their name along, and no question waits for somebody who cannot answer.
"""

from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
)

from tests.app.harness import Host, Screen, Table, outcome
from zwicker import View, bot
from zwicker.app.catalogue import OPERATIONS
from zwicker.app.core.refusal import Refusal

AWAY_SECONDS, LONGEST_QUESTION = 30, 120
DEVICES = 6
devices = st.integers(0, DEVICES - 1)
any_one = st.integers(0, 11)  # an index, taken modulo the number of choices


@dataclass(eq=False)
class Person:
    """Somebody who got a seat by sitting down or by a vote. They stay the same when they prove who they are."""

    device: int
    token: str
    code: str
    last_seen: float
    earlier: list = field(default_factory=list)  # those who lost this seat by votes, the first one first
    must_ask: bool = False  # Somebody has joined or left their device since they last asked for their cards.


@dataclass
class Asked:
    device: int
    since: float
    agreed: set = field(default_factory=set)


def pick(choices, index):
    choices = list(choices)
    return choices[index % len(choices)] if choices else None


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.host = Host(Path(self.folder.name))
        self.devices = [self.host.device(client=str(number)) for number in range(DEVICES)]
        self.screens = {}  # by device, with the tokens that each was opened with
        self.people = {}  # by seat
        self.company = {}  # by device, the people who were at it after the last step
        self.left = {}  # for each seat that was left to a bot, those who had lost it by votes
        self.dealt = {}  # for each table, deal and stage: who may see each seat's hand
        self.asked = {}  # by the question's id
        self.links = []  # each moving link's table, secret and person
        self.arrivals = {}  # the person whom a step brings to a seat
        self.before = None

    def teardown(self):
        with self.folder, closing(self.host):
            for seat in list(self.people):
                self.come_back_with_nothing_but_the_code(seat, DEVICES - 1, is_first_holder=True)

    # How the test looks at the table.

    @property
    def table(self):
        return self.tables[-1]

    @property
    def now(self):
        return self.host.scheduler.now()

    def view(self):
        return self.host.app.rooms.get(self.table.id).snapshot.view(None)

    def act(self, person, name, /, at=None, **body):
        """Does something as this person. A refusal gives None."""
        with suppress(Refusal):
            return (at or self.table).send_as(self.devices[person.device], person.token, name, body) or True

    def ask(self, device, name, /, at=None, **body):
        with suppress(Refusal):
            return (at or self.table).do(name, None, self.devices[device], **body) or True

    def is_watching(self, person):
        return person.token in self.screens.get(person.device, (None, ()))[1]

    def close_page(self, device):
        if device in self.screens:
            for person in filter(self.is_watching, self.people.values()):
                person.last_seen = self.now
            self.screens.pop(device)[0].watch.leave()

    def follow(self):
        """Brings the test's account up to date after a step, and checks what the step has undone and shown."""
        view, own = self.view(), {}
        for number in range(DEVICES):
            for it in self.ask_for_seats(number):
                assert own.setdefault(it["seat"], (number, it)) == (number, it)
        assert own.keys() == {seat for seat, it in enumerate(view["seats"]) if it["person"]}
        closed = {id: self.asked.pop(id) for id in self.asked.keys() - {it["id"] for it in view["questions"]}}
        known, old, self.people = {it.token: it for it in self.people.values()}, self.people, {}
        stage = (self.table.id, len(view["results"]), view["stage"])
        for seat, (device, it) in own.items():
            person = (
                known.get(it["token"])
                or self.arrivals.pop(seat, None)
                or self.voted_in(seat, device, old, closed, stage)
            )
            if person.token != it["token"] or person.token not in known:
                person.device, person.token, person.code, person.last_seen = device, it["token"], it["code"], self.now
            self.people[seat] = person
            self.left.pop(seat, None)
        assert self.arrivals == {}
        if view["turn"] is not None:
            self.dealt.setdefault(stage, dict(self.people))
        self.check_what_was_undone(view, closed, old)
        self.check_hands(view, stage)
        self.check_covers(view)
        self.before = view

    def voted_in(self, seat, device, old, closed, stage):
        agreed = set().union(*(it.agreed for it in closed.values() if it.device == device))
        holder = old.get(seat)
        assert agreed, "A seat has changed hands without anybody's consent."
        if holder in agreed:
            return holder
        person = Person(device, "", "", self.now, [*holder.earlier, holder] if holder else [])
        if holder is None and agreed >= set(old.values()) and stage in self.dealt:
            self.dealt[stage][seat] = person  # It was a bot's hand, and everybody has allowed it.
        return person

    def check_what_was_undone(self, view, closed, people):
        before = self.before
        if before and (before["id"], before["results"]) == (view["id"], view["results"]):
            for play in before["history"][len(view["history"]) :]:
                owner = self.dealt[view["id"], len(view["results"]), view["stage"]].get(play["seat"])
                if owner is not None:
                    assert owner is people.get(play["seat"])
                    assert any(owner in it.agreed or owner.device == it.device for it in closed.values())

    def check_hands(self, view, stage):
        room = self.host.app.rooms.get(self.table.id)
        shown = [(room.snapshot.view(seat), person.device) for seat, person in self.people.items()]
        shown += [(screen.watch.next_view(), device) for device, (screen, _) in self.screens.items()]
        for seen, device in shown:
            if seen["hand"] or seen["unseen"] != view["unseen"]:
                owner = self.dealt[stage].get(seen["seat"])
                assert owner is self.people[seen["seat"]], "A hand is shown to somebody to whom it was not dealt."
                assert owner.device == device
        if (person := self.people.get(view["turn"])) and not room.waits_for_bot:
            assert self.dealt[stage].get(view["turn"]) is person, "The table waits for somebody who has no cards."

    def check_covers(self, view):
        """A page shows a hand unasked unless the view calls its seat covered or shared."""
        for device in range(DEVICES):
            seats = sorted(seat for seat, person in self.people.items() if person.device == device)
            assert len(seats) < 2 or seats in view["shared"]
            before, now = self.company.get(device, set()), {self.people[seat] for seat in seats}
            self.company[device] = now
            for seat in seats:
                person = self.people[seat]
                if now != before:
                    person.must_ask = len(now | before) > 1
                assert not person.must_ask or seat in view["covered"], "A hand is face up unasked."

    def check_gone(self, seats):
        view = self.view()
        for seat in seats:
            assert view["seats"][seat] == {"name": "", "bot": "club" if view["started"] else None, "person": False}
            if view["started"] and (earlier := self.people[seat].earlier):
                self.left[seat] = earlier
        if view["turn"] in seats:
            assert self.host.app.rooms.get(self.table.id).bot_turn(), "No bot plays for somebody who has left."

    def note_question(self, device, id=None):
        for question in self.view()["questions"]:
            self.asked.setdefault(question["id"], Asked(device, self.now))
        # One that is decided at once has never been in a view.
        self.asked.setdefault(id, Asked(device, self.now))

    @invariant()
    def no_question_waits_for_somebody_who_cannot_answer(self):
        self.follow()
        for question in self.view()["questions"]:
            asked = self.asked[question["id"]]
            assert question["waiting"]
            assert self.now < asked.since + LONGEST_QUESTION
            for person in map(self.people.get, question["waiting"]):
                assert self.is_watching(person) or self.now < person.last_seen + AWAY_SECONDS
                assert person.device != asked.device
                assert person not in asked.agreed

    # The lobby.

    @initialize(players=st.integers(2, 4), guests=st.lists(st.integers(0, 2), max_size=3), start=st.integers(0, 3))
    def invite_friends(self, players, guests, start):
        made = self.devices[0].do("open_lobby", players=players, rules="jensen", deals=1)
        self.tables = [Table(self.host, made["id"])]
        self.arrivals[0] = Person(0, "", "", self.now)
        self.follow()
        for device in guests:
            self.sit_down(device)
            self.follow()
        if start:
            self.start()
        for device in range(3):
            self.open_page(device)

    @precondition(lambda self: not self.before["started"])
    @rule(device=devices)
    def sit_down(self, device):
        have = sum(person.device == device for person in self.people.values())
        for _twice in range(2):
            self.ask(device, "sit_down", name="Anna", have=have)
        new = {it["seat"] for it in self.ask_for_seats(device)} - self.people.keys()
        assert len(new) <= 1
        self.arrivals |= {seat: Person(device, "", "", self.now) for seat in new}

    def ask_for_seats(self, device):
        return OPERATIONS["own_seats"].perform(self.devices[device].caller(), self.table.id)

    @precondition(lambda self: self.people and not self.before["started"])
    @rule(who=any_one, name=st.sampled_from(["swap_seats", "vacate_seat"]), seat=any_one)
    def swap_or_leave(self, who, name, seat):
        person, seat = pick(self.people.values(), who), seat % len(self.before["seats"])
        leaves = name == "vacate_seat" and self.people.get(seat) is person
        if self.act(person, name, seat=seat) and leaves:
            self.check_gone([seat])

    @precondition(lambda self: self.people and not self.before["started"])
    @rule()
    def start(self):
        assert self.act(self.people[self.view()["host"]], "start_match", level="greedy")

    # Coming and going.

    @rule(device=devices)
    def open_page(self, device):
        self.close_page(device)
        tokens = [it["token"] for it in self.ask_for_seats(device)]
        self.screens[device] = (Screen(self.table, tokens), tokens)

    @rule(device=devices)
    def leave_page(self, device):
        self.close_page(device)

    @precondition(lambda self: len({person.device for person in self.people.values()}) > 1)
    @rule(who=any_one, is_forgotten=st.booleans())
    def leave_for_good(self, who, is_forgotten):
        device = pick(self.people.values(), who).device
        self.close_page(device)
        if is_forgotten:
            self.devices[device].do("forget_device")
            # The earlier tables at which nobody else sat have gone.
            self.tables = [it for it in self.tables if outcome(it.view) == "done"]
        else:
            self.devices[device].do("remove_table", table=self.table.id)
        self.check_gone([seat for seat, person in self.people.items() if person.device == device])
        for earlier in (*(person.earlier for person in self.people.values()), *self.left.values()):
            earlier[:] = [it for it in earlier if it.device != device]

    @rule(seconds=st.sampled_from([10, 20, 31, 70]))
    def wait(self, seconds):
        self.host.scheduler.pass_time(seconds)

    @rule()
    def restart_the_server(self):
        were_open, self.screens = self.screens, {}
        questions = self.view()["questions"]
        self.host.restart()
        assert [it["id"] for it in self.view()["questions"]] == [it["id"] for it in questions]
        for person in self.people.values():
            person.last_seen = self.now
        for device in were_open:
            self.open_page(device)

    # Playing.

    @precondition(lambda self: self.before["covered"])
    @rule(seat=any_one)
    def ask_for_the_cards(self, seat):
        seat = pick(self.before["covered"], seat)
        assert self.act(self.people[seat], "uncover_hand")
        assert seat not in self.view()["covered"]
        self.people[seat].must_ask = False

    @precondition(lambda self: self.before["turn"] is not None)
    @rule(moves=st.sampled_from([1, 1, 2, 3, 7, 15, 60]))
    def play(self, moves):
        for _ in range(moves):
            room = self.host.app.rooms.get(self.table.id)
            if turn := room.bot_turn():
                self.forget_consent(self.people.get(turn.seat))
                room.play_for_bot(turn, bot("greedy", seed=1).choose(turn.view))
            elif person := self.people.get(self.view()["turn"]):
                view = self.act(person, "look")
                self.follow()
                if view["turn"] != view["seat"]:
                    return
                self.forget_consent(person)
                move = bot("greedy", seed=1).choose(View.from_json(view))
                assert self.act(person, "send_move", ply=view["ply"], move=str(move))
                person.last_seen = self.now
            else:
                return
            self.follow()

    def forget_consent(self, mover):
        """Nobody has agreed to the undoing of a card that they have yet to play."""
        for question in self.view()["questions"]:
            if question["kind"] == "take_back":
                self.asked[question["id"]].agreed.discard(mover)

    @precondition(lambda self: self.people and self.before["away"])
    @rule(who=any_one, other=any_one)
    def call_a_stand_in(self, who, other):
        self.act(pick(self.people.values(), who), "call_stand_in", seat=pick(self.before["away"], other))

    @precondition(lambda self: self.people.keys() & self.before["may_take_back"])
    @rule(who=any_one)
    def take_back(self, who):
        person = self.people[pick(sorted(self.people.keys() & self.before["may_take_back"]), who)]
        plies = set()
        for _twice in range(2):
            self.act(person, "take_back", ply=self.before["ply"])
            plies.add(self.view()["ply"])
        assert len(plies) == 1, "A take-back that was sent again has undone another move."
        person.last_seen = self.now
        self.note_question(person.device)

    @precondition(lambda self: self.people and self.before["over"])
    @rule(who=any_one)
    def play_again(self, who):
        self.tables.append(Table(self.host, self.act(pick(self.people.values(), who), "rematch")["id"]))
        for person in self.people.values():
            person.last_seen = self.now
        for device in list(self.screens):
            self.open_page(device)

    # Seats that change devices. Each may be tried at any of the evening's tables, as an old link would.

    @rule(device=devices, seat=any_one, whole_device=st.booleans(), at=any_one)
    def ask_for_a_seat(self, device, seat, whole_device, at):
        seat, at = seat % len(self.before["seats"]), pick(self.tables, at)
        if seat in self.people:
            self.ask(device, "claim_seat", at, seat=seat, whole_device=whole_device)
        else:
            self.ask(device, "ask_to_join", at, seat=seat, name="Anna")
        self.note_question(device)

    @precondition(lambda self: self.before["questions"])
    @rule(which=any_one, who=any_one, answers=st.sampled_from([[False], [True], [True] * 3, [True] * 3]))
    def answer(self, which, who, answers):
        id = pick(self.before["questions"], which)["id"]
        for agree in answers:
            for question in (it for it in self.view()["questions"] if it["id"] == id):
                person = self.people[pick(question["waiting"], who)]
                if agree:
                    self.asked[id].agreed |= {it for it in self.people.values() if it.device == person.device}
                assert self.act(person, "answer_vote", petition=id, agree=agree)
                person.last_seen = self.now
                self.follow()

    @precondition(lambda self: len(self.people) > 1)
    @rule(seat=any_one, device=devices)
    def come_back_by_a_vote(self, seat, device):
        """These steps seldom follow each other by chance."""
        seat = pick(self.people, seat)
        self.close_page(self.people[seat].device)
        self.wait(AWAY_SECONDS)
        self.follow()
        self.ask_for_a_seat(device, seat, False, -1)
        self.follow()
        if self.before["questions"]:
            self.answer(-1, 0, [True] * 3)

    @precondition(lambda self: self.before["questions"])
    @rule(which=any_one)
    def cancel_a_question(self, which):
        id = pick(self.before["questions"], which)["id"]
        self.ask(self.asked[id].device, "withdraw_question", id=id)
        assert id not in [it["id"] for it in self.view()["questions"]]

    @precondition(lambda self: self.people)
    @rule(who=any_one, at=any_one)
    def make_a_moving_link(self, who, at):
        person, at = pick(self.people.values(), who), pick(self.tables, at)
        if link := self.act(person, "make_moving_link", at):
            self.links.append((at, link["url"].partition("#move=")[2], person))

    @precondition(lambda self: self.links)
    @rule(which=any_one, device=devices)
    def open_a_moving_link(self, which, device):
        at, secret, person = pick(self.links, which)
        if (
            self.ask(device, "move_in", at, secret=secret)
            and person.device != device
            and person in self.people.values()
        ):
            (seat,) = (seat for seat, holder in self.people.items() if holder is person)
            self.arrivals[seat] = person

    @precondition(lambda self: self.people)
    @rule(seat=any_one, device=devices, is_first_holder=st.booleans())
    def come_back_with_nothing_but_the_code(self, seat, device, is_first_holder):
        """From the invitation to the evening's first table."""
        seat = seat if seat in self.people else pick(self.people, seat)
        holder = self.people[seat]
        person = holder.earlier[0] if is_first_holder and holder.earlier else holder
        assert self.ask(device, "use_personal_code", self.tables[0], seat=seat, code=person.code) == {
            "id": self.table.id
        }
        assert seat in [it["seat"] for it in self.ask_for_seats(device)]
        if device != holder.device:
            self.arrivals[seat] = person
        self.follow()

    @precondition(lambda self: any(person.earlier for person in self.people.values()))
    @rule(seat=any_one, at=any_one)
    def take_a_seat_back(self, seat, at):
        seat = pick((seat for seat, person in self.people.items() if person.earlier), seat)
        holder = self.people[seat]
        former = next(it for it in holder.earlier if it.device == holder.earlier[-1].device)
        if former.device != holder.device:
            assert seat in self.ask(former.device, "own_ties")["lost"]
            assert self.ask(former.device, "take_seat_back", pick(self.tables, at), seat=seat)
            self.arrivals[seat] = former

    @precondition(lambda self: any(self.left.values()))
    @rule(seat=any_one, at=any_one)
    def take_a_seat_back_from_a_bot(self, seat, at):
        seat = pick((seat for seat, earlier in self.left.items() if earlier), seat)
        former = self.left[seat][0]
        assert seat in self.ask(former.device, "own_ties")["lost"]
        assert self.ask(former.device, "take_seat_back", pick(self.tables, at), seat=seat)
        self.arrivals[seat] = former
