"""Games across devices."""
