version: 1
blackboard: {sight: 6}
tree:
  selector:
    - abort: both
      sequence:
        - {if: SeesMouse, with: {within: $sight}}
        - do: Chase
    - sequence: [{do: Wander}, {do: Wait}]
