"""Plans one rearrangement for each loading of the array, through a single swapflow process."""

import json
import random
import subprocess

SIDE = 12
TARGET = [[int(2 <= row < 10 and 2 <= column < 10) for column in range(SIDE)] for row in range(SIDE)]

command = ["swapflow", "solve", "--batch", "--surplus", "--neighbors", "4", "--follow"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as solver:
    random.seed(1)
    for shot in range(3):
        loaded = [[int(random.random() < 0.6) for _ in range(SIDE)] for _ in range(SIDE)]
        print(json.dumps({"start": loaded, "goal": TARGET}), file=solver.stdin, flush=True)
        result = json.loads(solver.stdout.readline())
        if result["status"] == "optimal":
            print(f"shot {shot}: {result['swaps']} swaps")  # result["rounds"] holds the moves
        else:
            print(f"shot {shot}: {result.get('reason') or result}")
