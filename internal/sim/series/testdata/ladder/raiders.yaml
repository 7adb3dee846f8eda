version: 1
about: "An event: the first theft posts a guard."
blackboard: {wood: {type: point}, home: {type: point}, camp: {type: point}, post: {type: point}, foe: {type: unit}}
team:
  name: Answer to the raiders
  captain:
    machine:
      states:
        Work: {do: Assign, with: {guard: 0, hunt: 2, raid: 0, chop: 4}, next: [{to: Watch, if: Event, with: {name: raid}}]}
        Watch: {do: Assign, with: {guard: 1, hunt: 2, raid: 0, chop: 3}, next: [{to: Watch, if: Event, with: {name: raid}, restart: true}, {to: Work, if: After, with: {seconds: 120}}]}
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
          - name: Pick up
            sequence:
              - {unless: Carrying, with: {logs: 15}}
              - {pick: Sources, with: {within: 9, only: bundles}, into: wood, claim: true, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
              - succeed: {do: Harvest, with: {target: $wood}}
          - name: Chop
            sequence:
              - {pick: Sources, with: {within: 60, only: trees}, into: wood, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
              - succeed: {timeout: {do: Harvest, with: {target: $wood}}, with: {seconds: 4}}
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
              - name: Pick up
                sequence:
                  - {unless: Carrying, with: {logs: 15}}
                  - {pick: Sources, with: {within: 7, only: bundles}, into: wood, claim: true, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
                  - succeed: {do: Harvest, with: {target: $wood}}
              - {name: Stand watch, sequence: [{succeed: {timeout: {do: MoveTo, with: {target: $home, within: 2.5}}, with: {seconds: 0.5}}}, {do: Wait, with: {seconds: 0.2}}]}
    hunt:
      tree:
        sequence:
          - {pick: Stockpiles, into: home}
          - {pick: Stockpiles, with: {whose: theirs}, into: camp}
          - selector:
              - {name: Hit back, abort: lower-priority, sequence: [{if: IsNear, with: {within: 2}}, {succeed: {do: Attack}}]}
              - name: Hunt
                abort: lower-priority
                sequence:
                  - {if: IsNear, with: {kind: rival, within: 14}}
                  - pick: Units
                    with: {kind: rival, within: 14}
                    into: foe
                    score:
                      - {of: Distance, with: {to: $foe}, curve: [[0, 1], [60, 0.1]]}
                      - {of: Distance, with: {from: $camp, to: $foe}, curve: [[8, 0], [8.1, 1]]}
                      - {of: Load, with: {of: $foe}, curve: [[0, 0.3], [20, 1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
              - {name: Deliver, sequence: [{if: Carrying, with: {logs: 12}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
              - name: Pick up
                sequence:
                  - {unless: Carrying, with: {logs: 15}}
                  - {pick: Sources, with: {within: 12, only: bundles}, into: wood, claim: true, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
                  - succeed: {do: Harvest, with: {target: $wood}}
              - name: Take post
                sequence:
                  - {pick: Ring, with: {around: $home, radius: 16}, into: post, score: {of: Distance, with: {from: $camp, to: $post}, curve: [[0, 1], [60, 0.1]]}}
                  - succeed: {timeout: {do: MoveTo, with: {target: $post, within: 2}}, with: {seconds: 0.5}}
                  - {do: Wait, with: {seconds: 0.2}}
    raid:
      tree:
        selector:
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 15}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
          - name: Pick up
            sequence:
              - {unless: Carrying, with: {logs: 15}}
              - {pick: Sources, with: {within: 4, only: bundles}, into: wood, claim: true, score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}}
              - succeed: {do: Harvest, with: {target: $wood}}
          - {name: Steal, succeed: {timeout: {do: Steal}, with: {seconds: 1}}}
