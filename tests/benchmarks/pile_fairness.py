"""Do bot rounds of the pile game finish, and has any seat an edge?

python -m tests.benchmarks.pile_fairness [ROUNDS]
"""

import sys

from cardrules.pileswap import JamesBond
from tests.pileswap.figures import play_rounds, round_figures

# The 99th percentile of chi-squared, by player count.
CHANCE_LIMIT = {2: 6.63, 3: 9.21, 4: 11.34}


def main(rounds):
    fine = True
    for players, limit in CHANCE_LIMIT.items():
        game = JamesBond(players)
        figures = round_figures(game, play_rounds(game, rounds))
        share = sum(figures.wins) / players
        spread = sum((wins - share) ** 2 / share for wins in figures.wins)
        print(
            f"{players} players: {len(figures.unfinished)} unfinished, wins {figures.wins}, "
            f"chi-squared {spread:.2f} (limit {limit}), "
            f"{figures.actions / rounds:.0f} moves a round, longest {figures.longest}"
        )
        fine &= not figures.unfinished and spread < limit
    return 0 if fine else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
