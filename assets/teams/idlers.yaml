version: 1
about: Three chop, and three look on.
blackboard: {wood: {type: point}}
team:
  name: Idlers
  captain: {do: Assign, with: {chop: 3, rest: 3}}
  roles:
    chop:
      tree:
        selector:
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 20}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - name: Chop
            sequence:
              - pick: Sources
                with: {within: 60, only: trees}
                into: wood
                score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
              - succeed: {do: Harvest, with: {target: $wood}}
    rest: {do: Idle}
