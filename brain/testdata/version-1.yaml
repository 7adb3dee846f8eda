# A sample of version 1 of the format, with every kind of node. It must always load and pass.
version: 1
about: Everything at once.
blackboard:
  lane: 1
  pause: 0.03
machine:
  start: Trees
  any:
    - {to: Trees, if: Event, with: {name: reset}, restart: true, disabled: true}
  states:
    Trees:
      at: [0, 0]
      budget: 9
      tree:
        sequence:
          - {do: Patrol, disabled: true}
          - select: [{do: Patrol}, {succeed: {fail: {do: Say}}}]
            with: {index: $lane}
          - random: [{do: Patrol}, {do: Patrol, disabled: true}, {any: [{if: Near}, {invert: {if: Near}}]}]
            with: {weights: [0, 5, 1]}
          - race:
              - {timeout: {do: Patrol}, with: {seconds: 1}}
              - parallel:
                  - {do: Wait, with: {seconds: $pause}}
                  - {repeat: {cooldown: {if: Chance, with: {probability: 1}}, with: {seconds: 0}}, with: {times: 2}}
      next:
        - {to: Nested, if: Succeeded}
    Nested:
      tree:
        retry:
          machine:
            states:
              First:
                next: {to: Last, if: {if: After, with: {seconds: 0.01}}}
              Last: {end: failure}
tests:
  - name: runs every kind of node
    script:
      Say: [success]
      Near: [failure]
      Patrol: [running]
    expect:
      - Succeeded failure, enter Say, Say success, exit Say, Near failure, Near failure, enter Patrol, Patrol running, enter Wait, Wait running, Chance success
      - Succeeded failure, Patrol running, Wait running, Chance success
      - Succeeded failure, Patrol running, Wait success, exit Wait, interrupt Patrol, finish success
      - Succeeded success, After failure
      - After success
      - After failure
