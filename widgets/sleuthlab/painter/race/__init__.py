"""Game 2: everyone races to find the suspect on a used poster."""
