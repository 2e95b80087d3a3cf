"""The chance of winning from one seat's view, learned by self-play."""
