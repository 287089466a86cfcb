"""Plays any game by flat Monte Carlo, and knows no rules: it asks for each position.

Run it as "exec:python3 examples/search-bot.py 200", for 200 playouts a move.
"""

import json
import random
import sys
import time

PLAYOUTS = int(sys.argv[1]) if len(sys.argv) > 1 else 100
LONGEST_PLAYOUT = 200  # Some games need never end.


def say(**message):
    print(json.dumps(message), flush=True)


def ask(**question):
    say(**question)
    return json.loads(sys.stdin.readline())


def worth(ranks, teams, me):
    """The share of the other teams' seats that this one has beaten. A tie counts a half."""
    others = [rank for rank, team in zip(ranks, teams) if team != teams[me]]
    if not others:
        return float(ranks[me] == 1)
    return sum(0.5 if rank == ranks[me] else rank > ranks[me] for rank in others) / len(others)


def playout(me, teams, move):
    """Makes the move in an imagined position, and plays on by chance."""
    position, seat = ask(ask="imagine"), me
    if move not in position["legalMoves"][me]:
        return 0.5  # It hangs on something hidden, or this time other examples were drawn.
    for _ in range(LONGEST_PLAYOUT):
        position = ask(ask="play", state=position["state"], seat=seat, move=move)
        if position["result"]:
            return worth(position["result"]["ranks"], teams, me)
        seat = position["toMove"][0]
        move = random.choice(position["legalMoves"][seat])
    return 0.5


def choose(turn):
    moves = turn["legalMoves"]
    random.shuffle(moves)
    if len(moves) == 1 or not turn["canAsk"]:
        return moves[0]
    stop = time.monotonic() + turn["seconds"] / 2
    scores = [[] for _ in moves]
    for count in range(PLAYOUTS):
        if time.monotonic() > stop:
            break
        index = count % len(moves)
        scores[index].append(playout(turn["seat"], turn["teams"], moves[index]))
    means = [sum(tried) / len(tried) if tried else 0 for tried in scores]
    return moves[means.index(max(means))]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        random.seed(message["random"])
        say(move=choose(message))
