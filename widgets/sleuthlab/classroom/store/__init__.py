"""The class database, which every learner's kernel shares.

Each function is one transaction. Once it returns, its change is on disk. Whatever cannot be done
raises `Refused`, with a message for the page, and changes nothing.
"""
