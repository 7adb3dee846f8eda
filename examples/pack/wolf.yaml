version: 1
about: Hunts when it is hungry, and else rests.
blackboard: {appetite: 5}
tree:
  selector:
    - name: Feed
      abort: lower-priority
      sequence:
        - {if: Hungry, with: {above: $appetite}}
        - do: Hunt
    - do: Rest
tests:
  - name: hunger ends its rest
    script: {Hungry: [failure, success], Rest: [running], Hunt: [running]}
    expect:
      - Hungry failure, enter Rest, Rest running
      - Hungry success, interrupt Rest, enter Hunt, Hunt running
