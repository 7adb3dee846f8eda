version: 1
blackboard: {lane: 1, sight: 7.0, word: walk}
machine:
  start: Work
  any:
    - {to: Run, if: EnemyDetected}
  states:
    Work:
      budget: 2
      on-interrupt:
        - {of: Chop, run: {sequence: [{do: Wait, with: {seconds: 1.5}}, {do: Set, with: {entry: lane, to: 0}}]}}
      tree:
        selector:
          - abort: lower-priority
            sequence: [{if: HasOrder}, {do: Obey}]
          - abort: lower-priority
            sequence: [{if: IsNear, with: {kind: anyone, within: 1.1}}, {timeout: {do: Investigate, with: {kind: anyone}}, with: {seconds: 2}}]
          - random:
              - cooldown: {timeout: {do: Roam}, with: {seconds: 2}}
                with: {seconds: 4}
              - name: Chop
                sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
              - race:
                  - {do: Idle, with: {turn: 90}}
                  - parallel:
                      - {do: Wait, with: {seconds: 1}}
                      - {repeat: {do: FaceAttacker}, with: {times: 9}}
              - select:
                  - {cooldown: {do: Wait, with: {seconds: 0.5}}, with: {seconds: 9}}
                  - retry:
                      machine:
                        states:
                          First: {do: Seek, with: {kind: anyone}, next: [{to: Last, if: After, with: {seconds: 1}}]}
                          Last: {end: failure}
                    with: {times: 2}
                with: {index: $lane}
            with: {weights: [1, 3, 1, 2]}
    Run:
      do: RunAway
      next: [{to: Work, if: Succeeded}]
