"""The models of Lesson 6, "Push or wait?"."""
