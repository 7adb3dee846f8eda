version: 1
about: "A branch: a role that steals, or else delivers."
blackboard: {wood: {type: point}}
team:
  name: Answer to the woodcutters
  captain: {do: Assign, with: {raid: 2, chop: 4}}
  roles:
    chop:
      tree:
        selector:
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 20}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - name: Chop
            sequence:
              - {pick: Sources, with: {within: 60, only: trees}, into: wood, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
              - succeed: {do: Harvest, with: {target: $wood}}
    raid:
      tree:
        selector:
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 15}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - {name: Steal, succeed: {timeout: {do: Steal}, with: {seconds: 1}}}
