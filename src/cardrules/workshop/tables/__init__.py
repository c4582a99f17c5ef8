"""Games under way, and the seats from which people play them."""
