"""What a newcomer installs and waits for, on Linux: `uv run --group dev python benchmarks/install.py [PYTHON]`."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from servers import ServerProcess

ROOT = Path(__file__).parent.parent
LIMIT_SECONDS = 3
LIMIT_MB = 150


def install(folder: Path, python: str) -> Path:
    """Installs as `uv run` does, without bytecode, and returns the command."""
    subprocess.run(["uv", "venv", "--quiet", "--python", python, folder], check=True)
    subprocess.run(
        ["uv", "pip", "install", "--quiet", "--python", folder, "--refresh-package=zwicker", ROOT], check=True
    )
    return folder / "bin" / "zwicker"


def play_masters(command: Path, data: Path) -> tuple[float, float]:
    """The seconds from the command's start to the first move, and the server's peak megabytes after a whole deal."""
    began, first = time.perf_counter(), None
    with (
        ServerProcess([command, "--no-browser"], data) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as http,
    ):
        http.get("/").raise_for_status()
        table = http.post("/api/tables", json={"seats": ["master"] * 4, "deals": 1}).json()["id"]
        while not (view := http.get(f"/api/tables/{table}").json())["over"]:
            if view["ply"] and first is None:
                first = time.perf_counter() - began
            time.sleep(0.02)
        assert first is not None
        return first, server.peak_megabytes()


def main(python: str) -> int:
    with TemporaryDirectory() as name:
        folder = Path(name)
        seconds, memory = play_masters(install(folder / "venv", python), folder / "data")
        size = sum(path.lstat().st_size for path in (folder / "venv").rglob("*")) / 1e6
    print(f"from a fresh install to master's first move {seconds:.1f} s  limit {LIMIT_SECONDS} s")
    print(f"the install, after its first run {size:.0f} MB  limit {LIMIT_MB} MB")
    print(f"a server that searches {memory:.0f} MB  limit {LIMIT_MB} MB")
    return int(seconds > LIMIT_SECONDS or max(size, memory) > LIMIT_MB)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else sys.executable))
