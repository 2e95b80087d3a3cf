"""Trains the model: `python -m sleuthlab.breaking_point.model.training`."""
