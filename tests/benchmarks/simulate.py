"""The default run's time, the gain from a second worker, memory at ten times the games, and Ctrl-C's delay.

Run it on a quiet machine with two cores or more.
"""

import json
import os
import signal
import subprocess
import sys
import time

COMMAND = [sys.executable, "-m", "cardrules", "simulate", "--format", "json"]


def measure(*words):
    """The JSON, the seconds, and the peak memory of the largest process in MB."""
    command = [*COMMAND, *map(str, words)]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        text = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return text, time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def seconds_to_stop():
    """With the slowest bot, so that the workers are deep in their games."""
    with subprocess.Popen(
        [*COMMAND, "--bot", "search", "--jobs", "2"],
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as child:
        time.sleep(10)
        began = time.perf_counter()
        child.send_signal(signal.SIGINT)
    return time.perf_counter() - began


def main():
    print(f"load average {os.getloadavg()[0]:.1f}", flush=True)
    shared, two, large = measure("--jobs", 2)
    deals = json.loads(shared)["run"]["played"]
    print(f"default run, {deals} deals, on two workers: {two:.1f} s (target: about 60)")
    _, _, small = measure("--jobs", 2, "--games", deals // 10)
    print(f"peak memory: {small:.0f} MB at {deals // 10} deals, {large:.0f} MB at {deals}", flush=True)
    alone, one, _ = measure("--jobs", 1)
    print(f"on one worker: {one:.1f} s, so two give {one / two:.2f} times one (target: 1.6)")
    print(f"same JSON: {alone == shared}")
    stop = seconds_to_stop()
    print(f"from Ctrl-C to the report: {stop:.1f} s (target: under 2)")
    return 0 if two < 75 and one / two >= 1.6 and large < 1.4 * small and alone == shared and stop < 2 else 1


if __name__ == "__main__":
    sys.exit(main())
