"""Plays rock-paper-scissors-lizard-Spock against the computer or, given a match's id, plays that."""

import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
import uuid
from http.client import HTTPException

SERVER = os.environ.get("GEMFALL_SERVER", "http://127.0.0.1:3000").rstrip("/")


def call(path: str, token: str = "", body: object = None) -> dict:
    """A GET, or a POST if there is a body. Every try carries the same key, so a move counts once."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{SERVER}/v1/{path}", data, headers)
    for _ in range(30):
        try:
            with urllib.request.urlopen(request, timeout=40) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as refusal:
            if refusal.code == 409 and "/moves" in path:
                # The match has changed meanwhile: the opponent may have resigned.
                return call(path.replace("/moves", ""), token)
            if refusal.code not in (429, 502, 503, 504):
                sys.exit(json.load(refusal)["detail"])
            time.sleep(int(refusal.headers.get("Retry-After", 1)))
        except (OSError, HTTPException):
            time.sleep(1)
    sys.exit(f"Cannot reach {SERVER}.")


token = os.environ.get("GEMFALL_TOKEN") or call("players", body={"name": "Python bot"})["token"]
if len(sys.argv) > 1:
    match = call(f"matches/{sys.argv[1]}", token)
    if match["status"] == "waiting" and match["you"] in [None, *match["awaited"]]:
        match = call(f"matches/{match['id']}/join", token, {})
else:
    match = call("matches", token, {"game": "rpsls"})

while match["status"] in ("waiting", "playing"):
    # `wait` holds each answer until it is this bot's turn again.
    if match["legalMoves"]:
        match = call(f"matches/{match['id']}/moves?wait=30", token, random.choice(match["legalMoves"]))
    else:
        match = call(f"matches/{match['id']}?wait=30", token)
print(f"Match {match['id']}, as seat {match['you']}: {json.dumps(match['result'])}")
