version: 1
about: Two march out in file to fight, and are too proud to pick up what falls.
blackboard: {wood: {type: point}, home: {type: point}, camp: {type: point}, post: {type: point}, foe: {type: unit}}
team:
  name: Legion
  shared: {leader: {type: unit}}
  captain: {do: Assign, with: {guard: 1, lead: 1, rank: 1, chop: 3}}
  roles:
    chop:
      tree:
        selector:
          - name: Hit the weakest
            abort: lower-priority
            sequence:
              - {if: IsNear, with: {within: 2}}
              - {pick: Units, with: {within: 2}, into: foe, score: {of: Health, with: {of: $foe}, curve: [[0, 1], [100, 0.1]]}}
              - succeed: {do: Attack, with: {target: $foe}}
          - name: Last load
            abort: lower-priority
            sequence:
              - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 13}}]
              - do: ReturnToStockpile
              - do: PlaceResourcesInStockpile
          - {name: Deliver, sequence: [{if: Carrying, with: {logs: 20}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}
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
                score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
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
    lead:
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
                  - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 13}}]
                  - do: ReturnToStockpile
                  - do: PlaceResourcesInStockpile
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
                      - {of: Load, with: {of: $foe}, curve: [[0, 0.3], [20, 1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
              - name: Deliver
                sequence: [{if: Carrying, with: {logs: 12}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
              - name: Take post
                sequence:
                  - {pick: Self, into: leader}
                  - pick: Ring
                    with: {around: $home, radius: 16}
                    into: post
                    score: {of: Distance, with: {from: $camp, to: $post}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $post, within: 2}}, with: {seconds: 0.5}}
                  - {do: Wait, with: {seconds: 0.2}}
    rank:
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
                  - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 13}}]
                  - do: ReturnToStockpile
                  - do: PlaceResourcesInStockpile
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
                      - {of: Load, with: {of: $foe}, curve: [[0, 0.3], [20, 1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $foe}}, with: {seconds: 0.3}}
              - name: Deliver
                sequence: [{if: Carrying, with: {logs: 12}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
              - name: March
                sequence:
                  - {if: Compare, with: {of: {of: Health, with: {of: $leader}}, is: ">", value: 0}}
                  - succeed: {timeout: {do: March, with: {leader: $leader}}, with: {seconds: 1}}
              - name: Take post
                sequence:
                  - pick: Ring
                    with: {around: $home, radius: 16}
                    into: post
                    score: {of: Distance, with: {from: $camp, to: $post}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $post, within: 2}}, with: {seconds: 0.5}}
                  - {do: Wait, with: {seconds: 0.2}}
