"""The sketch pad, which any screen can embed, and the app in which it stands alone."""
