"""The peers' side of the benchmark. It runs in their own environment, and imports nothing of ours.

python peers.py orders SECONDS | moves SECONDS | prepare FILE | turn FILE
"""

import json
import random
import sys
import time
from pathlib import Path

PHASES = 40  # of one game of Diplomacy, which random play would never end


def random_orders(game, chance):
    possible = game.get_all_possible_orders()
    return {
        power: [chance.choice(sorted(possible[place])) for place in places if possible[place]]
        for power, places in game.get_orderable_locations().items()
    }


def process(game, orders):
    for power, given in orders.items():
        game.set_orders(power, given)
    game.process()


def orders_a_second(seconds):
    """Only setting and processing the orders is timed, not choosing them."""
    from diplomacy import Game

    chance, count, spent = random.Random(1), 0, 0.0
    while spent < seconds:
        game = Game()
        for _ in range(PHASES):
            orders = random_orders(game, chance)
            start = time.process_time()
            process(game, orders)
            spent += time.process_time() - start
            count += sum(map(len, orders.values()))
    return count / spent


def moves_a_second(seconds):
    import chess

    chance, count, start = random.Random(1), 0, time.process_time()
    while time.process_time() - start < seconds:
        board = chess.Board()
        while not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
            count += 1
    return count / (time.process_time() - start)


def prepare(path):
    """A game after its first phase, and the orders for its second."""
    from diplomacy import Game
    from diplomacy.utils.export import to_saved_game_format

    game, chance = Game(), random.Random(1)
    process(game, random_orders(game, chance))
    path.write_text(json.dumps([to_saved_game_format(game), random_orders(game, chance)]), "utf-8")


def turn(path):
    from diplomacy.utils.export import from_saved_game_format, to_saved_game_format

    saved, orders = json.loads(path.read_bytes())
    game = from_saved_game_format(saved)
    process(game, orders)
    path.with_suffix(".svg").write_text(game.render(), "utf-8")
    path.with_suffix(".next").write_text(json.dumps(to_saved_game_format(game)), "utf-8")


if __name__ == "__main__":
    job, argument = sys.argv[1:]
    if job in ("orders", "moves"):
        print({"orders": orders_a_second, "moves": moves_a_second}[job](float(argument)))
    else:
        {"prepare": prepare, "turn": turn}[job](Path(argument))
