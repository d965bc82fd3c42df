"""/openapi.json describes what the server really does."""

import json
import subprocess
import sys

import pytest

from tests.servers import ENVIRONMENT, Server
from zwicker.server.http.errors import CODES_BY_STATUS

TABLE = "/api/tables/{table_id}"
CHECKS = (
    *("not_a_server_error", "status_code_conformance", "content_type_conformance", "response_schema_conformance"),
    *("response_headers_conformance", "negative_data_rejection", "unsupported_method"),
)


@pytest.fixture(scope="module")
def description(server):
    return server.http.get("/openapi.json").json()


def calls_in(description):
    return {path: call for path, methods in description["paths"].items() for call in methods.values()}


def test_it_lists_the_public_routes_only(description):
    below = ("", "/seats", "/moves", "/deals/{number}", "/rematch", "/take-back")
    assert description["paths"].keys() == {"/api/tables", *(TABLE + path for path in below)}


def test_it_has_the_views_schema(description, table):
    schema = calls_in(description)[TABLE]["responses"]["200"]["content"]["application/json"]["schema"]
    view = description["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    assert set(view["required"]) == table.view(0).keys()
    assert view["properties"]["hand"] == {"type": "array", "items": {"type": "string"}}


def test_it_says_which_calls_take_a_token(description):
    assert description["components"]["securitySchemes"]["seat"].items() >= {"type": "http", "scheme": "bearer"}.items()
    needs = {path: call["security"] for path, call in calls_in(description).items() if "security" in call}
    required = {TABLE + path: [{"seat": []}] for path in ("/moves", "/take-back", "/rematch")}
    assert needs == required | {TABLE: [{"seat": []}, {}]}


def test_a_take_backs_body_is_optional(description):
    assert calls_in(description)[f"{TABLE}/take-back"]["requestBody"]["required"] is False
    assert description["components"]["schemas"]["TakeBack"]["properties"].keys() == {"ply"}


def test_it_has_only_the_errors_that_a_call_can_get(description):
    error = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    refusals = description["components"]["responses"]
    assert [refusal["content"] for refusal in refusals.values()] == [error] * len(refusals)
    assert description["components"]["schemas"]["Error"]["required"] == ["code", "reason"]
    assert set(map(int, refusals)) <= {*CODES_BY_STATUS, 422, 431}
    for call in calls_in(description).values():
        about_the_body = {"408", "422"} if "requestBody" in call else set()
        assert call["responses"].keys() & {"408", "422"} == about_the_body


@pytest.mark.parametrize("state", ["waiting", "playing", "over"])
def test_schemathesis_finds_no_undocumented_status_or_shape(make, tmp_path, state):
    """Made-up ids alone would meet nothing but 404, so each run has a real table and a token for it."""
    with Server(tmp_path / "data", "--limit=tables_per_hour=100000") as server:
        table = make("open", "open", "open" if state == "waiting" else "greedy", at=server, deals=1).sit(0, 1)
        if state == "playing":
            table.play_until(lambda view: view["turn"] == 0 and view["ply"] > 3)
        if state == "over":
            table.finish()
        (tmp_path / "schemathesis.toml").write_text(f"[parameters]\ntable_id = {json.dumps(table.id)}\n")
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--checks", ",".join(CHECKS), "--phases", "coverage,fuzzing", "--seed", "1", "--max-examples", "20"]
        command += ["--header", f"Authorization: Bearer {table.tokens[0]}", "--generation-database", "none"]
        environment = ENVIRONMENT | {"no_proxy": "*"}
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)
        assert (run.returncode, "Tested: 7" in run.stdout) == (0, True), run.stdout + run.stderr
        # Schemathesis begins by trying whether a header may hold a NUL byte.
        assert set(server.log.read_text().splitlines()) <= {"WARNING:  Invalid HTTP request received."}
        view = table.view()
        traces = {"waiting": view["started"], "playing": view["petition"], "over": view["rematch"]}
        assert traces[state], "No call reached the table."
