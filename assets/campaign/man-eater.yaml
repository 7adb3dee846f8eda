version: 1
about: A short-sighted tiger with a heavy paw. Whoever runs in time gets away.
blackboard:
  sight: 3.5
  sight-angle: 360
tree:
  selector:
    - sequence:
        - abort: both
          sequence:
            - {if: CanSee, with: {within: $sight, angle: $sight-angle}}
            - do: Seek
            - {do: Attack, with: {damage: 100, per-second: 1}}
        - {do: Wait, with: {seconds: 7}}
      abort: lower-priority
    - do: Patrol
