"""Check that the installed package serves every file of the workshop's page, and can start a deck."""

import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

STATIC = Path(__file__).resolve().parents[1] / "src" / "cardrules" / "workshop" / "static"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(address: str, data: object = None) -> bytes:
    body = None if data is None else json.dumps(data).encode()
    headers = {"Content-Type": "application/json"} if body else {}
    with OPENER.open(urllib.request.Request(address, body, headers), timeout=60) as answer:
        return answer.read()


def check(address: str) -> None:
    origin, query = address.split("/?")
    assert fetch(address) == (STATIC / "editor.html").read_bytes()
    files = sorted(STATIC.glob("*/**/*.*"))
    for path in files:
        assert fetch(f"{origin}/static/{path.relative_to(STATIC).as_posix()}") == path.read_bytes(), path
    fetch(f"{origin}/api/start?{query}", {"from": "example"})
    deck = json.loads(fetch(f"{origin}/api/deck?{query}"))["deck"]
    first = {"index": 0, "name": deck["cards"][0]["values"]["name"]}
    assert json.loads(fetch(f"{origin}/api/picture?{query}", {"file": deck["file"], "card": first}))["png"]
    print(f"The workshop serves its page and {len(files)} files.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "cardrules", "workshop", folder, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                check(server.stdout.readline().split()[-1])
            finally:
                server.terminate()
