"""Checks an export's chain, drawn seat, deal and receipts, as docs/log-format.md describes them.

    python3 examples/verify.py EXPORT [KEYS [RECEIPT]]

KEYS is the server's jwks.json, and RECEIPT a JWS that a player kept. It exits with 0 if the export
holds, 1 if it is broken, and 2 if it cannot tell. It replays no moves: `gemfall verify` does that.
Only receipts need more than the standard library, and that is the program of OpenSSL 3.
"""

import base64
import hashlib
import hmac
import itertools
import json
import struct
import subprocess
import sys
import tempfile
import uuid
from decimal import Decimal
from pathlib import Path

# What comes before the 32 bytes of an Ed25519 public key in DER.
DER_PREFIX = bytes.fromhex("302a300506032b6570032100")
# RFC 8037's name for the algorithm, and RFC 9864's.
ALGORITHMS = ("EdDSA", "Ed25519")


class Broken(Exception):
    pass


def require(holds, fault):
    if not holds:
        raise Broken(fault)


def canonical(value):
    """RFC 8785. json.dumps alone would order some keys, and write some numbers, differently."""
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: key.encode("utf-16-be"))
        return "{" + ",".join(f"{canonical(key)}:{canonical(value[key])}" for key in keys) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(canonical, value)) + "]"
    if isinstance(value, float):
        form = "f" if 1e-6 <= abs(value) < 1e21 else "e"
        return format(Decimal(repr(value)).normalize(), form) if value else "0"
    return json.dumps(value, ensure_ascii=False)


def mac(key, text):
    return hmac.digest(key.encode(), text.encode(), "sha256")


def data_of(events, kind):
    return [event["data"] for event in events if event["type"] == kind]


def check_chain(export):
    seed, events, previous = export["seed"], export["events"], ""
    require(events and events[0]["type"] == "MatchCreated", "the log has no beginning")
    commitment = hashlib.sha256(f"gemfall/commit/{seed}".encode()).hexdigest()
    created = events[0]["data"]
    promised = created["seed"] == seed and created["seedCommitment"] == commitment
    require(promised, "the seed is not the one that was committed to")
    for version, event in enumerate(events, 1):
        in_place = event["version"] == version and event["matchId"] == export["matchId"]
        rest = {name: value for name, value in event.items() if name != "hash"}
        previous = mac(seed, f"gemfall/chain/{previous}{canonical(rest)}").hex()
        require(in_place and event["hash"] == previous, f"the chain breaks at event {version}")
    require(events[-1]["type"] in ("MatchEnded", "MatchCancelled"), "the log is cut short")


def words(key, label):
    for block in itertools.count():
        yield from struct.unpack(">8I", mac(key, f"gemfall/draw/{label}/{block}"))


def below(stream, bound):
    return next(word for word in stream if word < 2**32 - 2**32 % bound) % bound


def shuffled(stream, cards):
    left = list(cards)
    return [left.pop(below(stream, len(left))) for _ in cards]


def cards_of(stream, entries):
    for entry in entries:
        face = {name: value for name, value in entry.items() if name != "count"}
        for _ in range(entry["count"]):
            raw = struct.pack(">4I", *itertools.islice(stream, 4))
            yield {**face, "id": str(uuid.UUID(bytes=raw, version=4))}


def key_of(seed, entropies):
    if all(entropy is None for entropy in entropies):
        return seed
    return mac(seed, f"gemfall/entropy/{canonical(entropies)}").hex()


def brought(events):
    """By seat, the entropy and the deck of whoever held it in the end."""
    created = events[0]["data"]
    entropies = [None] * len(created["seats"])
    entropies[created.get("host", 0)] = created.get("entropy")
    loadouts = list(created.get("loadouts", [None] * len(entropies)))
    for event in events:
        # A seat that is given back, or goes to a computer, is left with no entropy.
        if event["type"] in ("PlayerJoined", "SeatGivenBack", "ComputerSeated"):
            data, seat = event["data"], event["data"]["seat"]
            entropies[seat] = data.get("entropy") if event["type"] == "PlayerJoined" else None
            loadouts[seat] = data.get("loadout", loadouts[seat])
    return entropies, loadouts


def check_seat(seed, created):
    """Gives what it checked. A seat is drawn before anyone but the creator has brought entropy."""
    if not created.get("seatDrawn"):
        return []
    drawn = below(words(key_of(seed, [created.get("entropy")]), "seat"), len(created["seats"]))
    require(created.get("host", 0) == drawn, "the seed draws another seat for the creator")
    return ["drawn seat"]


def check_deal(seed, events):
    """Gives what it checked. Full Gwent's later chance depends on its rules, and is left out."""
    created = events[0]["data"]
    options, full = created["options"], created["game"] == "gwent-full"
    if created["game"] not in ("gwent", "gwent-full") or not data_of(events, "MatchStarted"):
        return []
    entropies, loadouts = brought(events)
    key = key_of(seed, entropies)

    picked = data_of(events, "StarterChosen")
    coin = picked[0]["starter"] if picked else below(words(key, "coin"), 2)
    first_round = data_of(events, "RoundStarted")[:1]
    for start in first_round:
        starter = start["starter"] if full else data_of(events, "TurnChanged")[0]["toMove"][0]
        require(starter == options.get("starter", coin), "the deal has another starter")

    if full:
        lists = [loadout["cards"] for loadout in loadouts]
        opening = words(key, f"move/{picked[0]['seat']}/0" if picked else "deal")
    else:
        lists = options["decks"]
    for seat in (0, 1):
        deck = list(cards_of(words(key, f"cards/{seat}"), lists[seat]))
        orders = (d["cardIds"] for d in data_of(events, "DeckShuffled") if d["seat"] == seat)
        draws = [d["cards"] for d in data_of(events, "CardsDrawn") if d["seat"] == seat]
        for number, drawn in enumerate(draws[:1] if full else draws, 1):
            fault = f"the deal of round {number} to seat {seat} is not what chance gave"
            if options["shuffle"]:
                deck = shuffled(opening if full else words(key, f"shuffle/{number}/{seat}"), deck)
                require(next(orders, None) == [card["id"] for card in deck], fault)
            require(drawn == deck[: len(drawn)], fault)
            deck = deck[len(drawn) :]
    return ["opening deal" if full else "deal"]


def decode(text):
    return base64.urlsafe_b64decode(text + "==")


def is_signed(public_key, message, signature):
    files = {"key": DER_PREFIX + public_key, "message": message, "signature": signature}
    command = "openssl pkeyutl -verify -pubin -keyform DER -inkey key"
    command += " -rawin -in message -sigfile signature"
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        done = subprocess.run(command.split(), cwd=folder, capture_output=True, text=True)
    if done.returncode != 0 and "Verification Failure" not in done.stdout:
        raise OSError(f"openssl could not check a signature: {done.stderr.strip()}")
    return done.returncode == 0


def check_receipt(receipt, keys, events):
    """Gives the version of the event that the receipt vouches for."""
    if receipt.count(".") != 2:
        raise ValueError("a receipt is the text of a JWS, in three parts, and not a file's name")
    head, payload, signature = receipt.strip().split(".")
    header = json.loads(decode(head))
    is_plain = header.get("alg") in ALGORITHMS and "crit" not in header
    require(is_plain, "a receipt is not plain EdDSA")
    usable = [key for key in keys["keys"] if key.get("alg", "EdDSA") in ALGORITHMS]
    listed = {key["kid"]: key["x"] for key in usable if key.get("crv") == "Ed25519"}
    require(header.get("kid") in listed, "a receipt's key is not listed")
    key, message = decode(listed[header["kid"]]), f"{head}.{payload}".encode()
    require(is_signed(key, message, decode(signature)), "a receipt's signature is wrong")

    claims = json.loads(decode(payload))
    version = claims["version"]
    require(claims["matchId"] == events[0]["matchId"], "a receipt is for another match")
    require(1 <= version <= len(events), "the server signed a longer log")
    logged = events[version - 1]["hash"], events[0]["data"]["seedCommitment"]
    require((claims["hash"], claims["seedCommitment"]) == logged, "the server signed another log")
    return version


def verify(export_file, keys_file=None, kept=None):
    export = json.loads(Path(export_file).read_bytes())
    if export.get("format") != "gemfall-match" or export.get("formatVersion") not in (1, 2, 3):
        raise ValueError("it is no match export of format 1, 2 or 3")
    seed, events = export["seed"], export["events"]
    check_chain(export)
    checked = ["chain", *check_seat(seed, events[0]["data"]), *check_deal(seed, events)]
    if keys_file:
        keys = json.loads(Path(keys_file).read_bytes())
        require("receipt" in export, "the export has no receipt")
        last = check_receipt(export["receipt"], keys, events)
        require(last == len(events), "the export's receipt is not for its last event")
        checked.append("receipt")
    if kept:
        checked.append(f"kept receipt for event {check_receipt(kept, keys, events)}")
    return checked


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 4:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    try:
        print(f"Holds: {', '.join(verify(*sys.argv[1:]))}.")
    except Broken as fault:
        print(f"Broken: {fault}.")
        sys.exit(1)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        print(f"Unreadable: {type(error).__name__}: {error}", file=sys.stderr)
        sys.exit(2)
