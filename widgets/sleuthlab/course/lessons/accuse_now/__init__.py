"""The models of Lesson 7, "Accuse now?"."""
