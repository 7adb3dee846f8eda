version: 1
about: Two chop, and two help themselves to whatever is not guarded.
blackboard:
  wood: {type: point}
  foe: {type: unit}
team:
  name: Pilferers
  captain:
    do: Assign
    with: {chop: 2, raid: 2, rest: 2}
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
    # Wood that others have cut: from the ground, from a carrier, or from their stockpile.
    raid:
      tree:
        selector:
          - name: Get away with it
            sequence: [{if: Carrying, with: {logs: 15}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
          - name: Pick up what was dropped
            sequence:
              - unless: Full
              - pick: Sources
                with: {within: 9, only: bundles}
                into: wood
                claim: true
                score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [9, 0.1]]}
              - succeed: {do: Harvest, with: {target: $wood}}
          - name: Ambush
            sequence:
              - pick: Units
                with: {within: 5}
                into: foe
                score: {of: Load, with: {of: $foe}, curve: [[7, 0], [20, 1]]}
              - succeed:
                  sequence:
                    - {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 1}}
                    - {do: Attack, with: {target: $foe}}
          - name: Steal
            succeed: {timeout: {do: Steal}, with: {seconds: 1}}
    rest: {do: Idle}
