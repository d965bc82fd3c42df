"""The steps of an evening that are about its table."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from tests.app.evening.account import AWAY_SECONDS, Account
from tests.app.evening.people import Person, any_one, pick
from tests.app.harness import Table
from zwicker import View, bot
from zwicker.app.tables.alarms import ring_due
from zwicker.store.table import DAY


class AtTheTable(Account):
    def finish(self):
        """Each seat's first holder gets it with nothing but the card, from the invitation to the first table."""
        for seat, holder in list(self.people.items()):
            first = next(iter(holder.earlier), holder)
            device = self.sign_in_anew(first.player).device
            assert self.tables[0].do("take_seat_back", None, device, seat=seat) == {"id": self.table.id}
            assert seat in self.table.mine(device)
            if first.player is not holder.player:
                self.arrivals[seat] = first
            self.follow()

    def player_on(self, phone):
        return pick(self.phones, phone).players[0]

    # The lobby.

    @initialize(players=st.integers(2, 4), guests=st.lists(st.integers(0, 2), max_size=3), start=st.integers(0, 3))
    def invite_friends(self, players, guests, start):
        made = self.phones[0].device.do("open_lobby", players=players, rules="jensen", deals=1)
        self.tables = [Table(self.host, made["id"])]
        self.arrivals[0] = Person(self.players[0])
        self.follow()
        for phone in guests:
            self.sit_down(phone)
            self.follow()
        if start:
            self.start()
        for phone in range(3):
            self.open_page(phone)

    @precondition(lambda self: not self.before["started"])
    @rule(phone=any_one)
    def sit_down(self, phone):
        player = self.player_on(phone)
        have = sum(person.player is player for person in self.people.values())
        for _twice in range(2):
            self.ask(player, "sit_down", name="Anna", have=have)
        new = {it["seat"] for it in self.seats_of(player)} - self.people.keys()
        assert len(new) <= 1
        self.arrivals |= {seat: Person(player) for seat in new}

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

    @rule(phone=any_one)
    def open_page(self, phone):
        self.open_screen(pick(self.phones, phone))

    @rule(phone=any_one)
    def leave_page(self, phone):
        self.close_page(pick(self.phones, phone))

    def close_pages_of(self, player):
        for phone in (it for it in self.phones if player in it.players):
            self.close_page(phone)

    @precondition(lambda self: len({person.player for person in self.people.values()}) > 1)
    @rule(who=any_one)
    def leave_for_good(self, who):
        player = pick(self.people.values(), who).player
        self.close_pages_of(player)
        self.phone_of(player).device.do("remove_table", table=self.table.id)
        self.note_leaving(player)

    def note_leaving(self, player):
        self.check_gone([seat for seat, person in self.people.items() if person.player is player])
        lists = [*(person.earlier for person in self.people.values()), *self.left.values()]
        for earlier in lists + [former.earlier for each in lists for former in each]:  # A former holder may come back.
            earlier[:] = [it for it in earlier if it.player is not player]

    @rule(seconds=st.sampled_from([10, 20, 31, 70]))
    def wait(self, seconds):
        self.host.scheduler.pass_time(seconds)
        ring_due(self.host.app)

    @precondition(lambda self: self.before["days_a_move"])
    @rule(days=st.sampled_from([1, 2]))
    def wait_for_days(self, days):
        self.wait(days * DAY)

    @rule()
    def restart_the_server(self):
        were_open = [it for it in self.phones if it.screen]
        for phone in were_open:
            phone.screen, phone.shown = None, []
        questions = self.view()["questions"]
        self.host.restart()
        assert [it["id"] for it in self.view()["questions"]] == [it["id"] for it in questions]
        for person in self.people.values():
            person.last_seen = self.now
        for phone in were_open:
            self.open_screen(phone)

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

    @precondition(lambda self: self.people and (self.before["away"] or self.before["days_a_move"]))
    @rule(who=any_one, other=any_one)
    def call_a_stand_in(self, who, other):
        seat = pick(self.before["away"] or [self.before["turn"] or 0], other)
        self.propose(who, "call_stand_in", {"kind": "stand_in", "seat": seat}, seat=seat)

    @precondition(lambda self: self.people and self.before["due"])
    @rule(who=any_one)
    def miss_the_time(self, who):
        self.wait_for_days(self.before["days_a_move"])
        self.follow()
        self.call_a_stand_in(who, 0)

    @precondition(lambda self: self.people)
    @rule(who=any_one, days=st.sampled_from([1, 2, None]), is_agreed=st.booleans())
    def ask_for_a_pace(self, who, days, is_agreed):
        self.propose(who, "ask_for_pace", {"kind": "pace", "days_a_move": days}, days_a_move=days)
        self.follow()
        if is_agreed and self.before["questions"]:
            self.answer(-1, 0, [True] * 3)

    def propose(self, who, name, question, /, **body):
        """Whoever proposes something agrees to it, whether the question is new or open already."""
        person = pick(self.people.values(), who)
        self.act(person, "look")
        person.last_seen = self.now
        self.follow()
        if self.act(person, name, **body):
            self.note_question(person.player)
            questions = [*self.before["questions"], *self.view()["questions"]]
            for id in [None, *(it["id"] for it in questions if question.items() <= it.items())]:
                self.asked[id].agreed |= {it for it in self.people.values() if it.player is person.player}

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
        self.note_question(person.player)

    @precondition(lambda self: self.people and self.before["over"])
    @rule(who=any_one)
    def play_again(self, who):
        self.tables.append(Table(self.host, self.act(pick(self.people.values(), who), "rematch")["id"]))
        for person in self.people.values():
            person.last_seen = self.now
        for phone in (it for it in self.phones if it.screen):
            self.open_screen(phone)

    # Seats that change players. Each may be tried at any of the evening's tables, as an old link would.

    @rule(phone=any_one, seat=any_one, whole_device=st.booleans(), at=any_one)
    def ask_for_a_seat(self, phone, seat, whole_device, at):
        player, seat, at = self.player_on(phone), seat % len(self.before["seats"]), pick(self.tables, at)
        if seat in self.people:
            self.ask(player, "claim_seat", at, seat=seat, whole_device=whole_device)
        else:
            self.ask(player, "ask_to_join", at, seat=seat, name="Anna")
        self.note_question(player)

    @precondition(lambda self: self.before["questions"])
    @rule(which=any_one, who=any_one, answers=st.sampled_from([[False], [True], [True] * 3, [True] * 3]))
    def answer(self, which, who, answers):
        id = pick(self.before["questions"], which)["id"]
        for agree in answers:
            for question in (it for it in self.view()["questions"] if it["id"] == id):
                self.vote(self.people[pick(question["waiting"], who)], id, agree)

    def vote(self, person, id, agree):
        if agree:
            self.asked[id].agreed |= {it for it in self.people.values() if it.player is person.player}
        assert self.act(person, "answer_vote", petition=id, agree=agree)
        person.last_seen = self.now
        self.follow()

    @precondition(lambda self: len(self.people) > 1)
    @rule(seat=any_one, phone=any_one)
    def come_back_by_a_vote(self, seat, phone):
        """These steps seldom follow each other by chance."""
        seat = pick(self.people, seat)
        self.close_pages_of(self.people[seat].player)
        self.wait(AWAY_SECONDS)
        self.follow()
        self.ask_for_a_seat(phone, seat, False, -1)
        self.follow()
        for question in self.before["questions"][-1:]:
            while others := self.still_waiting(question["id"]) - {seat}:
                self.vote(self.people[min(others)], question["id"], True)
        if days := self.before["days_a_move"]:  # By turns, the holder has that long to refuse.
            self.wait_for_days(days)
            self.follow()

    def still_waiting(self, id):
        return {seat for it in self.view()["questions"] if it["id"] == id for seat in it["waiting"]}

    @precondition(lambda self: self.people)
    @rule(seat=any_one, phone=any_one)
    def hand_a_seat_over(self, seat, phone):
        """Its holder allows the question, so the hand goes along."""
        seat, player = pick(self.people, seat), self.player_on(phone)
        holder = self.people[seat]
        if holder.player is not player:
            self.open_screen(self.phone_of(holder.player))
            self.follow()
            self.ask_for_a_seat(phone, seat, False, -1)
            self.follow()
            for question in self.before["questions"]:
                if question["seats"] == [seat] and question["kind"] == "seat" and seat in question["waiting"]:
                    self.vote(holder, question["id"], True)
                    return

    @precondition(lambda self: self.before["questions"])
    @rule(which=any_one)
    def cancel_a_question(self, which):
        id = pick(self.before["questions"], which)["id"]
        self.ask(self.asked[id].player, "withdraw_question", id=id)
        assert id not in [it["id"] for it in self.view()["questions"]]

    @precondition(lambda self: any(person.earlier for person in self.people.values()))
    @rule(seat=any_one, at=any_one)
    def take_a_seat_back(self, seat, at):
        seat = pick((seat for seat, person in self.people.items() if person.earlier), seat)
        holder = self.people[seat]
        former = next(it for it in holder.earlier if it.player is holder.earlier[-1].player)
        if former.player is not holder.player:
            assert seat in self.ask(former.player, "own_ties")["lost"]
            assert self.ask(former.player, "take_seat_back", pick(self.tables, at), seat=seat)
            self.arrivals[seat] = former

    @precondition(lambda self: any(self.left.values()))
    @rule(seat=any_one, at=any_one)
    def take_a_seat_back_from_a_bot(self, seat, at):
        seat = pick((seat for seat, earlier in self.left.items() if earlier), seat)
        former = self.left[seat][0]
        assert seat in self.ask(former.player, "own_ties")["lost"]
        assert self.ask(former.player, "take_seat_back", pick(self.tables, at), seat=seat)
        self.arrivals[seat] = former
