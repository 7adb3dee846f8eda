version: 1
about: Roams its route, and goes for whoever comes too close. The arena's tiger.
blackboard:
  sight: 3
  sight-angle: 360
tree:
  selector:
    - abort: lower-priority
      sequence:
        - {if: CanSee, with: {within: $sight, angle: $sight-angle}}
        # It soon tires of a chase, so it stays in the middle.
        - succeed: {timeout: {sequence: [{do: Seek, with: {within: 5}}, {do: Attack}]}, with: {seconds: 3}}
        - {timeout: {do: Roam}, with: {seconds: 6}}
    - do: Roam

tests:
  - name: leaves its round for someone who comes close
    script: {CanSee: [failure, success], Roam: [running], Seek: [running]}
    expect:
      - CanSee failure, enter Roam, Roam running
      - CanSee success, interrupt Roam, enter Seek, Seek running
