"""Are a default run's worths exact and right?  simulate_worth.py FOLDER [TRIAL_GAMES [DECK ...]]

Two default runs are compared with each other, and with a randomized trial that trusts no valuation. There,
a card that a bot first reaches for turns into its blank one time in three, and the game is played to its end.
Its worth is the gap in final lead between the games where it stayed and those where it turned.

Results are kept in FOLDER, so a second call only adds what is missing. Empty it after a change to the code.
"""

import json
import os
import sys
from pathlib import Path
from statistics import correlation, fmean, median

from cardrules import Game007, simulate
from cardrules.analysis.intervals import Sample, _normal
from cardrules.analysis.playing.bot_game import BotGame
from cardrules.analysis.playing.watching import subjects_of
from cardrules.bots.appraisal import lead_of
from cardrules.bots.seating import entrants
from cardrules.bots.sizing import rules_in
from cardrules.bots.tuned.valuation import valuer_for
from cardrules.core import chance
from cardrules.mission.outlook import Survey
from cardrules.notes import ast
from cardrules.notes.ast import AREAS

JOBS = os.cpu_count()
CHUNK = 100  # games of the trial
FEWEST = 30  # observations in each group


def kept(path, make):
    if not path.exists():
        path.write_text(json.dumps(make()))
    return json.loads(path.read_text())


def default_run(game, seed):
    began = sum(os.times()[:4])
    report = simulate(game, seed=seed, jobs=JOBS).to_dict()
    return report | {"seconds": sum(os.times()[:4]) - began}


def trial(game, seed):
    """For each card that was tried: its name, whether it stayed, and how far the player's lead then grew."""
    subjects, bots, luck, tried = subjects_of(game), entrants(None, game.players), chance.source(seed, 4), {}
    playing = BotGame(game.start(seed), bots, seed)
    while (state := playing.state).actors:
        action, name = playing.next_action(), state.line[state.pawn - 1 : state.pawn]
        if action.text == "activate" and name[0] in subjects.ruled and name[0] not in tried:
            face, luck = chance.roll(luck, 3)
            # The lead before the roll is the same for both groups, so taking it off only removes noise.
            tried[name[0]] = face != 0, action.seat, valuer_for(state.game).lead(state, action.seat)
            if face == 0:
                playing = BotGame(
                    subjects.blanks.instead_of(state, Survey(state).line[state.pawn - 1]), bots, luck
                )
                continue
        playing.apply(action)
    return [
        (name, stayed, lead_of(state.scores, seat) - lead) for name, (stayed, seat, lead) in tried.items()
    ]


def trial_worths(game, folder, games):
    """By card: the worth, and its squared error."""
    groups = {}
    for start in range(10**6, 10**6 + games, CHUNK):
        seeds = range(start, start + CHUNK)
        found = kept(
            folder / f"trial-{start}.json",
            lambda seeds=seeds: [o for seed in seeds for o in trial(game, seed)],
        )
        for name, stayed, gain in found:
            groups.setdefault(name, ([], []))[stayed].append(gain)
    samples = {
        name: [Sample(len(each), sum(each), sum(gain**2 for gain in each)) for each in both]
        for name, both in groups.items()
        if min(map(len, both)) >= FEWEST
    }
    return {
        name: (real.mean - blank.mean, real.squared_error + blank.squared_error)
        for name, (blank, real) in samples.items()
    }


def is_slow(card):
    """Whether its rule works while it is held, and so pays over many turns."""
    rules = [rule for area in AREAS for rule in rules_in(card, area)]
    return any(getattr(rule, "trigger", None) != ast.ACTIVATED for rule in rules)


def compare(title, names, forks, truth):
    """Whether forks and trial agree as well as their errors allow."""
    gaps = [forks[name][0] - truth[name][0] for name in names]
    errors = [forks[name][1] + truth[name][1] for name in names]
    scores = [gap / error**0.5 for gap, error in zip(gaps, errors, strict=True)]
    bias, error = fmean(gaps), (fmean(errors) / len(names)) ** 0.5
    misses = sum(abs(score) > _normal(len(names)) for score in scores)
    spread = fmean(score**2 for score in scores) ** 0.5
    agreement = correlation([forks[name][0] for name in names], [truth[name][0] for name in names])
    print(
        f"{title}: {len(names)} cards, correlation {agreement:.2f}, forks less trial {bias:+.2f} "
        f"(standard error {error:.2f}), gaps of {spread:.2f} standard errors (1 is chance), "
        f"{misses} outside the joint interval"
    )
    return not misses and abs(bias) < 3 * error


def main(folder, trial_games=3000, *decks):
    folder, game = Path(folder), Game007(decks or None)
    folder.mkdir(exist_ok=True)
    runs, fine = [], True
    for seed in (0, 1):
        report = kept(folder / f"run-{seed}.json", lambda seed=seed: default_run(game, seed))
        runs.append({card["name"]: card["worth"] for card in report["cards"] if card["worth"]})
        reaches = [worth["high"] - worth["value"] for worth in runs[-1].values()]
        print(
            f"seed {seed}: {report['run']['played']} deals in {report['seconds']:.0f} s. "
            f"{len(reaches)} worths, known to {median(reaches):.2f} (median), {max(reaches):.2f} (worst); "
            f"{sum(each <= 0.8 for each in reaches)} to 0.8",
            flush=True,
        )
        fine &= median(reaches) <= 0.8
    names = [name for name in runs[0] if name in runs[1]]
    agreement = correlation(*([run[name]["value"] for name in names] for run in runs))
    print(f"the two seeds correlate at {agreement:.2f} (target: 0.85)", flush=True)

    z = _normal(len(names))
    forks = {
        name: (
            fmean(run[name]["value"] for run in runs),
            sum(((run[name]["high"] - run[name]["value"]) / z) ** 2 for run in runs) / 4,
        )
        for name in names
    }
    truth = trial_worths(game, folder, int(trial_games))
    names = sorted((name for name in names if name in truth), key=lambda name: -forks[name][0])
    for name in names:
        print(f"  {name:36} {forks[name][0]:+.2f}, trial {truth[name][0]:+.2f} ± {truth[name][1] ** 0.5:.2f}")
    fine &= compare("all", names, forks, truth)
    fine &= compare("slow", [name for name in names if is_slow(game.cards[name])], forks, truth)
    return 0 if fine and agreement >= 0.85 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
