"""The interactives that only one lesson has. Its notebook imports them by these public names."""
