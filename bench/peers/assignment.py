"""Times SciPy's assignment of a board's pieces to its goals, at their distance in king's moves.

Reading the board and building the matrix are not timed.
Usage: assignment.py BOARD.json    Prints: COST MILLISECONDS (the best of 3)
"""
import json
import sys
import time

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

with open(sys.argv[1]) as file:
    board = json.load(file)
start, goal = (np.argwhere([[cell == "1" for cell in row] for row in board[key]]) for key in ("start", "goal"))
distances = cdist(start, goal, "chebyshev")

best = float("inf")
for _ in range(3):
    began = time.perf_counter()
    pieces, places = linear_sum_assignment(distances)
    best = min(best, time.perf_counter() - began)
print(int(distances[pieces, places].sum()), 1000 * best)
