version: 1
about: Reacts to damage, attacks what it sees, investigates what is near, and patrols.
blackboard:
  sight: 7.0
  sight-angle: 140.0
  hearing: 6.0
tree:
  selector:
    - name: React
      abort: lower-priority
      sequence:
        - {if: Event, with: {name: damage}}
        - do: FaceAttacker
    - name: Fight
      abort: both
      sequence:
        - {if: CanSee, with: {within: $sight, angle: $sight-angle}}
        - retry:
            sequence:
              - do: Seek
              - do: Attack
    - name: Look into it
      abort: lower-priority
      sequence:
        - {if: IsNear, with: {within: $hearing}}
        - {do: Investigate, with: {within: $hearing}}
    - do: Patrol

tests:
  - name: each more urgent thing interrupts the last
    script:
      Event: [failure, failure, failure, success]
      CanSee: [failure, failure, success]
      IsNear: [failure, success]
      Patrol: [running]
      Investigate: [running]
      Seek: [success]
      Attack: [running]
      FaceAttacker: [running]
    expect:
      - Event failure, CanSee failure, IsNear failure, enter Patrol, Patrol running
      - Event failure, CanSee failure, IsNear success, interrupt Patrol, enter Investigate, Investigate running
      - Event failure, CanSee success, interrupt Investigate, enter Seek, Seek success, exit Seek, enter Attack, Attack running
      - Event success, interrupt Attack, enter FaceAttacker, FaceAttacker running
