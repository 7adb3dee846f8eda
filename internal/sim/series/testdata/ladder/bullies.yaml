version: 1
about: "An abort: a man drops his work when a rival comes near, and his mates close in."
blackboard: {wood: {type: point}, home: {type: point}, foe: {type: unit}}
team:
  name: Answer to the bullies
  captain: {do: Assign, with: {guard: 0, raid: 0, chop: 6}}
  roles:
    chop:
      tree:
        selector:
          - {name: Hit back, abort: lower-priority, sequence: [{if: IsNear, with: {within: 2}}, {succeed: {do: Attack}}]}
          - name: Close in
            abort: lower-priority
            sequence:
              - {if: IsNear, with: {kind: rival, within: 4}}
              - {pick: Units, with: {kind: rival, within: 4}, into: foe, score: {of: Distance, with: {to: $foe}, curve: [[0, 1], [60, 0.1]]}}
              - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 20}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - name: Chop
            sequence:
              - {pick: Sources, with: {within: 60, only: trees}, into: wood, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
              - succeed: {do: Harvest, with: {target: $wood}}
    guard:
      tree:
        sequence:
          - {pick: Stockpiles, into: home}
          - selector:
              - {name: Hit back, abort: lower-priority, sequence: [{if: IsNear, with: {within: 2}}, {succeed: {do: Attack}}]}
              - name: Defend the camp
                abort: lower-priority
                sequence:
                  - {if: IsNear, with: {kind: rival, within: 16}}
                  - pick: Units
                    with: {kind: rival, within: 16}
                    into: foe
                    score: [{of: Distance, with: {to: $foe}, curve: [[0, 1], [60, 0.1]]}, {of: Distance, with: {from: $home, to: $foe}, curve: [[7, 1], [7.1, 0]]}]
                  - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
              - {name: Deliver, sequence: [{if: Carrying}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
              - {name: Stand watch, sequence: [{succeed: {timeout: {do: MoveTo, with: {target: $home, within: 2.5}}, with: {seconds: 0.5}}}, {do: Wait, with: {seconds: 0.2}}]}
    raid:
      tree:
        selector:
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 15}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - {name: Steal, succeed: {timeout: {do: Steal}, with: {seconds: 1}}}
