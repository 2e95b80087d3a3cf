"""Breaking Point on the screen."""
