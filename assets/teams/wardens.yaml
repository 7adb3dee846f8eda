version: 1
about: They guard their camp and escort their carriers, and so have fewer hands to chop.
blackboard:
  wood: {type: point}
  home: {type: point}
  foe: {type: unit}
team:
  name: Wardens
  captain:
    do: Assign
    with: {chop: 3, guard: 2, escort: 1}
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
    # He walks with the heaviest carrier, and strikes whoever comes for him.
    escort:
      tree:
        selector:
          - name: Protect
            sequence:
              - {pick: Units, with: {within: 4}, into: foe, score: {of: Distance, with: {to: $foe}, curve: [[0, 1], [4, 0.1]]}}
              - succeed:
                  sequence:
                    - {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 1}}
                    - {do: Attack, with: {target: $foe}}
          - name: Pick up what was dropped
            sequence:
              - unless: Full
              - pick: Sources
                with: {within: 5, only: bundles}
                into: wood
                claim: true
                score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [5, 0.1]]}
              - succeed: {do: Harvest, with: {target: $wood}}
          - name: Deliver
            sequence: [{if: Carrying}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
          - name: Follow
            sequence:
              - {pick: Units, with: {kind: mate, within: 60}, into: foe, score: {of: Load, with: {of: $foe}}}
              - succeed: {timeout: {do: Follow, with: {target: $foe}}, with: {seconds: 0.5}}
          - {do: Wait, with: {seconds: 0.25}}
