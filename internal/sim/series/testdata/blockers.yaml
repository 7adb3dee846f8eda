# Loses to woodcutters
version: 1
about: Four stand close round the other stockpile, so that nobody can deliver, while two chop.
blackboard: {at: {type: point}}
team:
  captain: {do: Assign, with: {block: 4, chop: 2}}
  roles:
    chop: {use: gatherer-utility}
    block:
      tree:
        sequence:
          - {pick: Stockpiles, with: {whose: theirs}, into: at}
          - {pick: Ring, with: {around: $at, radius: 1.5, points: 4}, into: at, claim: true}
          - retry: {do: MoveTo, with: {target: $at}}
          - do: Idle
