"""The gallery: the cabinet that keeps the posters, and the area that shows them."""
