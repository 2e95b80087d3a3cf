"""Lesson 2: What is a re-roll worth?"""
