"""Scenario files: a position, some actions and answers, and what is expected of them."""
