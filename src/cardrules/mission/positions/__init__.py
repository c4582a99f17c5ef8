"""Tables as plain data and back: positions, saves, and samples of what a seat has not seen."""
