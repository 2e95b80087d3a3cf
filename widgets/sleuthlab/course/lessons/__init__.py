"""Each lesson without its screens: an `OUTLINE`, and the maths of the learner's own material."""
