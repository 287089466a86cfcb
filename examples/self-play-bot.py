"""Learns any small game by playing against itself inside its asks.

Every seat of an imagined match chooses by its own view, so none acts on what it could not see.
Run it as "exec:python3 examples/self-play-bot.py 200", for 200 matches a move. With
--keep-running it keeps what it has learned from one match to the next.
"""

import json
import random
import sys
import time
from collections import defaultdict

MATCHES = int(sys.argv[1]) if len(sys.argv) > 1 else 100
LONGEST_MATCH = 200  # Some games need never end.
EXPLORING = 0.3

# Wins and tries, for a move by a seat that saw a view. It starts as half a win in one try.
tallies = defaultdict(lambda: [0.5, 1])


def ask(**question):
    print(json.dumps(question), flush=True)
    return json.loads(sys.stdin.readline())


def tally(seat, view, move):
    return tallies[json.dumps([seat, view, move], sort_keys=True)]


def best(seat, view, moves):
    def share(move):
        wins, tries = tally(seat, view, move)
        return wins / tries

    return max(random.sample(moves, len(moves)), key=share)


def play_against_itself():
    position, choices = ask(ask="imagine"), []
    while not position["result"] and len(choices) < LONGEST_MATCH:
        state, seat = position["state"], position["toMove"][0]
        view, moves = ask(ask="view", state=state, seat=seat)["view"], position["legalMoves"][seat]
        move = random.choice(moves) if random.random() < EXPLORING else best(seat, view, moves)
        choices.append((seat, tally(seat, view, move)))
        position = ask(ask="play", state=state, seat=seat, move=move)
    ranks = position["result"]["ranks"] if position["result"] else None
    for seat, counts in choices:
        counts[0] += (ranks[seat] == 1) / max(1, ranks.count(1)) if ranks else 0.5
        counts[1] += 1


for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "turn":
        random.seed(turn["random"])
        stop = time.monotonic() + turn["seconds"] / 2
        for _ in range(MATCHES if turn["canAsk"] else 0):
            if time.monotonic() < stop:
                play_against_itself()
        move = best(turn["seat"], turn["view"], turn["legalMoves"])
        print(json.dumps({"move": move}), flush=True)
