"""Keeps the seeded property tests the same from run to run.

Hypothesis mixes in the constants of whichever source files have been imported so far, which varies with how
tests are shared among workers. It has no setting to turn that off.
"""

from hypothesis.internal.conjecture import providers

if hasattr(providers, "_local_constants"):
    providers._get_local_constants = lambda: providers._local_constants
