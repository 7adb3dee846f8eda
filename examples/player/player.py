"""Plays a match in the arena, with no dependency: python3 player.py [RIVAL [SEED]]

It runs `gatherer env`, which must be on the PATH, or else named by the variable GATHERER.
"""

import json
import math
import os
import subprocess
import sys

DELIVER = {"sequence": [{"do": "ReturnToStockpile"}, {"do": "PlaceResourcesInStockpile"}]}


def order_for(man, view):
    """Returns a node of the brain format, or None to leave the man at what he is doing."""
    for enemy in view["enemies"]:
        if math.dist(enemy["at"], man["at"]) < 1.5:
            return {"do": "Attack"}
    if man["order"] == "running":
        return None
    if man["carried"] >= 15 or not view["sources"]:
        return DELIVER
    nearest = min(view["sources"], key=lambda source: math.dist(source["at"], man["at"]))
    return {"do": "Harvest", "with": {"target": nearest["at"]}}


def play(rival="idlers", seed="1"):
    command = [os.environ.get("GATHERER", "gatherer"), "env"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as env:

        def ask(**request):
            print(json.dumps(request), file=env.stdin, flush=True)
            answer = json.loads(env.stdout.readline())
            if "error" in answer:
                sys.exit(answer["error"])
            return answer

        answer = ask(reset={"teams": ["idlers", rival], "control": [0], "seed": int(seed)})
        while not answer["done"]:
            view = answer["views"][0]
            orders = {man["id"]: order for man in view["men"] if (order := order_for(man, view))}
            answer = ask(step={"ticks": 15, "orders": orders})
    print("{} to {}".format(*answer["wood"]))


if __name__ == "__main__":
    play(*sys.argv[1:3])
