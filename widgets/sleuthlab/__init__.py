"""Two detective games, and the probability lessons inside them."""
