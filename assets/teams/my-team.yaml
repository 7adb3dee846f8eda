version: 1
about: Your first team. Its captain lets most of the men rest.
blackboard: {wood: {type: point}}
team:
  name: My team
  captain:
    # Six men to deal out. Change these numbers first.
    do: Assign
    with: {chop: 2, rest: 4}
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
