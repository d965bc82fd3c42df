"""The wheel works on its own, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests import servers

ROOT = Path(__file__).parent.parent


def uv(*arguments):
    program = os.environ.get("UV") or shutil.which("uv")
    assert program, "This test builds and installs with uv. Run it with `uv run pytest`."
    subprocess.run([program, "--quiet", *arguments], check=True, timeout=600)


def test_the_installed_wheel_serves_a_german_page_its_scripts_and_its_bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # By way of the source archive, so that no catalogue compiled in the checkout can stand in for the build's own.
    uv("build", ROOT, "--out-dir", "dist", "--python", sys.executable)
    uv("venv", "venv", "--python", sys.executable)
    uv("pip", "install", "--python", "venv", *tmp_path.glob("dist/*.whl"))
    command = shutil.which("zwicker", path=tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin"))
    monkeypatch.setattr(servers, "ZWICKER", [command])

    environment = {"PYTHONPATH": "", "ZWICKER_CACHE": str(tmp_path / "cache")}
    with servers.Server(tmp_path / "data", command=(), environment=environment) as server:
        http = server.http
        assert ">Spielen<" in http.get("/", headers={"Accept-Language": "de"}).text
        static = ROOT / "src" / "zwicker" / "web" / "static"
        for file in static.rglob("*.*"):
            assert http.get(f"/static/{file.relative_to(static).as_posix()}").content == file.read_bytes()
        assert http.get("/static/pages/start/start.js").headers["content-type"].startswith("text/javascript")
        table = http.post("/api/tables", json={"rules": "french", "seats": ["club", "greedy"], "deals": 1}).json()
        servers.wait_until(lambda: http.get(f"/api/tables/{table['id']}").json()["ply"])
        assert server.log.read_text() == ""

    # This compiles the installed kernel, and needs the weights from the wheel.
    arena = [command, "arena", "master", "random", "--deals", "3", "--playouts", "50", "--json"]
    said = subprocess.run(arena, env=servers.ENVIRONMENT | environment, capture_output=True, check=True, timeout=600)
    assert json.loads(said.stdout)["lead"] > 0
