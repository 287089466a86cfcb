"""Plays any game, by chance. Run it as "exec:python3 examples/simple-bot.py"."""

import json
import random
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        random.seed(message["random"])  # So that the arena's --seed repeats a run.
        move = random.choice(message["legalMoves"])
        # Without the flush, the answer would wait in a buffer until the time is up.
        print(json.dumps({"move": move}), flush=True)
    elif message["type"] == "end":
        print("Result:", message["result"], file=sys.stderr)  # Notes go to stderr.
