"""What the simulated learners guess and write. All of it is made up."""

# By prediction: the guesses of someone who does not yet know.
HUNCHES = {
    "four-short": (17, 17, 25, 30, 33, 40, 45, 60, 67, 70),
    "one-short": (1, 5, 5, 5, 3),
    "due": (2, 2, 2, 0),
    "two-tries": (50, 50, 60, 66, 70, 80, 90, 100, 100, 100),
    "best-gap": (6, 6, 0, 0, 2),
    "cancel": (1, 1, 1, 2),
    "sixteen": (3, 5, 6, 8, 8, 8, 10, 15, 16),
    "lucky": (0, 2, 2),
    "million": (100, 1_000, 1_000, 250_000, 500_000, 500_000),
}

# By lesson: sound explanations, and shaky ones.
EXPLANATIONS = {
    1: (
        (
            "The die can’t remember anything so it is 1/6 every time.",
            "The die still has six sides and only one of them is a six.",
            "In my rolls a six came about 17% of the time after a long wait, same as normal.",
            "Every roll is separate. Being unlucky before does not make you lucky next.",
            "the die doesnt know you havent had a six yet",
            "It only evens out over thousands of rolls, not on the very next one.",
            "You could go another ten rolls without one. The chance never moves from 1 in 6.",
            "Nothing about the die changed, so the chance did not change either.",
        ),
        (
            "The die is random so you can never know anything.",
            "It is a bit more likely but it is not certain.",
            "Because sixes are the hardest number to get.",
            "The die might be 50 50, you get a six or you don’t.",
            "It has to even out but it might take a few more goes.",
        ),
    ),
    2: (
        (
            "You can lose if you miss twice, which is 1/2 × 1/2 = 1/4.",
            "The second roll only helps the half who missed, so it adds 25% and not 50%.",
            "On the grid 9 squares out of 36 were still empty.",
            "If adding worked then three rolls would be 150% and that is impossible.",
            "you can flip two tails in a row and its the same thing",
            "Adding counts the times that both rolls hit twice. It is really 75%.",
            "About 25 of my 100 witnesses stayed silent even after the Re-Roll.",
        ),
        (
            "You can lose if you are really unlucky.",
            "It is still 50% because the die has no memory.",
            "Nothing is ever 100% so it is more like 99%.",
            "You have to times them, so the chance of winning is 25%.",
            "You can lose if the other person has a better card.",
        ),
    ),
    3: (
        (
            "Most of the time the name is wrong and you have only got rid of one person.",
            "A guess works 1 time in 16. Halving always gets there in 4.",
            "In the race guessing took about 8 questions on average and halving took 4.",
            "That was one lucky go. You have to look at lots of cases.",
            "half of them go whether its yes or no so you cant be unlucky",
            "Guessing could take 15 questions, and with a million people it would take for ever.",
        ),
        (
            "Most of the time it is better to ask about glasses.",
            "Guessing is quicker if you are good at it.",
            "Because guessing is not real maths.",
            "Halving is better because it takes 8, which is half of 16.",
        ),
    ),
}
