version: 1
about: Your first team. It has every role, and a captain who lets most of the men rest.
blackboard:
  wood: {type: point}
  home: {type: point}
  foe: {type: unit}
team:
  name: My team
  captain:
    # Six men to deal out. Change these numbers first.
    do: Assign
    with: {chop: 2, guard: 0, raid: 0, rest: 4}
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
    # Blows count double at home, so he does not follow anyone out.
    guard:
      tree:
        selector:
          - name: Defend the camp
            sequence:
              - {pick: Stockpiles, into: home}
              - pick: Units
                with: {within: 16}
                into: foe
                score:
                  - {of: Distance, with: {from: $home, to: $foe}, curve: [[6, 1], [7, 0]]}
                  - {of: Distance, with: {to: $foe}, curve: [[0, 1], [16, 0.1]]}
              - succeed:
                  sequence:
                    - {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 1}}
                    - {do: Attack, with: {target: $foe}}
          - name: Pick up what was dropped
            sequence:
              - unless: Full
              - pick: Sources
                with: {within: 7, only: bundles}
                into: wood
                claim: true
                score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [7, 0.1]]}
              - succeed: {do: Harvest, with: {target: $wood}}
          - name: Deliver
            sequence: [{if: Carrying}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
          - name: Stand watch
            sequence:
              - succeed: {timeout: {do: MoveTo, with: {target: $home, within: 3}}, with: {seconds: 1}}
              - {do: Wait, with: {seconds: 0.25}}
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
