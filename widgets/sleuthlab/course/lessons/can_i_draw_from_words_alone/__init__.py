"""The models of Lesson 4, "Can I draw from words alone?"."""
