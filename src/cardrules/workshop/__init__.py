"""The workshop: a page, served from the author's own machine, to write, try, balance, print and play a deck.

The page holds no rule of either game. It shows what the library says, and sends back what people do.
"""
