version: 1
about: They post a guard at the first theft, and steal until they meet one. No axe of theirs strikes back.
blackboard: {wood: {type: point}, home: {type: point}, camp: {type: point}, post: {type: point}, foe: {type: unit}}
team:
  name: Wardens
  shared: {guarded: 0}
  captain:
    machine:
      states:
        Open:
          do: Assign
          with: {chop: 6}
          next: [{to: Watch and rob, if: Event, with: {name: raid}}, {to: Rob, if: After, with: {seconds: 60}}]
        Rob:
          do: Assign
          with: {raid: 1, chop: 5}
          on-enter: {do: Set, with: {entry: guarded, to: 0}}
          next:
            - {to: Watch and rob, if: Event, with: {name: raid}}
            - {to: Hunt, if: Compare, with: {entry: guarded, is: ">=", value: 10}}
        Hunt:
          do: Assign
          with: {chop: 6}
          next: [{to: Watch, if: Event, with: {name: raid}}, {to: Rob, if: After, with: {seconds: 300}}]
        Watch and rob:
          do: Assign
          with: {guard: 1, raid: 1, chop: 4}
          next:
            - {to: Watch, if: Compare, with: {entry: guarded, is: ">=", value: 10}}
            - {to: Watch and rob, if: Event, with: {name: raid}, restart: true}
            - {to: Rob, if: After, with: {seconds: 300}}
        Watch:
          do: Assign
          with: {guard: 1, chop: 5}
          next: [{to: Watch, if: Event, with: {name: raid}, restart: true}, {to: Hunt, if: After, with: {seconds: 300}}]
  roles:
    chop:
      tree:
        sequence:
          - {pick: Stockpiles, into: home}
          - selector:
              - name: Last load
                abort: lower-priority
                sequence:
                  - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 14}}]
                  - do: ReturnToStockpile
                  - do: PlaceResourcesInStockpile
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
              - {name: Hit back, abort: lower-priority, sequence: [{if: IsNear, with: {within: 2}}, {succeed: {do: Attack}}]}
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
    raid:
      tree:
        sequence:
          - {pick: Stockpiles, into: home}
          - {pick: Stockpiles, with: {whose: theirs}, into: camp}
          - selector:
              - name: Last load
                abort: lower-priority
                sequence:
                  - all: [{if: Carrying}, {if: Compare, with: {of: SecondsLeft, is: "<", value: 14}}]
                  - do: ReturnToStockpile
                  - do: PlaceResourcesInStockpile
              - name: They have a guard
                abort: lower-priority
                sequence:
                  - all:
                      - unless: Carrying
                      - {if: Compare, with: {of: {of: Distance, with: {to: $camp}}, is: "<", value: 11}}
                      - {if: IsNear, with: {kind: rival, within: 9}}
                  - pick: Units
                    with: {kind: rival, within: 9}
                    into: foe
                    score:
                      - {of: Strength, with: {of: $foe}, curve: [[1, 0], [2, 1]]}
                      - {of: Distance, with: {from: $camp, to: $foe}, curve: [[3.5, 1], [3.6, 0]]}
                  - {do: Add, with: {entry: guarded}}
                  - succeed: {timeout: {do: MoveTo, with: {target: $home}}, with: {seconds: 0.1}}
              - name: Get away
                sequence:
                  - {if: Carrying, with: {logs: 15}}
                  - name: Go round
                    sequence:
                      - {if: Compare, with: {of: {of: Distance, with: {to: $home}}, is: ">", value: 24}}
                      - pick: Ring
                        with: {around: $home, radius: 21.5, points: 64}
                        into: post
                        score:
                          - {of: Distance, with: {from: $camp, to: $post}, curve: [[21, 0], [22, 1], [26, 0]]}
                          - {of: Distance, with: {to: $post}, curve: [[0, 1], [60, 0.1]]}
                      - succeed: {timeout: {do: MoveTo, with: {target: $post, within: 1}}, with: {seconds: 1}}
              - name: Deliver
                sequence:
                  - {if: Carrying, with: {logs: 15}}
                  - {do: Set, with: {entry: guarded, to: 0}}
                  - do: ReturnToStockpile
                  - do: PlaceResourcesInStockpile
              - name: Pick up
                sequence:
                  - {unless: Carrying, with: {logs: 15}}
                  - pick: Sources
                    with: {within: 4, only: bundles}
                    into: wood
                    claim: true
                    score: {of: Distance, with: {to: $wood}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {do: Harvest, with: {target: $wood}}
              - name: Go round
                sequence:
                  - {if: Compare, with: {of: {of: Distance, with: {to: $camp}}, is: ">", value: 24}}
                  - pick: Ring
                    with: {around: $camp, radius: 21.5, points: 64}
                    into: post
                    score:
                      - {of: Distance, with: {from: $home, to: $post}, curve: [[21, 0], [22, 1], [26, 0]]}
                      - {of: Distance, with: {to: $post}, curve: [[0, 1], [60, 0.1]]}
                  - succeed: {timeout: {do: MoveTo, with: {target: $post, within: 1}}, with: {seconds: 1}}
              - {name: Steal, succeed: {timeout: {do: Steal}, with: {seconds: 1}}}
