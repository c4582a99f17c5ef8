"""Sharing deals among processes or a cluster."""
