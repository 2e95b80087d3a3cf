"""The models of Lesson 5, "Can I trust the witness?"."""
