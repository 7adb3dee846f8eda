version: 1
about: Idles, and seeks an enemy as soon as it sees one.
blackboard:
  sight: 8.0
  sight-angle: 120.0
tree:
  selector:
    # "lower-priority": seeing someone ends the idling. Losing sight does not end the chase.
    - name: Challenge
      abort: lower-priority
      sequence:
        - {if: CanSee, with: {within: $sight, angle: $sight-angle}}
        - do: Seek
    - {do: Idle, with: {turn: 30}}

tests:
  - name: seeks as soon as it sees, and goes on when it no longer does
    script:
      CanSee: [failure, success, failure]
      Seek: [running]
      Idle: [running]
    expect:
      - CanSee failure, enter Idle, Idle running
      - CanSee success, interrupt Idle, enter Seek, Seek running
      - Seek running
