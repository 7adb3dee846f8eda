version: 1
about: Plans an arrest. With only news of a thief, he first rings the bell for all his men.
blackboard: {bell: [0, 0], rung: false}
tree:
  selector:
    - {name: Take cover, abort: lower-priority, sequence: [{if: Event, with: {name: pelted}}, {use: cover}]}
    - name: Alarm
      abort: lower-priority
      sequence:
        - {if: KnowsOf, with: {seconds: 2}}
        - {do: Set, with: {entry: rung, to: false}}
        - name: Catch the thief
          facts:
            sees: CanSee
            rung: {if: Compare, with: {entry: rung, value: true}}
            caught: Caught
          goal: [caught]
          plan:
            - {name: Chase, sequence: [{do: Seek}, {do: Arrest}], needs: [sees], gives: [caught]}
            - name: Search
              fail: {sequence: [{do: Investigate}, {do: SearchAround}]}
              needs: [rung]
              gives: [sees]
            - name: Ring the bell
              sequence:
                - {do: MoveTo, with: {target: $bell, run: true}}
                - {do: CallMates, with: {within: 100}}
                - {do: Set, with: {entry: rung, to: true}}
              gives: [rung]
    - {name: Round, do: Patrol}
