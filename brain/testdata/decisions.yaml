version: 1
about: A boss who counts his wounds, keeps his phase and plans his attack.
blackboard: {damage: 0, hurt: 0, foe: {type: unit}}
on-event:
  - of: hit
    into: {damage: damage, from: foe}
    run:
      sequence: [{do: Add, with: {entry: hurt, amount: $damage}}]
machine:
  history: true
  states:
    Calm:
      do: Patrol
      on-exit: {do: Set, with: {entry: damage, to: 0}}
      next: [{to: Rage, if: Compare, with: {entry: hurt, is: ">=", value: 20}}]
    Rage:
      on-enter: {do: Say, name: Roar}
      tree:
        facts:
          armed: {if: Near, name: Armed}
          won: [{if: Near, name: Won}, {unless: Event, with: {name: hit}}]
        goal: [won]
        with: {every: 0.25}
        plan:
          - {do: Say, name: Arm, needs: [not armed], gives: [armed]}
          - {do: Say, name: Shoot, needs: [armed], gives: [won], cost: $hurt}
          - {do: Say, name: Punch, gives: [won], cost: [2, {of: Height}]}
tests:
  - name: one hit is not enough
    script: {Patrol: [running]}
    raise: [{tick: 2, event: hit, with: {damage: 12, from: 3}}]
    expect:
      - enter Patrol, Compare failure, Patrol running
      - enter Add, Add success, exit Add, Compare failure, Patrol running
  - name: two hits in one tick are two hits
    script: {Patrol: [running], Roar: [success], Armed: [failure], Won: [failure], Height: [20], Arm: [running]}
    raise: [{tick: 1, event: hit, with: {damage: 12}}, {tick: 1, event: hit, with: {damage: 8}}]
    expect:
      - >-
        enter Add, Add success, exit Add, enter Add, Add success, exit Add, enter Patrol, Compare success, interrupt Patrol,
        enter Set, Set success, exit Set, enter Roar, Roar success, exit Roar, enter Arm, Arm running
