version: 1
about: Patrols, chases what it sees, and runs away to recover when it is hurt.
blackboard:
  sight: 7.0
  sight-angle: 160.0
tree:
  selector:
    - name: Survive
      abort: lower-priority
      sequence:
        - {if: HealthBelow, with: {health: 45}}
        # An enemy that comes near spoils the rest, and it runs again.
        - retry:
            sequence:
              - do: RunAway
              - do: Recover
    - name: Answer the call
      abort: lower-priority
      sequence:
        - if: HasOrder
        - do: Obey
    # "both": seeing someone ends the patrol, and losing sight ends the chase.
    - name: Hunt
      abort: both
      sequence:
        - {if: CanSee, with: {within: $sight, angle: $sight-angle}}
        - retry:
            sequence:
              - do: Seek
              - {do: Attack, with: {damage: 25, per-second: 1}}
    - do: Patrol

tests:
  - name: chases what it sees, and patrols again when it loses sight
    script:
      HealthBelow: [failure]
      HasOrder: [failure]
      CanSee: [failure, success, failure]
      Seek: [running]
      Patrol: [running]
    expect:
      - HealthBelow failure, HasOrder failure, CanSee failure, enter Patrol, Patrol running
      - HealthBelow failure, HasOrder failure, CanSee success, interrupt Patrol, enter Seek, Seek running
      - HealthBelow failure, HasOrder failure, CanSee failure, interrupt Seek, enter Patrol, Patrol running
  - name: breaks off the chase when it is hurt, and recovers
    script:
      HealthBelow: [failure, success, success, failure]
      HasOrder: [failure]
      CanSee: [success]
      Seek: [running]
      RunAway: [running, running, success]
      Recover: [running]
    expect:
      - HealthBelow failure, HasOrder failure, CanSee success, enter Seek, Seek running
      - HealthBelow success, interrupt Seek, enter RunAway, RunAway running
      - RunAway success, exit RunAway, enter Recover, Recover running
      - Recover running
