"""The default run's time, the gain from a second worker, and memory at ten times the games.

Run it on a quiet machine with two cores or more.
"""

import os
import subprocess
import sys
import time

from cardrules.analysis.study import MOST_DEALS as GAMES


def measure(*words):
    """The JSON, the seconds, and the peak memory of the largest process in MB."""
    command = [sys.executable, "-m", "cardrules", "simulate", "--format", "json", *map(str, words)]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        text = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return text, time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    print(f"load average {os.getloadavg()[0]:.1f}", flush=True)
    _, _, small = measure("--jobs", 2, "--games", GAMES // 10)
    shared, two, large = measure("--jobs", 2)
    print(f"default run on two workers: {two:.1f} s (target: under 60)")
    print(f"peak memory: {small:.0f} MB at {GAMES // 10} games, {large:.0f} MB at {GAMES}", flush=True)
    alone, one, _ = measure("--jobs", 1)
    print(f"on one worker: {one:.1f} s, so two give {one / two:.2f} times one (target: 1.6)")
    print(f"same JSON: {alone == shared}")
    return 0 if two < 60 and one / two >= 1.6 and large < 1.2 * small and alone == shared else 1


if __name__ == "__main__":
    sys.exit(main())
