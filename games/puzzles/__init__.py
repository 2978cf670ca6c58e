"""The daily puzzle: a position and a roll, and which move is best?"""
