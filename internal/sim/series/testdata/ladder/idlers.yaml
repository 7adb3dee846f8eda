version: 1
about: "A number: all six chop."
blackboard: {wood: {type: point}}
team:
  name: Answer to the idlers
  captain: {do: Assign, with: {chop: 6}}
  roles:
    chop:
      tree:
        selector:
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 20}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - name: Chop
            sequence:
              - {pick: Sources, with: {within: 60, only: trees}, into: wood, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
              - succeed: {do: Harvest, with: {target: $wood}}
