version: 1
about: They fall on one man together. Their camp lies open at first, and not later.
blackboard: {wood: {type: point}, home: {type: point}, camp: {type: point}, post: {type: point}, foe: {type: unit}}
team:
  name: Jackals
  shared: {prey: {type: unit}}
  captain:
    tree:
      parallel:
        - machine:
            states:
              Early: {do: Assign, with: {hunt: 2, chop: 4}, next: [{to: Late, if: After, with: {seconds: 200}}]}
              Late: {do: Assign, with: {guard: 1, hunt: 2, chop: 3}}
        - repeat:
            name: Choose the prey
            sequence:
              - selector:
                  - sequence:
                      - {pick: Stockpiles, with: {whose: theirs}, into: camp}
                      - pick: Units
                        with: {kind: rival, within: 100}
                        into: prey
                        score:
                          - {of: Distance, with: {from: $camp, to: $prey}, curve: [[9, 0], [9.1, 1]]}
                          - {of: FriendsNear, with: {at: $prey, within: 7}, curve: [[1, 0], [2, 0.5], [6, 1]]}
                          - {of: EnemiesNear, with: {at: $prey, within: 4}, curve: [[1, 1], [3, 0.4]]}
                          - {of: Health, with: {of: $prey}, curve: [[0, 1], [100, 0.5]]}
                  - {do: Set, with: {entry: prey, to: nobody}}
              - {do: Wait, with: {seconds: 0.2}}
  roles:
    chop:
      tree:
        sequence:
          - {pick: Stockpiles, into: home}
          - selector:
              - name: Go and heal
                abort: lower-priority
                sequence:
                  - all:
                      - {if: HealthBelow, with: {health: 30}}
                      - {if: Compare, with: {of: {of: Distance, with: {to: $home}}, is: ">", value: 7}}
                  - succeed: {do: ReturnToStockpile}
                  - {do: Wait, with: {seconds: 4}}
              - name: Hit the weakest
                abort: lower-priority
                sequence:
                  - {if: IsNear, with: {within: 2}}
                  - {pick: Units, with: {within: 2}, into: foe, score: {of: Health, with: {of: $foe}, curve: [[0, 1], [100, 0.1]]}}
                  - succeed: {do: Attack, with: {target: $foe}}
              - name: Last load
                abort: lower-priority
                sequence:
                  - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 15}}]
                  - do: ReturnToStockpile
                  - do: PlaceResourcesInStockpile
              - name: Close in
                abort: lower-priority
                sequence:
                  - all: [{if: IsNear, with: {kind: rival, within: 3}}, {unless: Carrying, with: {logs: 10}}]
                  - pick: Units
                    with: {kind: rival, within: 3}
                    into: foe
                    score: {of: Distance, with: {to: $foe}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
              - name: Join the hunt
                abort: lower-priority
                sequence:
                  - {if: Compare, with: {of: {of: Distance, with: {to: $prey}}, is: "<", value: 4}}
                  - succeed: {timeout: {do: MoveTo, with: {target: $prey}}, with: {seconds: 0.3}}
              - name: Deliver
                sequence: [{if: Carrying, with: {logs: 20}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
              - name: Pick up
                sequence:
                  - {unless: Carrying, with: {logs: 15}}
                  - pick: Sources
                    with: {within: 9, only: bundles}
                    into: wood
                    claim: true
                    score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {do: Harvest, with: {target: $wood}}
              - name: Chop
                sequence:
                  - pick: Sources
                    with: {within: 60, only: trees}
                    into: wood
                    score:
                      - {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
                      - {of: Distance, with: {from: $home, to: $wood}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {timeout: {do: Harvest, with: {target: $wood}}, with: {seconds: 4}}
    guard:
      tree:
        sequence:
          - {pick: Stockpiles, into: home}
          - selector:
              - name: Hit the weakest
                abort: lower-priority
                sequence:
                  - {if: IsNear, with: {within: 2}}
                  - {pick: Units, with: {within: 2}, into: foe, score: {of: Health, with: {of: $foe}, curve: [[0, 1], [100, 0.1]]}}
                  - succeed: {do: Attack, with: {target: $foe}}
              - name: Defend the camp
                abort: lower-priority
                sequence:
                  - {if: IsNear, with: {kind: rival, within: 16}}
                  - pick: Units
                    with: {kind: rival, within: 16}
                    into: foe
                    score:
                      - {of: Distance, with: {to: $foe}, curve: [[0, 1], [60, 0.1]]}
                      - {of: Distance, with: {from: $home, to: $foe}, curve: [[7, 1], [7.1, 0]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
              - {name: Deliver, sequence: [{if: Carrying}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
              - name: Pick up
                sequence:
                  - {unless: Carrying, with: {logs: 15}}
                  - pick: Sources
                    with: {within: 7, only: bundles}
                    into: wood
                    claim: true
                    score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {do: Harvest, with: {target: $wood}}
              - name: Stand watch
                sequence:
                  - succeed: {timeout: {do: MoveTo, with: {target: $home, within: 2.5}}, with: {seconds: 0.5}}
                  - {do: Wait, with: {seconds: 0.2}}
    hunt:
      tree:
        sequence:
          - {pick: Stockpiles, into: home}
          - {pick: Stockpiles, with: {whose: theirs}, into: camp}
          - selector:
              - name: Hit the weakest
                abort: lower-priority
                sequence:
                  - {if: IsNear, with: {within: 2}}
                  - {pick: Units, with: {within: 2}, into: foe, score: {of: Health, with: {of: $foe}, curve: [[0, 1], [100, 0.1]]}}
                  - succeed: {do: Attack, with: {target: $foe}}
              - name: Last load
                abort: lower-priority
                sequence:
                  - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 15}}]
                  - do: ReturnToStockpile
                  - do: PlaceResourcesInStockpile
              - name: Join the hunt
                abort: lower-priority
                sequence:
                  - {if: Compare, with: {of: {of: Distance, with: {to: $prey}}, is: "<", value: 30}}
                  - succeed: {timeout: {do: MoveTo, with: {target: $prey}}, with: {seconds: 0.3}}
              - name: Hunt
                abort: lower-priority
                sequence:
                  - {if: IsNear, with: {kind: rival, within: 14}}
                  - pick: Units
                    with: {kind: rival, within: 14}
                    into: foe
                    score:
                      - {of: Distance, with: {to: $foe}, curve: [[0, 1], [60, 0.1]]}
                      - {of: Distance, with: {from: $camp, to: $foe}, curve: [[12, 0], [12.1, 1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
              - name: Deliver
                sequence: [{if: Carrying, with: {logs: 5}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
              - name: Pick up
                sequence:
                  - {unless: Carrying, with: {logs: 15}}
                  - pick: Sources
                    with: {within: 12, only: bundles}
                    into: wood
                    claim: true
                    score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {do: Harvest, with: {target: $wood}}
              - name: Take post
                sequence:
                  - pick: Ring
                    with: {around: $home, radius: 24}
                    into: post
                    score: {of: Distance, with: {from: $camp, to: $post}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $post, within: 2}}, with: {seconds: 0.5}}
                  - {do: Wait, with: {seconds: 0.2}}
