"""The bot workshop: build a bot with sliders, and see how it does in a duel."""
