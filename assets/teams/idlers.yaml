version: 1
about: Half of them chop, and half look on.
blackboard:
  wood: {type: point}
team:
  name: Idlers
  captain:
    do: Assign
    with: {chop: 3, rest: 3}
  roles:
    # The nearest wood that no mate has claimed. A blow sends him running.
    chop:
      tree:
        selector:
          - name: Run from trouble
            abort: lower-priority
            sequence: [{if: Event, with: {name: damage}}, {do: RunAway, with: {until: 6}}]
          - name: Chop
            sequence:
              - unless: Full
              - pick: Sources
                with: {within: 60}
                into: wood
                claim: true
                score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
              - succeed: {do: Harvest, with: {target: $wood}}
          - name: Deliver
            sequence: [{if: Carrying}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
    rest: {do: Idle}
