version: 1
about: They live off the others' work.
blackboard:
  wood: {type: point}
  foe: {type: unit}
team:
  name: Raiders
  roles:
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
