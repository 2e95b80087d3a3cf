"""The models of Lesson 8, "Is my strategy better?"."""
