version: 1
about: All six chop, each at a tree of his own, and bring the last load home in time.
blackboard: {wood: {type: point}}
team:
  name: Woodcutters
  captain: {do: Assign, with: {chop: 6}}
  roles:
    chop:
      tree:
        selector:
          - name: Last load
            abort: lower-priority
            sequence:
              - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 13}}]
              - do: ReturnToStockpile
              - do: PlaceResourcesInStockpile
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 20}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - name: Chop
            sequence:
              - pick: Sources
                with: {within: 60, only: trees}
                into: wood
                claim: true
                score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
              - succeed: {do: Harvest, with: {target: $wood}}
