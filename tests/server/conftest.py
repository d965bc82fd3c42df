import httpx
import pytest

from tests.servers import Server, stacked_deck, store_table, wait_until
from zwicker import View, bot

HANDS = ["KH 3C 6D 2S", "9C 4H 7S 8S", "2D 3D 4D 7H", "2H 3H 5H 10C"]
BILD = "5D 9S 9H"


class Client:
    """A program at one table. It sends the token of the seat that a call names."""

    def __init__(self, server, table_id):
        self.server, self.id, self.tokens = server, table_id, {}
        self.path = f"/api/tables/{table_id}"

    def call(self, method, path="", seat=None, **options):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.server.http.request(method, self.path + path, headers=headers, **options)

    def sit(self, *seats):
        for seat in seats:
            answer = self.call("POST", "/seats", json={"name": f"Anna {seat}", "seat": seat})
            assert answer.status_code == 201, answer.text
            self.tokens[seat] = answer.json()["token"]
        return self

    def view(self, seat=None):
        return self.call("GET", seat=seat).raise_for_status().json()

    def send(self, seat, ply, move):
        return self.call("POST", "/moves", seat, json={"ply": ply, "move": move})

    def play(self, *moves):
        for move in moves:
            view = self.view()
            self.send(view["turn"], view["ply"], move).raise_for_status()

    def play_until(self, condition):
        """Make greedy's moves for the seats that we hold, and return the first view that meets the condition."""

        def ready():
            view = self.view()
            return (condition(view) or view["turn"] in self.tokens) and view

        while not condition(view := wait_until(ready)):
            move = bot("greedy", seed=1).choose(View.from_json(self.view(view["turn"])))
            self.send(view["turn"], view["ply"], str(move)).raise_for_status()
        return view

    def finish(self):
        return self.play_until(lambda view: view["over"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running
        assert running.log.read_text() == ""


@pytest.fixture
def device(server):
    """A browser's side of HTTP, with cookies of its own."""
    with httpx.Client(base_url=server.url, trust_env=False, headers={"Accept": "text/html"}) as client:
        yield client


@pytest.fixture
def make(server):
    """Makes a table through the API."""

    def make(*seats, **body):
        answer = server.http.post("/api/tables", json={"seats": seats, **body})
        assert answer.status_code == 201, answer.text
        return Client(server, answer.json()["id"])

    return make


@pytest.fixture
def stacked(server):
    """Makes a table of four where seat 0 begins, with HANDS and BILD."""

    def stacked(seats=("open",) * 4, hands=HANDS, at=server, **options):
        return Client(at, store_table(at.folder, stacked_deck(hands, BILD), seats, **options))

    return stacked


@pytest.fixture
def table(stacked):
    return stacked().sit(0, 1, 2, 3)
