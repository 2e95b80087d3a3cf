"""The gallery: the cabinet that keeps the posters, and the room that shows them."""
